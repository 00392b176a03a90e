"""A measured figure, its target, and its row in the table."""

import math
from typing import NamedTuple

HEADING = "| Part | Figure | Measured | Target | Met |\n|---|---|--:|---|---|"


class Figure(NamedTuple):
    name: str
    value: float
    unit: str = ""
    at_most: float | None = None
    at_least: float | None = None

    @property
    def met(self):
        """None if it has no target."""
        if self.at_most is not None:
            return self.value <= self.at_most
        return None if self.at_least is None else self.value >= self.at_least

    def row(self, part):
        bounds = {"at most": self.at_most, "at least": self.at_least}
        target = "".join(f"{word} {self._show(bound)}" for word, bound in bounds.items() if bound is not None)
        met = {True: "yes", False: "**no**", None: ""}[self.met]
        return f"| {part} | {self.name} | {self._show(self.value)} | {target} | {met} |"

    def _show(self, number):
        digits = f"{number:,.0f}" if abs(number) >= 100 else f"{number:.3g}"
        return f"{digits} {self.unit}".strip()


def cpu(name, cost):
    return Figure(f"{name}: CPU", cost.cpu * 1000, "ms")


def percentile(values, percent):
    return sorted(values)[math.ceil(len(values) * percent / 100) - 1]
