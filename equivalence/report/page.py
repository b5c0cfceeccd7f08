"""The report as one HTML file."""

from markupsafe import escape

from equivalence.model.results import Results
from equivalence.report.terminal import describe


def render(results: Results) -> str:
    findings = "\n\n".join(map(describe, results.findings))
    return f'<meta name="generator" content="glm-equivalence"><pre>{escape(findings)}</pre>'
