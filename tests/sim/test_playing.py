"""Games, matches, positions and records in process."""

import json
import subprocess
import sys
import time

import pytest
from msgspec import to_builtins
from msgspec.json import encode

from ohhell import sim
from ohhell.client import batched
from ohhell.game.deal import deals
from ohhell.sim.entrants import loaded
from ohhell.sim.matches import LocalMatch
from tests.support.pages import ROOT

TINY = sim.rules(hand_sizes=[3, 2])


def first_legal(game):
    return (game.you.legal_bids or game.you.legal_cards)[0]


@pytest.mark.slow
def test_it_imports_no_server():
    code = "import sys; from ohhell import sim; sim.play(['hard'] * 3, seed=1); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    barred = ("flask", "marshmallow", "psycopg", "gevent", "ohhell.web", "ohhell.services", "ohhell.store")
    assert "ohhell.sim" in modules
    assert [name for name in modules if name.startswith(barred)] == []


def test_a_game_has_the_cards_of_its_seed_and_its_record_replays_to_its_scores():
    record = sim.play([first_legal, "hard", ROOT / "examples/bot.py", "Random"], rules=TINY, seed=7)
    dealt = deals(TINY, "7", record.first_dealer)
    assert [deal.cards for deal in record.deals] == [[*map(list, deal.cards)] for deal in dealt]
    assert [seat.name for seat in record.seats] == ["first_legal", "Iris", "bot.py", "Theo"]
    position, move = list(sim.decisions(record))[-1]
    last_hand = position.hand.after([move])
    assert [sum(pair) for pair in zip(position.scores, last_hand.points, strict=True)] == record.scores


def test_a_game_turns_into_the_position_that_it_was_made_from():
    rules, seen = sim.rules("kachuful", 5, hand_sizes=[4, 2], trump_cycle=["none", "D"], hook=False), []

    def bot(game):
        seen.append(sim.position(game))
        assert sim.position(json.loads(encode(game))) == seen[-1] == sim.position(sim.view(seen[-1]))
        return first_legal(game)

    record = sim.play([bot, *["easy"] * 4], rules=rules)
    assert seen == [position for position, _ in sim.decisions(record, "bot")]
    assert len(seen) == 8


def test_a_described_game_is_the_one_that_a_bot_would_be_given():
    game = sim.game_at(size=2, dealer=3, turn_up="4s", bids=[1, 0, 1, 1], plays="kh", cards="10h, AS")
    assert (game.you.seat, game.you.cards, game.you.legal_cards) == (1, ["AS", "TH"], ["TH"])
    assert sim.ask("hard", game) == sim.ask(first_legal, sim.position(game)) == "TH"
    with pytest.raises(sim.Impossible, match="ZZ is not in a pack"):
        sim.game_at(size=1, dealer=3, turn_up="4S", cards="ZZ")


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ({"preset": "bridge"}, "one of oh-hell"),
        ({"hook": "no"}, "hook"),
        ({"hooks": False}, "hooks"),
        ({"trump_cycle": ["X"]}, "Trumps are"),
        ({"scoring": {"miss": "some"}}, "miss"),
        ({"players": 1}, "2 to 10 players"),
    ],
)
def test_bad_rules_are_named(arguments, complaint):
    with pytest.raises(sim.Impossible, match=complaint):
        sim.rules(**arguments)


def test_a_batched_bot_gets_many_games_at_once_and_scores_the_same():
    sizes = []

    @batched
    def together(games):
        sizes.append(len(games))
        return map(first_legal, games)

    one, many = (
        sim.match([bot, "easy", "easy", "random"], rules=TINY, boards=30, seed=1)
        for bot in (first_legal, together)
    )
    assert max(sizes) >= 16
    assert one.standings[0].margin_ci95 == many.standings[0].margin_ci95


def test_games_that_end_at_a_target_count_the_hands_that_were_played():
    records, rules = [], sim.rules("quick", target_score=20)
    match = sim.match(["medium"] * 4, rules=rules, boards=5, seed=1, on_record=records.append)
    hands, points = sum(len(each.deals) for each in records), sum(sum(each.scores) for each in records)
    assert hands < 5 * len(records)
    assert sum(each.points_per_hand for each in match.standings) == pytest.approx(points / hands)


def test_random_moves_for_a_bot_that_is_late(monkeypatch):
    now = [0]
    monkeypatch.setattr(time, "monotonic", lambda: now[0])

    def slow_bidder(game):
        now[0] += 2 * bool(game.you.legal_bids)
        return first_legal(game)

    with loaded([slow_bidder, "hard", "easy", "easy"]) as entrants:
        match = LocalMatch(entrants, TINY, boards=2, turn_seconds=1)
        late = [move for table in match.play() for move in table.record().moves if move.by == "clock"]
    assert [each.timeouts for each in match.result().standings] == [16, 0, 0, 0]
    assert [move.card for move in late] == [None] * 16


def test_an_illegal_move_names_the_bot_and_holds_its_game():
    with pytest.raises(sim.BotError, match="<lambda>: The bot bid 9, which was refused") as caught:
        sim.play([lambda game: 9, "easy", "easy", "easy"], rules=TINY)
    assert caught.value.game.you.legal_bids
    with pytest.raises(sim.Impossible, match="4 players, and there are 3"):
        sim.match(["easy"] * 3, rules=TINY)


@pytest.fixture(scope="module")
def record():
    return sim.play([first_legal, "hard", "easy", "easy"], rules=TINY, seed="export")


@pytest.mark.parametrize(
    "save",
    [
        lambda fields: json.dumps(fields),
        lambda fields: f"\ufeff{json.dumps(fields)}\r\n\r\n",
        lambda fields: json.dumps(fields, indent=2),
    ],
)
def test_an_export_is_read_however_it_was_saved(record, tmp_path, save):
    (file := tmp_path / "game.json").write_text(save(to_builtins(record)))
    assert list(sim.read_export(file)) == [record]
    assert all(move == sim.ask("hard", position) for position, move in sim.decisions(file, "hard"))
    assert len(list(sim.decisions(file, "hard"))) == 7


def test_an_export_of_the_first_release_is_read():
    export = ROOT / "tests/data/export-0.1.0.ndjson"
    assert [record.rules.target_score for record in sim.read_export(export)] == [None]
    assert len(list(sim.decisions(export))) == 15


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda fields: fields["moves"].pop(), "lacks a move in hand 2"),
        (lambda fields: fields["moves"][0].update(bid=8), "illegal move in hand 1"),
        (lambda fields: fields["deals"][1]["cards"].pop(), "hand 2 cannot have been dealt"),
        (lambda fields: fields["deals"][0].update(dealer=4), "hand 1 cannot have been dealt"),
        (lambda fields: fields["seats"].pop(), "not those of 4 players"),
        (lambda fields: fields.pop("rules"), "Line 2 of .* no `rules`"),
        (lambda fields: fields["rules"].update(pack_size=5), "Line 2 of .* multiple of 4"),
    ],
)
def test_a_spoiled_export_is_explained(record, tmp_path, spoil, complaint):
    spoil(fields := to_builtins(record))
    (file := tmp_path / "games.ndjson").write_text(f"{encode(record).decode()}\n{json.dumps(fields)}\n")
    with pytest.raises(sim.BadExport, match=complaint):
        list(sim.decisions(file))
