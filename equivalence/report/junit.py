"""JUnit XML: a suite for each implementation, and in it a test case for each check."""

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from equivalence.model.results import Results
from equivalence.model.verification import Verification
from equivalence.report.matrix import JUDGED, Cell, Matrix
from equivalence.report.terminal import describe
from equivalence.report.text import one_line
from equivalence.report.verification import view

_COUNTED = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}


def render(results: Results) -> str:
    matrix = Matrix(results)
    root = Element("testsuites", name="glm-equivalence", time=f"{results.seconds:.3f}")
    if results.verification is not None:
        _verification(_suite(root, "verification", results), results.verification)
    for name in matrix.implementations:
        suite = _suite(root, name, results)
        for check in matrix.checks:
            _record(_case(suite, name, check), matrix.cells[name, check])
    for name, reason in results.absent.items():
        case = _case(_suite(root, name, results), name, "available")
        SubElement(case, "skipped", message=one_line(reason))
    if results.partial and not results.findings:
        case = _case(_suite(root, "run", results), "run", "complete")
        SubElement(case, "error", message="the run stopped early, so it may have missed faults")
    for element in (root, *root):
        for attribute, tag in _COUNTED.items():
            element.set(attribute, str(len(element.findall(f".//{tag}"))))
    indent(root)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{tostring(root, encoding="unicode")}\n'


def _suite(root: Element, name: str, results: Results) -> Element:
    suite = SubElement(root, "testsuite", name=one_line(name))
    properties = SubElement(suite, "properties")
    SubElement(properties, "property", name="partial", value=str(results.partial).lower())
    if results.seed is not None:
        SubElement(properties, "property", name="seed", value=str(results.seed))
    return suite


def _case(suite: Element, name: str, check: str) -> Element:
    return SubElement(suite, "testcase", classname=one_line(name), name=one_line(check))


def _verification(suite: Element, verification: Verification) -> None:
    for section in view(verification):
        if section.verdicts:
            case = _case(suite, "verification", section.name)
            if faults := [one_line(words) for kind, words in section.verdicts if kind == "bad"]:
                SubElement(case, "failure", message=faults[0]).text = "\n".join(faults)


def _record(case: Element, cell: Cell) -> None:
    if cell.failing:
        message = one_line(cell.failing[0].headline)
        failure = SubElement(case, "failure", type=cell.grade, message=message)
        failure.text = "\n\n".join(map(describe, cell.failing))
    elif cell.grade not in JUDGED:
        SubElement(case, "skipped", message=cell.counts)
    known = (f"known: {describe(finding)}" for finding in cell.known)
    SubElement(case, "system-out").text = "\n\n".join([cell.counts, *known])
