import re

from ohhell import sim


def test_a_description_has_the_rules_the_hand_and_the_legal_moves():
    game = sim.game_at(
        size=3, dealer=3, turn_up="4S", bids=[1, 1, 0, 0], plays="KH 2D 3H 5H 7C 8C", cards="AC 9S"
    )
    rules, state, question = sim.describe(game).split("\n\n")
    assert "The dealer may not make the bids add up" in rules
    assert "12 for a bid of 2, 13 for a bid of 3. A missed bid scores 0." in rules
    assert state.splitlines() == [
        "This hand has 3 tricks. Seat 3 dealt. Trumps are spades (4S was turned up, and is out of play).",
        "Seat 0: total 0, bid 1, has taken 1.",
        "Seat 1: total 0, bid 1, has taken 0.",
        "Seat 2 (you): total 0, bid 0, has taken 0.",
        "Seat 3: total 0, bid 0, has taken 0.",
        "Trick 1: seat 0 played KH, seat 1 played 2D, seat 2 played 3H, seat 3 played 5H. Seat 0 won.",
        "This trick: seat 0 played 7C, seat 1 played 8C.",
        "Your cards: 9S, AC.",
    ]
    assert question == "Your turn. Answer with one of your legal cards: AC."


def test_it_states_house_rules():
    scoring = {"miss": "difference", "miss_factor": 2, "miss_penalty": 3, "zero_per_card": 1}
    rules = sim.rules("romanian-whist", hook=False, break_trumps=True, target_score=50, scoring=scoring)
    said = sim.describe(sim.game_at(rules=rules, size=2, dealer=0, turn_up="9H", cards="AS KS"))
    for statement in (
        "32 cards, from 7 up",
        "must play a trump",
        "Trumps may not be led",
        "7 for a bid of 0, 6 for a bid of 1",
        "scores -2 for each trick over or under, minus 3.",
        "reaches 50",
        "legal bids: 0, 1, 2.",
    ):
        assert statement in said
    assert "dealer may not" not in said


def test_it_names_every_card_that_the_seat_has_seen_and_no_other():
    for position, _ in sim.decisions(sim.play(["random"] * 4, rules=sim.rules("quick"), seed=1)):
        assert set(sim.CARDS) - set(re.findall(r"\w+", sim.describe(position))) == set(position.unseen)
