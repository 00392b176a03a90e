import csv
import time

import pytest
from msgspec import structs

from ohhell.client import BotError, Client, Standing, batched
from ohhell.client import matches as module
from tests.client.plain import TINY, first_legal

SAME = {"rules": TINY, "boards": 3, "seed": "same", "level": "easy"}


def figures(match):
    return [structs.replace(standing, name=None, player_id=None) for standing in match.standings]


@pytest.fixture(scope="module")
def undisturbed(server):
    with Client(server.url) as client:
        return client.matches.play(client.matches.create(**SAME), first_legal)


def test_a_match_is_played_to_its_end_and_exported(ann, undisturbed):
    assert (undisturbed.status, undisturbed.games_done, undisturbed.you) == ("finished", 12, 0)
    records, rows = list(ann.matches.records(undisturbed)), list(csv.DictReader(ann.matches.csv(undisturbed)))
    assert (len(records), len(rows)) == (12, 48)
    assert sum(sum(record.scores) for record in records) == sum(int(row["score"]) for row in rows)


def test_a_batched_bot_is_given_many_games_and_scores_the_same(ann, undisturbed):
    sizes = []

    @batched
    def bot(games):
        sizes.append(len(games))
        moves = [first_legal(game) for game in games]
        games.clear()  # the list is its own
        return moves

    assert figures(ann.matches.play(ann.matches.create(**SAME), bot)) == figures(undisturbed)
    assert max(sizes) == 12


def test_a_bad_network_changes_nothing(remote, proxy, undisturbed):
    match = remote.matches.create(**SAME)
    proxy.spoil_every(2)
    assert figures(remote.matches.play(match, first_legal)) == figures(undisturbed)
    assert proxy.has_dealt_every_fault


def test_a_mended_bot_carries_on(ann, undisturbed):
    match = ann.matches.create(**SAME)
    with pytest.raises(BotError, match="raised IndexError") as failed:
        ann.matches.play(match, lambda game: game.you.legal_bids[0])
    assert isinstance(failed.value.__cause__, IndexError)
    assert failed.value.game.status == "playing"
    assert figures(ann.matches.play(match, first_legal)) == figures(undisturbed)


@pytest.mark.parametrize(
    ("bot", "fault"),
    [
        (lambda game: 9, "bid 9, which was refused"),
        (lambda game: -1, "bid -1, which was refused"),
        (lambda game: "ace", "played ace, which was refused"),
        (lambda game: game.you.cards[0], "which was refused"),
        (lambda game: None, "gave no move.*not None"),
        (batched(lambda games: []), "a move for each game, but gave a list of 0"),
        (batched(lambda games: 1), "a move for each game, but gave 1"),
        (batched(lambda games: (1 / 0 for _ in games)), "raised ZeroDivisionError.* on a batch of 1"),
    ],
)
def test_a_bots_fault_is_named_with_its_position(ann, bot, fault):
    match = ann.matches.create(rules=TINY, boards=1)
    with pytest.raises(BotError, match=fault) as failed:
        ann.matches.play(match, bot)
    assert f"Your cards    {' '.join(failed.value.game.you.cards)}" in str(failed.value)
    assert ann.matches.stop(match).status == "stopped"


def test_a_stranger_enters_and_the_creator_waits(ann, ben):
    match = ann.matches.create(rules=TINY, boards=2, entrants=["easy", "easy", "open", "random"])
    assert ben.matches.enter(match.id, 2).you == 2
    assert ben.matches.play(match.id, first_legal).standings == ann.matches.wait(match).standings


def test_the_loop_can_be_run_by_hand(ann):
    match = ann.matches.create(rules=TINY, boards=1)
    first, second = ann.matches.turns(match, limit=2).turns
    answer = ann.matches.turns(match, [(first, first_legal(first)), (second, 9)], limit=0, wait=0)
    assert [result.code for result in answer.results] == [None, "bid_out_of_range"]
    assert (answer.turns, answer.done) == ([], False)
    ann.matches.stop(match)


def test_a_slow_bot_takes_no_more_turns_than_its_clock_allows(ann, monkeypatch):
    now, sizes = [0.0], []
    monkeypatch.setattr(
        module, "time", type("Clock", (), {"perf_counter": lambda: now[0], "sleep": time.sleep})
    )

    @batched
    def a_second_a_move(games):
        now[0] += len(games)
        sizes.append(len(games))
        return map(first_legal, games)

    ann.matches.play(
        ann.matches.create(rules={"hand_sizes": [1]}, boards=3, turn_seconds=12), a_second_a_move
    )
    assert max(sizes) == 3


@pytest.mark.parametrize(
    ("interval", "verdict"),
    [([0.1, 2], "ahead"), ([-2, -0.1], "behind")]
    + [(interval, "too close to call") for interval in ([-0.1, 2], [-2, 0.1], [0, 0], None)],
)
def test_a_verdict_needs_the_whole_interval(interval, verdict):
    assert Standing("player", "Ann", None, 5.0, 1.0, interval, 0.5, 0.5, 0).verdict == verdict
