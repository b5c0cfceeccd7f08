"""The size of the report, and the time to write and to open it, as findings grow.

    equivalence survey && python benchmarks/report.py reports/latest/results.json

The saved findings are repeated to reach each number. Opening needs playwright and chromium.
"""

import shutil
import sys
import time
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from equivalence import report
from equivalence.model.files import load
from equivalence.model.results import Results

AFTER_FIRST_PAINT = "new Promise(done => requestAnimationFrame(() => setTimeout(done)))"


def seconds(work, *arguments):
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def visit(browser, path):
    with browser.new_page() as page:
        page.goto(path.as_uri())
        page.evaluate(AFTER_FIRST_PAINT)


def main(path):
    saved = load(path, Results)
    print("findings  page (MB)  write (s)  open (s)")
    with sync_playwright() as playwright, TemporaryDirectory() as scratch:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for count in (len(saved.findings), 200, 1000):
            findings = list(islice(cycle(saved.findings), count))
            results, folder = saved.model_copy(update={"findings": findings}), Path(scratch)
            writing = seconds(report.write, results, folder)
            opening = seconds(visit, browser, folder / "index.html")
            size = (folder / "index.html").stat().st_size / 1e6
            print(f"{count:8,}  {size:9.2f}  {writing:9.2f}  {opening:8.2f}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
