"""A measured figure and its row in the table."""

import math
from typing import NamedTuple

HEADING = "| Figure | Measured |\n|---|--:|"


class Figure(NamedTuple):
    name: str
    value: float
    unit: str = ""

    def row(self):
        digits = f"{self.value:,.0f}" if abs(self.value) >= 100 else f"{self.value:.3g}"
        return f"| {self.name} | {f'{digits} {self.unit}'.strip()} |"


def cpu(name, cost):
    return Figure(f"{name}: CPU", cost.cpu * 1000, "ms")


def percentile(values, percent):
    return sorted(values)[math.ceil(len(values) * percent / 100) - 1]
