"""Who will take the trick on the table."""

from ohhell.bots.medium.chance import CERTAIN, Chance, holds_none
from ohhell.bots.medium.tracker import CardTracker, Rival
from ohhell.game.cards import SUIT_OF, Card, Suit
from ohhell.game.trick import winning_card


def trick_outcome(tracker: CardTracker, card: Card) -> tuple[Chance, int]:
    """The chance that `card` takes the trick, and what we can expect from its going to a rival."""
    on_table = (*tracker.hand.on_table, card)
    best = winning_card(on_table, tracker.hand.trump)
    still_to_play = tracker.rivals[: tracker.hand.rules.players - len(on_table)]

    stands, threats, value_to_us, ruled_out = CERTAIN, 0, 0, 0
    for rival in still_to_play:
        threat = _overtakes(tracker, rival, SUIT_OF[on_table[0]], best, ruled_out)
        stands = stands * (CERTAIN - threat) // CERTAIN
        threats += threat
        value_to_us += threat * rival.value_to_us
        ruled_out += rival.held
    # If the best card so far falls, the trick is shared out by how likely each rival was to beat it.
    value_to_us = (CERTAIN - stands) * value_to_us // (threats * CERTAIN) if threats else 0

    if best == card:
        return stands, value_to_us
    winning = tracker.rivals[len(still_to_play) + on_table.index(best)]
    return 0, value_to_us + stands * winning.value_to_us // CERTAIN


def _overtakes(tracker: CardTracker, rival: Rival, led: Suit, best: Card, ruled_out: int) -> Chance:
    """That `rival` beats `best`, by choice or for want of any other card.

    It matters only if the rivals before it did not, so their `ruled_out` cards are taken to be lower.
    """
    trump, must_trump = tracker.hand.trump, tracker.hand.rules.must_trump
    followers = rival.may_hold[led]
    trumps = 0 if led == trump else rival.may_hold[trump]
    higher = tracker.unseen_above(best) if rival.may_hold[SUIT_OF[best]] else 0
    if SUIT_OF[best] == led:
        can_ruff = rival.holds_instead(followers, trumps)
        must_ruff = can_ruff if must_trump else rival.holds_none(rival.pool - trumps)
        can = min(CERTAIN, CERTAIN - holds_none(higher, rival.held, rival.pool - ruled_out) + can_ruff)
        must = rival.holds_instead(followers - higher, higher) + must_ruff
    else:
        can = rival.holds_instead(followers, higher)
        if must_trump:
            must = rival.holds_instead(followers + trumps - higher, higher)
        else:
            must = rival.holds_none(rival.pool - higher)
    return min(CERTAIN, must + rival.takes * (can - must) // CERTAIN)
