"""The page in headless Chromium."""

import shutil
from importlib.util import find_spec
from pathlib import Path

import pytest

from equivalence import report
from equivalence.lessons import lessons
from equivalence.model.files import load
from equivalence.model.results import Results
from tests.report.samples import finding, hostile, results, survey

PHONE, DESKTOP = {"width": 390, "height": 844}, {"width": 1280, "height": 800}
UNFOLD = "document.querySelectorAll('details').forEach(each => each.open = true)"


@pytest.fixture(scope="module")
def browser(need):
    chromium = shutil.which("chromium")
    need(chromium, "needs chromium on PATH")
    need(find_spec("axe_playwright_python"), "needs playwright and axe-playwright-python")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def visit(browser, tmp_path):
    """Open the report of some results. It may make no request and log nothing."""
    address, requests, messages, pages = (tmp_path / "index.html").as_uri(), [], [], []

    def opened(saved, **options):
        report.write(saved, tmp_path)
        pages.append(page := browser.new_page(**options))
        page.on("request", lambda request: requests.append(request.url))
        for event in ("console", "pageerror", "dialog"):
            page.on(event, lambda message: messages.append(str(message)))
        page.goto(address)
        return page

    yield opened
    for page in pages:
        page.close()
    assert (set(requests), messages) == ({address}, [])


def published():
    return load(Path(__file__).parents[2] / "reports/survey/results.json", Results)


def everything():
    """Every part that a page can have, with few enough of each for axe to be quick."""
    full = survey(0)
    findings = [finding(), finding(grade="refused", checks=["coef", "forms"])]
    return results(
        *findings,
        known=[finding(check="se", checks=[])],
        digits=[each.model_copy(update={"implementation": "r-glm"}) for each in full.digits[:20]],
        lessons=lessons(),
        partial=True,
    )


@pytest.mark.parametrize(("scheme", "viewport"), [("light", DESKTOP), ("dark", PHONE)])
def test_axe_finds_no_serious_violation(visit, scheme, viewport):
    from axe_playwright_python.sync_playwright import Axe

    page = visit(everything(), color_scheme=scheme, viewport=viewport)
    page.evaluate(UNFOLD)
    violations = Axe().run(page).response["violations"]
    assert [each["id"] for each in violations if each["impact"] in ("serious", "critical")] == []


@pytest.mark.parametrize("make", [everything, hostile, published])
def test_a_phone_does_not_scroll_sideways(visit, make):
    page = visit(make(), viewport=PHONE)
    page.evaluate(UNFOLD)
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


def test_the_whole_matrix_is_on_the_first_screen(visit):
    box = visit(survey(30), viewport=DESKTOP).locator(".matrix").bounding_box()
    assert box["x"] + box["width"] <= DESKTOP["width"]
    assert box["y"] + box["height"] <= DESKTOP["height"]


def test_a_cell_leads_to_its_findings_and_a_script_can_be_copied(visit):
    from playwright.sync_api import expect

    saved = survey(30)
    page = visit(saved, viewport=DESKTOP, permissions=["clipboard-read", "clipboard-write"])
    page.get_by_label("implementation-0, forms:").click()
    links = page.locator(".picks:visible a")
    expect(links).to_have_count(3)
    links.last.click()
    card = page.locator(".finding:target")
    expect(card.locator("svg")).to_be_in_viewport()
    card.get_by_text("Standalone R script").click()
    card.locator(".script button").click()
    expect(card.locator(".script button")).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == saved.findings[0].script.text


def test_dark_mode_is_dark_on_screen_and_light_on_paper(visit):
    page = visit(results(finding()), color_scheme="dark")
    background = "getComputedStyle(document.body).backgroundColor"
    assert page.evaluate(background) == "rgb(20, 23, 28)"
    page.emulate_media(media="print")
    assert page.evaluate(background) == "rgb(255, 255, 255)"


def test_printing_unfolds_the_findings(visit):
    page = visit(survey(30))
    folded = page.locator(".finding:not([open])")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    assert folded.count() == 0
    page.evaluate("dispatchEvent(new Event('afterprint'))")
    assert folded.count() == 30 - 13
