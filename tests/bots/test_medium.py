import ast
from datetime import date
from hashlib import sha256
from pathlib import Path

import pytest

from ohhell.bots import medium
from ohhell.game.deal import daily_seed
from ohhell.game.presets import JUDGEMENT, OH_HELL, PRESETS, ROMANIAN_WHIST
from ohhell.game.rules import Miss
from ohhell.game.trick import beats, winning_card
from tests.game.tables import describe, hand, holding, play

GOLDEN_DAILY = Path(__file__).parents[1] / "data/medium-1-daily.txt"
FROZEN = "Medium is the Daily's opponent: a released version never changes a move."


def written_out(turns):
    """A line a hand: the bids, then the cards, in the order made."""
    hands = {}
    for position, move in turns:
        hands.setdefault(position.hand.number, []).append(str(move))
    return "".join(" ".join(moves) + "\n" for moves in hands.values())


def with_a_wild_seat(position):
    """Seat 0 takes the bots where their own play never would."""
    if position.seat:
        return medium.choose(position)
    moves = position.legal_moves
    return moves[(position.hand.number + len(position.hand.played)) % len(moves)]


def test_version_1_plays_the_golden_daily_move_for_move():
    turns, game = play(OH_HELL.rules(), daily_seed(date(2026, 1, 1), ""), medium.choose)
    assert medium.VERSION == 1
    assert written_out(turns) == GOLDEN_DAILY.read_text(encoding="utf-8"), FROZEN
    assert game.scores == (187, 120, 132, 122)


def test_version_1_is_frozen_against_wild_play_and_at_other_tables():
    tables = [OH_HELL.rules()] * 12 + [OH_HELL.rules(scoring={"miss": miss}) for miss in Miss]
    tables += [preset.rules(players) for preset in (JUDGEMENT, ROMANIAN_WHIST) for players in (3, 4, 6)]
    games = (written_out(play(rules, str(seed), with_a_wild_seat)[0]) for seed, rules in enumerate(tables))
    assert sha256("".join(games).encode()).hexdigest()[:16] == "c93de53288e0ffdc", FROZEN


def test_it_reckons_in_whole_numbers_only():
    sources = list(Path(medium.__file__).parent.glob("*.py"))
    nodes = [node for source in sources for node in ast.walk(ast.parse(source.read_bytes()))]
    assert len(sources) > 1
    assert not [node for node in nodes if isinstance(node, ast.Div | ast.Import)]
    assert not [node for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, float)]
    borrowed = {
        name.name
        for node in nodes
        if isinstance(node, ast.ImportFrom)
        and not node.module.startswith(("ohhell.game", "ohhell.bots.medium", "typing", "collections"))
        for name in node.names
    }
    assert borrowed == {"bisect", "cache", "comb", "prod"}


def test_it_answers_the_same_whatever_the_scores_and_the_hands_number():
    for position, move in play(OH_HELL.rules(), "advice", medium.choose)[0]:
        assert medium.choose(describe(position)) == move


@pytest.mark.slow
def test_it_never_lets_a_trick_go_when_it_needs_all_the_rest():
    chances = 0
    for seed, preset in enumerate([*PRESETS.values()] * 3):
        for position, card in play(preset.rules(), str(seed), medium.choose)[0]:
            seen, seat = position.hand, position.seat
            if seen.on_table and seen.bids[seat] - seen.tricks_won[seat] == len(position.cards):
                best = winning_card(seen.on_table, seen.trump)
                wins = {legal: beats(legal, best, seen.trump) for legal in position.legal_cards}
                assert wins[card] == any(wins.values())
                chances += len(set(wins.values())) == 2
    assert chances > 5


# From here spades are trumps unless it says otherwise, and seat 0 bids and leads first.


@pytest.mark.parametrize(("gone", "kept"), [("AH", "KH"), ("AC", "KC")])
def test_it_knows_which_king_has_become_a_winner(gone, kept):
    first_trick = "3D", "4D", gone, "AD"  # seat 3 takes it, and has enough
    position = holding("KH KC", hand(3, 0, 0, 0, 1, *first_trick, turn_up=None))
    assert medium.choose(position) != kept  # so it leads the king that can still lose


@pytest.mark.parametrize(("led", "lead"), [("H", "AC"), ("C", "AH")])
def test_it_does_not_lead_a_winner_into_a_known_void(led, lead):
    first_trick = f"K{led}", "3D", f"4{led}", f"5{led}"
    assert medium.choose(holding("AH AC", hand(3, 2, 1, 0, 1, *first_trick))) == lead


def test_it_sheds_its_highest_loser_once_it_has_enough():
    assert medium.choose(holding("KH TH 3H", hand(3, 1, 0, 0, 0, "JH"))) == "TH"


def test_it_saves_a_bid_of_none_by_dropping_a_sure_trump_under_a_higher():
    assert medium.choose(holding("KS 3S", hand(2, 1, 0, 0, 0, "AS"))) == "KS"


def test_it_keeps_its_best_cards_when_it_needs_every_trick():
    assert medium.choose(holding("AH QH", hand(2, 0, 0, 1, 2, "9H", "4H", "JH"))) == "QH"


@pytest.mark.parametrize(("bid", "card"), [(1, "3H"), (3, "AH")])
def test_once_its_bid_is_lost_it_plays_to_spoil(bid, card):
    """Seat 0 is winning the trick: it is left with one too many, or kept from one that it needs."""
    two_tricks = "3D", "4D", "5D", "AD", "2C", "AC", "3C", "4C"  # one each to seats 3 and 0
    position = holding("AH 3H", hand(4, bid, 0, 0, 0, *two_tricks, "KH", "4H", "5H"))
    assert medium.choose(position) == card
