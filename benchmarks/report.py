"""Prints the figures."""

import json
from collections.abc import Sequence
from dataclasses import asdict

from rich import box
from rich.console import Console
from rich.table import Table

from benchmarks.figures import Figure


def report(figures: Sequence[Figure]) -> int:
    """A table, then one line of JSON. Returns the exit status."""
    table = Table("Measure", "Result", "Least possible", "Target", "Met", "Detail", box=box.MARKDOWN)
    for figure in figures:
        least = "" if figure.least is None else _amount(figure.least, figure.unit)
        target = met = ""
        if figure.target is not None:
            target, met = f"{figure.bound} {_amount(figure.target, figure.unit)}", "yes" if figure.met else "MISSED"
        table.add_row(figure.what, _amount(figure.value, figure.unit), least, target, met, figure.detail)
    console = Console(width=180, highlight=False)
    console.print(table)
    missed = [figure.key for figure in figures if not figure.met]
    console.out(json.dumps({"missed": missed, "figures": [asdict(figure) for figure in figures]}))
    return 1 if missed else 0


def _amount(value: float, unit: str) -> str:
    number = f"{value:.0f}" if value >= 100 else f"{value:.3g}"
    return f"{number}{unit}" if unit in ("×", "") else f"{number} {unit}"
