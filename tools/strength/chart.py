"""The levels' margins as an SVG bar chart."""

from collections.abc import Mapping

WIDTH, ROW, TOP, LEFT, RIGHT = 640, 34, 62, 90, 130


def draw(bars: Mapping[str, tuple[float, float]], opponent: str) -> str:
    """`bars` holds each level's margin and standard error."""
    low = min(margin - error for margin, error in bars.values())
    high = max(0, *(margin + error for margin, error in bars.values()))

    def x(margin: float) -> float:
        return round(LEFT + (margin - low) / (high - low) * (WIDTH - LEFT - RIGHT), 1)

    height, shapes = TOP + ROW * len(bars), []
    for row, (name, (margin, error)) in enumerate(reversed(bars.items())):
        y, colour = TOP + ROW * row + 10, "#2a7f62" if margin > 0 else "#8fa3b8"
        figure = f"{margin:+.2f} ± {error:.2f}"
        shapes += [
            f'<text x="16" y="{y + 5}">{name}</text>',
            f'<path d="M{x(0)} {y}H{x(margin)}" stroke="{colour}" stroke-width="20"/>',
            f'<path d="M{x(margin - error)} {y}H{x(margin + error)}" stroke="#222" stroke-width="2"/>',
            f'<text x="{WIDTH - 16}" y="{y + 5}" text-anchor="end">{figure}</text>',
        ]
    title = f"Points a hand over three {opponent} (± one standard error)"
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" width="{WIDTH}" '
            'role="img" font-family="sans-serif" font-size="14" fill="#222">',
            f"<title>{title}</title>",
            f'<rect width="{WIDTH}" height="{height}" fill="#fff"/>',
            f'<text x="16" y="30" font-weight="bold">{title}</text>',
            *shapes,
            f'<path d="M{x(0)} {TOP - 8}V{height - 6}" stroke="#222"/>',
            "</svg>\n",
        ]
    )
