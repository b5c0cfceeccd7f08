"""The command line. Each command loads the numerical libraries only once it runs."""

import io
import signal
import sys
import traceback

import click

from equivalence.cli.check import check, replay, survey
from equivalence.cli.convert import expand, group
from equivalence.cli.inspect import corpus, diff, list_implementations
from equivalence.cli.report import report
from equivalence.cli.verify import verify
from equivalence.model.errors import EquivalenceError

COULD_NOT_RUN = 2
INTERRUPTED = 130


@click.group(
    commands=[
        survey,
        check,
        replay,
        verify,
        group,
        expand,
        diff,
        list_implementations,
        corpus,
        report,
    ],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(package_name="glm-equivalence")
def equivalence() -> None:
    """A referee for binomial regression software, with a proved reference answer."""


def main() -> None:
    """Exit status 1 means findings and nothing else, so every other failure is turned into 2."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # CI cancels a job in this way.
    try:
        status = equivalence.main(standalone_mode=False)
    except click.Abort:
        status = INTERRUPTED
    except click.ClickException as error:
        error.show()
        status = COULD_NOT_RUN
    except (EquivalenceError, OSError) as error:
        from equivalence.report.text import visible

        click.echo(f"Error: {visible(str(error))}", err=True)
        status = COULD_NOT_RUN
    except Exception:
        traceback.print_exc()
        click.echo("Error: this is a fault in equivalence itself, and no finding.", err=True)
        status = COULD_NOT_RUN
    sys.exit(status)
