"""A run as the terminal sees it: progress, findings, the report's place and an exit status."""

from collections.abc import Mapping
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

from equivalence import report
from equivalence.adapters import builtins, resolve
from equivalence.cli import INTERRUPTED
from equivalence.engine.run import Run, targets_of, update_baseline
from equivalence.engine.settings import DEFAULT_OUT, configured
from equivalence.model.results import Results
from equivalence.report.screen import verbatim
from equivalence.report.text import counted

SURVEY_EXAMPLES = 200


def check(options: Mapping[str, object]) -> int:
    settings = configured(Path(), options)
    run = Run(targets_of(settings), settings)
    return _status(run, _reported(run, _executed(run)))


def survey(options: Mapping[str, object]) -> int:
    from equivalence.lessons import lessons

    settings = configured(None, options)
    if settings.examples is None and settings.baseline is None:
        settings = settings.model_copy(update={"examples": SURVEY_EXAMPLES})
    absent = {}
    for builtin in builtins():
        if not builtin.available:
            absent[builtin.name] = f"not installed; to install it: {builtin.install}"
        elif builtin.slow and builtin.name not in settings.implementations:
            absent[builtin.name] = f"slow; to include it: equivalence survey {builtin.name}"
    targets = [resolve(each.name) for each in builtins() if each.name not in absent]
    run = Run([*targets, *targets_of(settings)], settings, title="Survey", tolerant=True)
    results = _executed(run)
    shown = {"lessons": [] if run.interrupted else lessons(), "absent": results.absent | absent}
    _reported(run, results.model_copy(update=shown))
    return INTERRUPTED if run.interrupted else 0


def replay(case: Path, options: Mapping[str, object]) -> int:
    one_case = {"cases": [case], "corpus": False, "examples": 0, "jobs": 1}
    settings = configured(None, {**options, **one_case})
    run = Run(targets_of(settings), settings, title="Replay", shrink=False)
    results = _executed(run, reporting=settings.out is not None)
    if settings.out:
        return _status(run, _reported(run, results))
    unsaved = [finding.model_copy(update={"replay": ""}) for finding in results.findings]
    report.terminal.show(results.model_copy(update={"findings": unsaved}), Console())
    return _status(run, results)


def _executed(run: Run, reporting: bool = True) -> Results:
    if reporting:
        report.claim(run.settings.out or DEFAULT_OUT)
    console = Console(stderr=True)
    columns = TextColumn("{task.description}"), BarColumn(), MofNCompleteColumn()
    live = console.is_terminal
    with Progress(
        *columns, TimeElapsedColumn(), console=console, transient=True, disable=not live
    ) as bar:
        task, logged = bar.add_task("Starting", total=None), set[tuple[str, int]]()

        def show(stage: str, done: int, total: int) -> None:
            bar.update(task, description=stage, completed=done, total=total or None)
            if not live and total and (quarter := (stage, 4 * done // total)) not in logged:
                logged.add(quarter)
                verbatim(console, f"{stage}: {done:,} of {total:,}")

        run.progress = show
        return run.execute()


def _reported(run: Run, results: Results) -> Results:
    """Files come first: a closed pipe must not cost the report."""
    settings, console = run.settings, Console()
    folder = settings.out or DEFAULT_OUT
    report.write(results, folder)
    if run.sections:
        update_baseline(settings, run.sections)
    report.terminal.show(results, console)
    if run.sections:
        verbatim(
            console, f"Baseline: {settings.baseline}, {counted(len(results.known), 'finding')}"
        )
    verbatim(console, f"Report: {folder / 'index.html'}")
    return results


def _status(run: Run, results: Results) -> int:
    return INTERRUPTED if run.interrupted else int(bool(results.findings))
