"""`--report`, `--out` and `ohhell replay`."""

import csv
import json
import re
import sys

import pytest

from ohhell import sim
from ohhell.cli.bots.standings import signed
from ohhell.client import Client
from tests.support.commands import TINY, match_id

MATCH = ("match", "bot.py", "hard", "easy", "easy", "--boards=3", "--seed=report")
AS_HARD = "from ohhell import sim\ndef move(game):\n    return sim.ask('hard', game)\n"
# Bids one too many where it may, and plays as `hard` does.
OVERBIDDER = AS_HARD.replace(
    "    return sim.ask('hard', game)",
    "    best = sim.ask('hard', game)\n"
    "    return best + 1 if game.you.legal_bids and best + 1 in game.you.legal_bids else best",
)


def rows(file):
    return list(csv.DictReader(file.read_text().splitlines()))


@pytest.mark.slow
def test_the_report_is_the_same_either_way_and_agrees_with_the_exports(ohhell, tmp_path):
    remote = json.loads(ohhell(*MATCH, *TINY, "--report", "--json").out)
    local = json.loads(ohhell(*MATCH, *TINY, "--report", "--json", "--local", "--out=run/1").out)
    assert local["reports"] == remote["reports"]
    [report], standing = local["reports"], local["standings"][0]
    hands = [row for row in rows(tmp_path / "run/1/hands.csv") if row["name"] == "bot.py"]
    assert sum(int(row["points"]) for row in hands) / 24 == pytest.approx(standing["points_per_hand"])
    assert report["total"]["exact_rate"] == pytest.approx(standing["exact_rate"])
    for losses in report["by_size"]:
        over = [int(row["tricks"]) > int(row["bid"]) for row in hands if row["size"] == str(losses["size"])]
        assert (losses["hands"], losses["over_rate"]) == (12, sum(over) / 12)
    assert len(rows(tmp_path / "run/1/games.csv")) == 4 * len(list(sim.read_export("run/1"))) == 48


@pytest.mark.slow
def test_the_report_puts_a_fault_where_it_is(ohhell, tmp_path):
    (tmp_path / "high.py").write_text(OVERBIDDER)
    said = ohhell("compare", "high.py", "hard", "--boards=3", "--seed=1", "--report", "--json", *TINY)
    high, hard = json.loads(said.out)["reports"]
    assert high["total"]["lost_bidding"] == high["total"]["lost_bidding_high"] > 1
    assert (high["total"]["lost_playing"], hard["total"]["lost_bidding"], hard["costliest"]) == (0, 0, [])


@pytest.mark.slow
@pytest.mark.parametrize(
    "rules",
    [
        "--preset=quick",
        '--rules={"hand_sizes": [4], "pack_size": 16, "scoring": {"miss": "tricks", "bonus": 5}}',
        '--rules={"preset": "kachuful", "hand_sizes": [3, 4], "trump_cycle": ["none", "H"], "hook": false}',
    ],
)
def test_the_pasted_tests_fail_until_the_bot_is_mended(ohhell, tmp_path, rules):
    said = ohhell(*MATCH, rules, "--local", "--report").out
    exec(said[said.index("from ohhell import sim") :], pasted := {})
    tests = [test for name, test in pasted.items() if name.startswith("test_")]
    assert len(tests) == 5
    for test in tests:
        with pytest.raises(AssertionError):
            test()
    (tmp_path / "bot.py").write_text(AS_HARD)
    for test in tests:
        test()


@pytest.mark.slow
def test_out_overwrites_nothing_and_a_failed_match_leaves_nothing(ohhell, tmp_path):
    (tmp_path / "run").mkdir()
    (tmp_path / "run/hands.csv").write_text("mine")
    assert "run/hands.csv exists already" in ohhell(*MATCH, "--out=run").err
    assert ohhell(*MATCH, "--out=run/one.csv", "--preset=bridge").status == 1
    assert "Cannot write to bot.py/a/b" in ohhell(*MATCH, "--out=bot.py/a/b").err
    assert [file.read_text() for file in (tmp_path / "run").iterdir()] == ["mine"]


@pytest.mark.slow
def test_replay_shows_every_hand_from_a_file_or_an_id(ohhell, server):
    match = match_id(ohhell(*MATCH, *TINY, "--out=games.ndjson").out)
    record = list(sim.read_export("games.ndjson"))[5]
    shown = ohhell("replay", "games.ndjson", "--game=6").out
    assert ohhell("replay", match, "--board=2", "--rotation=1").out == shown
    assert ohhell("replay", f"{server.url}/v1/games/{record.id}/record").out == shown
    for position, move in sim.decisions(record):
        made = "bids" if position.hand.is_bidding else "plays"
        assert f"{' '.join(position.cards)} {made} {move}" in " ".join(shown.split())
    assert [int(line.split()[-1]) for line in shown.splitlines()[-4:]] == record.scores
    assert "Hand 1" not in ohhell("replay", record.id, "--hand=2").out


def test_replay_waits_at_a_terminal(ohhell, monkeypatch):
    ohhell(*MATCH, *TINY, "--local", "--out=run")
    answers = iter(["", "b", "2", "q"])
    monkeypatch.setattr("builtins.input", lambda _: next(answers))
    for stream in (sys.stdin, sys.stdout):
        monkeypatch.setattr(stream, "isatty", lambda: True)
    titles = [line[:15] for line in ohhell("replay", "run").out.splitlines() if line.startswith("Hand")]
    assert [title.split(" seat")[0] for title in titles] == [
        "Hand 1:",
        "Hand 1, trick 1",
        "Hand 1:",
        "Hand 2:",
    ]


@pytest.mark.slow
def test_what_cannot_be_replayed_is_explained(ohhell, server):
    ohhell(*MATCH, *TINY, "--local", "--out=run")
    with Client(server.url) as ann:
        unfinished = ann.games.create().id
    for arguments, complaint in [
        (["gone.ndjson"], "Cannot read gone.ndjson: No such file"),
        (["run/games.csv"], "Line 1 of run/games.csv is not a game's record"),
        (["run", "--board=9"], "0 games of board 9"),
        (["run", "--hand=3"], "2 hands, and no hand 3"),
        (["nothing"], "no file nothing, and no game, match or arena of that id"),
        ([unfinished], "finished game"),
    ]:
        said = ohhell("replay", *arguments)
        assert (said.status, said.out, complaint in said.err) == (1, "", True), said.err


@pytest.mark.parametrize(("table", "hands"), [([], 24), (["--against=easy"], 6), (["--players=3"], 18)])
def test_a_comparison_counts_hands_as_its_report_does(ohhell, table, hands):
    said = ohhell("compare", "bot.py", "easy", "--boards=3", "--report", *table, *TINY).out
    assert f"Each played {hands} hands, on 3 boards" in said
    assert re.findall(r"^All +(\d+)", said, re.MULTILINE) == [str(hands)] * 2


def test_a_figure_near_zero_shows_which_side_it_is_on():
    shown = [signed(points) for points in (-0.003, 0.00004, 0.126, -12, 0, -1e-16)]
    assert shown == ["-0.003", "+0.00004", "+0.13", "-12.00", "+0.00", "+0.00"]
