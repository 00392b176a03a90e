"""A match in process beside the same match through a real server."""

import csv

import pytest
from msgspec import to_builtins

from ohhell import sim
from ohhell.client import Client, NewSeat
from ohhell.sim.records import ExportWriter

HOUSE_RULES = {
    "hand_sizes": [4, 1, 3],
    "trump_cycle": ["H", "none"],
    "break_trumps": True,
    "scoring": {"miss": "tricks", "zero_bonus": 5},
}
OTHERS = ["random", "hard", "medium"]
# Ids and times differ between any two matches. Their presence and type must not.
UNIQUE = {"id", "player_id", "game", "created_at", "updated_at", "ended_at", "finished_at"}


def comparable(value):
    value = to_builtins(value)
    if isinstance(value, dict):
        return {key: type(each) if key in UNIQUE else comparable(each) for key, each in value.items()}
    return [comparable(each) for each in value] if isinstance(value, list) else value


class Recorder:
    def __init__(self):
        self.games, self.endings = {}, []

    def __call__(self, game):
        self.games[game.match.board, game.match.rotation, game.version] = comparable(game)
        game.seats.clear()  # what a bot does to its Game must not reach the next one
        game.rules.hand_sizes.clear()
        move = (game.you.legal_bids or game.you.legal_cards).pop()
        return move.lower().replace("t", "10") if isinstance(move, str) else move


@pytest.fixture(scope="module", params=[(True, True), (False, False)], ids=str)
def both(request, server):
    duplicate, shuffle_seats = request.param
    terms = {"boards": 3, "seed": "both ways", "duplicate": duplicate, "shuffle_seats": shuffle_seats}
    here, there, records = Recorder(), Recorder(), []
    local = sim.match(
        [sim.OwnBot("Ann", here, here.endings.append), *OTHERS],
        rules=sim.rules(**HOUSE_RULES),
        on_record=records.append,
        **terms,
    )
    with Client(server.url, name="Ann") as ann:
        match = ann.matches.create(entrants=[NewSeat(name="Ann"), *OTHERS], rules=HOUSE_RULES, **terms)
        yield (
            (local, here, records),
            (ann.matches.play(match, there, on_game_over=there.endings.append), there, ann),
        )


def test_a_bot_is_given_the_same_games(both):
    (_, here, _), (_, there, _) = both
    assert len(here.games) >= 33
    assert here.games == there.games
    assert len(here.endings) >= 3
    assert sorted(comparable(here.endings), key=str) == sorted(comparable(there.endings), key=str)


def test_the_match_and_its_standings_are_the_same(both):
    (local, _, _), (remote, _, _) = both
    local, remote = comparable(local), comparable(remote)
    for here, there in zip(local.pop("standings"), remote.pop("standings"), strict=True):
        assert here.pop("margin_ci95") == pytest.approx(there.pop("margin_ci95"))
        assert here == pytest.approx(there)
    assert local == remote


def test_the_exports_are_the_same(both, tmp_path):
    (_, _, records), (remote, _, ann) = both
    assert comparable(records) == comparable(list(ann.matches.records(remote)))
    with ExportWriter(tmp_path) as writer:
        for record in records:
            writer.add(record)
    for file, format in (("games.csv", "csv"), ("hands.csv", "hands")):
        ours, theirs = (tmp_path / file).read_text().splitlines(), ann.matches.csv(remote, format)
        assert comparable(list(csv.DictReader(ours))) == comparable(list(csv.DictReader(theirs)))


@pytest.mark.parametrize(("plays", "bids"), [([], [1, 1, None, None]), (["KH", "2D"], [1, 1, 0, 0])])
def test_the_advice_is_the_same(server, plays, bids):
    position = {"size": 3, "dealer": 3, "turn_up": "4S", "cards": ["AH", "3H", "9S"]}
    position |= {"plays": plays, "bids": bids}
    with Client(server.url) as anyone:
        for level in ({}, {"level": "Easy"}):
            assert sim.advice(sim.game_at(**position), **level) == anyone.advice.on_position(
                **position, **level
            )
