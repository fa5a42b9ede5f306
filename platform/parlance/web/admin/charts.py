"""Lays out small line and bar charts, which `charts.html` draws as SVG. Places are percentages."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from parlance.phrasing import Translatable
from parlance.web.admin.formats import figure, localised
from parlance.web.admin.translation import translated

LABEL_GAP = 22  # Between the labels along the bottom. Any less, and dates would collide on a phone.
FEW_LABELS = 5
MOST_DOTS = 32
_GRID_STEPS = 4

DataPoints = Sequence[float | None]  # One for each label. None leaves a gap.
Formatter = Callable[[float], str]


def number(value: float) -> str:
    return figure(value, ",.0f" if abs(value) >= 100 else ".3g")


def percent(share: float) -> str:
    return localised(f"{round(share * 100, 1):g}%")


@dataclass(frozen=True, slots=True)
class Mark:
    x: float
    y: float  # From the top.
    text: str
    label: int  # Its place among the chart's labels.
    width: float = 0
    height: float = 0


@dataclass(frozen=True, slots=True)
class Series:
    name: str
    texts: list[str]
    marks: list[Mark]  # Dots or bars.
    strokes: list[str]  # Each one the points of an unbroken line.


@dataclass(frozen=True, slots=True)
class Chart:
    labels: Sequence[str]
    series: list[Series]
    across: list[tuple[float, str]]  # The labels shown along the bottom.
    grid: list[tuple[float, str]]


def line_chart(
    labels: Sequence[str],
    series: Mapping[str, DataPoints],
    formatter: Formatter = number,
    *,
    at: Sequence[float] | None = None,
) -> Chart:
    """The labels are evenly spaced, unless `at` gives each one's rising place."""
    at = range(len(labels)) if at is None else at
    xs = [round(100 * (x - at[0]) / (at[-1] - at[0]), 2) if at[-1] > at[0] else 50.0 for x in at]
    top, grid = _scale([value for own in series.values() for value in own if value is not None], formatter)
    drawn = []
    for name, values in series.items():
        texts, shown = _texts(values, formatter), _shown(name)
        marks = [
            None
            if value is None
            else Mark(x, round(100 - 100 * value / top, 2), _tooltip(labels[n], shown, texts[n]), n)
            for n, (x, value) in enumerate(zip(xs, values, strict=True))
        ]
        runs = [list(filter(None, run)) for is_drawn, run in groupby(marks, bool) if is_drawn]
        dots = [mark for run in runs for mark in run if len(run) == 1 or len(labels) <= MOST_DOTS]
        drawn.append(Series(name, texts, dots, [" ".join(f"{m.x},{m.y}" for m in run) for run in runs]))
    return Chart(labels, drawn, _across(xs, labels), grid)


def bar_chart(
    labels: Sequence[str], series: Mapping[str, DataPoints], formatter: Formatter = number
) -> Chart:
    """Several series are stacked, the first at the bottom."""
    room = 100 / (len(labels) or 1)
    xs, width = [round(room * (n + 0.5), 2) for n in range(len(labels))], min(0.7 * room, 12)
    top, grid = _scale([sum(filter(None, stack)) for stack in zip(*series.values(), strict=True)], formatter)
    drawn, heights = [], [0.0] * len(labels)
    for name, values in series.items():
        texts, bars, shown = _texts(values, formatter), [], _shown(name)
        for n, value in enumerate(values):
            if value:
                heights[n] += (height := 100 * value / top)
                text = _tooltip(labels[n], shown, texts[n])
                bars.append(Mark(xs[n] - width / 2, 100 - heights[n], text, n, width, height))
        drawn.append(Series(name, texts, bars, []))
    return Chart(labels, drawn, _across(xs, labels), grid)


def _tooltip(label: str, series: str, value: str) -> str:
    return f"{_shown(label)}, {series}: {_shown(value)}"


def _shown(text: str) -> str:
    """Translated here, since a year's charts have thousands of tooltips, and a message for each is slow."""
    return translated(text) if isinstance(text, Translatable) else text


def _texts(values: DataPoints, formatter: Formatter) -> list[str]:
    return ["–" if value is None else formatter(value) for value in values]


def _scale(values: Sequence[float], formatter: Formatter) -> tuple[float, list[tuple[float, str]]]:
    """From zero up to a round figure."""
    most = max(values, default=0) or 1
    unit = 10 ** math.floor(math.log10(most / _GRID_STEPS))
    step = next(n * unit for n in (1, 2, 2.5, 5, 10) if n * unit * _GRID_STEPS >= most)
    if all(isinstance(value, int) for value in values):  # There is no half a conversation.
        step = math.ceil(step)
    steps = math.ceil(round(most / step, 6))
    return steps * step, [(100 - 100 * n / steps, formatter(n * step)) for n in range(steps + 1)]


def _across(xs: Sequence[float], labels: Sequence[str]) -> list[tuple[float, str]]:
    shown: list[tuple[float, str]] = []
    for x, label in zip(xs, labels, strict=True):
        if not shown or x - shown[-1][0] >= LABEL_GAP or len(labels) <= FEW_LABELS:
            shown.append((x, label))
    return shown
