"""docs/rules.md says what the engine does."""

import json
import re
from dataclasses import asdict
from pathlib import Path

from ohhell.game.presets import OH_HELL, PRESETS
from ohhell.game.rules import Miss
from tests.game.tables import hand

PAGE = (Path(__file__).parents[2] / "docs/rules.md").read_text(encoding="utf-8")


def table(first_heading):
    """By each row's first cell, its other cells by heading."""
    for block in (paragraph.replace("`", "") for paragraph in PAGE.split("\n\n")):
        if block.startswith(f"| {first_heading} |"):
            headings, _, *rows = (
                [cell.strip() for cell in line.split("|")[1:-1]] for line in block.splitlines()
            )
            return {row[0]: dict(zip(headings[1:], row[1:], strict=True)) for row in rows}
    raise LookupError(first_heading)


def numbers(text):
    return [int(number) for number in re.findall(r"\d+", text)]


def spelled_out(runs):
    sizes = []
    for run in map(numbers, runs.split(",")):
        step = 1 if run[0] < run[-1] else -1
        sizes += range(run[0], run[-1] + step, step)
    return tuple(sizes)


def test_it_gives_the_games_other_names():
    opening = " ".join(PAGE.split("##")[0].split())
    assert [name for name in OH_HELL.aliases if name not in opening] == []


def test_the_table_of_presets():
    rows = table("Preset")
    assert list(rows) == list(PRESETS)
    for preset in PRESETS.values():
        row, rules = rows[preset.id], preset.rules()
        assert spelled_out(row.pop("Hand sizes")) == rules.hand_sizes
        assert (rules.hook, rules.scoring.per_bid, rules.scoring.squared) == (True, 1, False)
        assert rules.must_trump == (f"only `{preset.id}` has `must_trump`" in PAGE)
        assert row == {
            "Players": f"{preset.min_players} to {preset.max_players}",
            "Pack": str(rules.pack_size),
            "Trumps": ", ".join(rules.trump_cycle) or "turn-up",
            "A made bid": f"{rules.scoring.bonus} + bid",
            "A miss": rules.scoring.miss,
        }


def test_the_table_of_largest_hands():
    rows = table("Largest hand")
    for preset in PRESETS.values():
        largest = {
            n: max(preset.rules(n).hand_sizes) for n in range(preset.min_players, preset.max_players + 1)
        }
        if row := next((row for presets, row in rows.items() if preset.id in presets), None):
            assert largest == {n: int(size) for players, size in row.items() for n in spelled_out(players)}
        else:
            assert set(largest.values()) == {preset.top}


def test_the_table_of_options_has_every_one_with_its_default():
    defaults = asdict(OH_HELL.rules())
    defaults |= {f"scoring.{name}": value for name, value in defaults.pop("scoring").items()}
    rows = table("Option")
    assert {name: row["In oh-hell"] for name, row in rows.items()} == {
        name: json.dumps(value) for name, value in defaults.items()
    }
    assert re.findall(r'"(\w+)"', rows["scoring.miss"]["Meaning"]) == list(Miss)


def test_the_worked_score():
    story = PAGE.split("## A worked score")[1].split("|")[0]
    size, *first_bids, barred, total, last_bid = numbers(story)[:7]
    assert (hand(size, *first_bids).barred_bid, total) == (barred, size)
    seats = list(zip([*first_bids, last_bid], numbers(story)[7:], strict=True))
    assert sum(tricks for _, tricks in seats) == size
    rows = table("scoring")
    assert len(rows) > 1
    for scoring, row in rows.items():
        points = OH_HELL.rules(scoring=json.loads(scoring)).scoring.points
        assert row == {f"Bid {bid}, took {tricks}": str(points(bid, tricks, size)) for bid, tricks in seats}
