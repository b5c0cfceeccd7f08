"""Whole commands, as users run them: the command line, and pytest with and without the plugin.

python benchmarks/interfaces.py
"""

import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

BIN = Path(sys.executable).parent


def timed(command, folder):
    """Wall and CPU seconds."""
    program, *words = command.split()
    before, start = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
    status = subprocess.run([BIN / program, *words], cwd=folder, capture_output=True).returncode
    wall, after = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN)
    assert status in (0, 1, 5), f"{command} exited with {status}"
    return wall, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def side_by_side(folder, repeats, *commands):
    """Interleaved, so that all see the same machine. The ratio is to the first."""
    rounds = [[timed(command, folder) for command in commands] for _ in range(repeats)]
    for position, command in enumerate(commands):
        wall, cpu = map(statistics.median, zip(*(each[position] for each in rounds), strict=True))
        ratio = statistics.median(each[position][0] / each[0][0] for each in rounds)
        print(f"| `{command}` | {wall:.3f} | {cpu:.3f} | {ratio:.3f} |", flush=True)


def main():
    print("| command | seconds | CPU seconds | ratio |\n| --- | --- | --- | --- |")
    with tempfile.TemporaryDirectory() as folder:
        side_by_side(folder, 61, "pytest -p no:equivalence", "pytest")
        side_by_side(folder, 3, "equivalence check statsmodels", "pytest --equivalence=statsmodels")
        timed("equivalence check statsmodels --baseline known.json --update-baseline", folder)
        side_by_side(
            folder,
            3,
            "equivalence check statsmodels --baseline known.json",
            "pytest --equivalence=statsmodels --equivalence-baseline=known.json",
        )
        case = min(Path(folder, "reports/latest/cases").iterdir()).relative_to(folder)
        for command in (
            "equivalence --help",
            "equivalence list",
            f"equivalence replay {case} statsmodels",
            "equivalence diff reports/latest reports/latest",
            "equivalence report reports/latest --out again",
            "equivalence corpus export",
        ):
            side_by_side(folder, 3, command)


if __name__ == "__main__":
    main()
