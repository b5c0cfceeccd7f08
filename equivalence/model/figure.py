"""Tables and plots as data, so that the page and the terminal show the same thing."""

from typing import Literal

from equivalence.model.record import Record


class Table(Record):
    caption: str
    header: list[str]
    rows: list[list[str]]
    labels: int = 1
    """How many leading columns hold words. The others hold numbers, and align to the right."""
    note: str = ""


class Series(Record):
    label: str
    style: Literal["line", "dashed", "points"]
    x: list[float]
    y: list[float]
    weights: list[float] = []
    """For points, how much data each stands for. Heavier ones are drawn larger."""


class Plot(Record):
    caption: str
    x_label: str
    y_label: str
    series: list[Series]
    marks: list[float] = []
    """Values of x at which to draw a vertical line."""
