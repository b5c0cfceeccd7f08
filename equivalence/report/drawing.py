"""Where a plot's ticks, lines and points fall on the page. The template writes the SVG."""

import math
from dataclasses import dataclass
from itertools import groupby

from equivalence.model.figure import Plot, Series
from equivalence.report.text import in_full, number

WIDTH, HEIGHT = 380, 240
LEFT, RIGHT, TOP, BOTTOM = 62, 366, 8, 200
MARGIN = 10
"""Between the frame and the most extreme data."""
LARGEST = 1e300
"""A difference of larger values could overflow."""
MAX_POINTS = 400


class Axis:
    def __init__(self, label: str, values: list[float], start: int, end: int) -> None:
        low, high = min(values, default=0.0), max(values, default=1.0)
        if high - low < 1 / LARGEST:
            low, high = low - max(1, abs(low)) / 2, high + max(1, abs(high)) / 2
        self._low, self._span, self._start, self._end = low, high - low, start, end
        # Ticks on nearly equal values would all read alike, so those count from the least.
        self._origin = low if self._span < 1e-4 * abs(low) else 0.0
        sign = "−" if low > 0 else "+"
        self.label = f"{label} {sign} {in_full(abs(low))}" if self._origin else label

    def place(self, value: float) -> float:
        return self._at((value - self._low) / self._span)

    def _at(self, share: float) -> float:
        return round(self._start + share * (self._end - self._start), 1)

    def ticks(self) -> list[tuple[float, str]]:
        """The places and labels of two to six round numbers."""
        decade = 10.0 ** math.floor(math.log10(self._span / 5))
        step = next(decade * m for m in (1, 2, 5, 10) if decade * m * 5.5 >= self._span)
        low = self._low - self._origin
        first, last = math.ceil(low / step - 0.02), math.floor((low + self._span) / step + 0.02)
        values = [count * step for count in range(first, last + 1)]
        return [(self._at((value - low) / self._span), number(value, 6)) for value in values]


@dataclass(frozen=True)
class Shape:
    label: str
    style: str
    points: list[tuple[float, float, float]]
    """x, y and radius."""

    @property
    def path(self) -> str:
        """The line through the points, with each level stretch given by its ends."""
        levels = (list(level) for _, level in groupby(self.points, key=lambda point: point[1]))
        ends = (end for level in levels for end in dict.fromkeys((level[0], level[-1])))
        return " ".join(f"{x:g},{y:g}" for x, y, _ in ends)


class Drawing:
    width, height, left, right, top, bottom = WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM

    def __init__(self, plot: Plot) -> None:
        drawable = [_drawable(series) for series in plot.series]
        every = [point for points in drawable for point in points]
        self.x = Axis(plot.x_label, [x for x, _, _ in every], LEFT + MARGIN, RIGHT - MARGIN)
        self.y = Axis(plot.y_label, [y for _, y, _ in every], BOTTOM - MARGIN, TOP + MARGIN)
        self.marks = [place for place in map(self.x.place, plot.marks) if LEFT <= place <= RIGHT]
        self.shapes = [
            Shape(series.label, series.style, self._placed(points))
            for series, points in zip(plot.series, drawable, strict=True)
        ]

    def _placed(self, points: list[tuple[float, float, float]]) -> list[tuple[float, float, float]]:
        heaviest = max((weight for _, _, weight in points), default=0) or 1
        return [
            (self.x.place(x), self.y.place(y), round(2.5 + 3 * math.sqrt(weight / heaviest), 1))
            for x, y, weight in points
        ]


def _drawable(series: Series) -> list[tuple[float, float, float]]:
    """The finite points with their weights, evenly thinned if there are too many."""
    weights = series.weights or [0.0] * len(series.x)
    points = [
        (x, y, abs(weight))
        for x, y, weight in zip(series.x, series.y, weights, strict=False)
        if abs(x) + abs(y) + abs(weight) < LARGEST
    ]
    return points[:: max(1, math.ceil(len(points) / MAX_POINTS))]
