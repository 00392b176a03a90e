"""The rules a second time, sharing no code with the engine but the deal, which has its own vectors."""

from ohhell.game.deal import deal

RANKS = "23456789TJQKA"


def check_game(turns, game):
    """Every move was legal and made by the right seat, every card was played once, and the scores add up."""
    rules, turns = game.rules, iter(turns)
    totals = [0] * rules.players
    for number, size in enumerate(rules.hand_sizes, start=1):
        dealt = deal(rules, game.seed, game.first_dealer, number)
        held = [set(cards) for cards in dealt.cards]
        assert [len(cards) for cards in held] == [size] * rules.players
        assert len(set().union(*held) - {dealt.turn_up}) == size * rules.players
        leader = (game.first_dealer + number) % rules.players

        bids = _check_bids(rules, size, leader, turns)
        won, played = [0] * rules.players, []
        for _ in range(size):
            leader = _check_trick(rules, dealt.trump, leader, held, played, turns)
            won[leader] += 1
        assert not any(held)
        for seat in range(rules.players):
            totals[seat] += _points(rules.scoring, bids[seat], won[seat], size)
        if rules.target_score and any(total >= rules.target_score for total in totals):
            break
    assert next(turns, None) is None
    assert (game.is_over, game.hand.number) == (True, number)
    assert list(game.scores) == totals


def _round_from(rules, first):
    return [*range(first, rules.players), *range(first)]


def _check_bids(rules, size, first, turns):
    bids = {}
    for seat in _round_from(rules, first):
        position, bid = next(turns)
        hooked = rules.hook and not size < rules.hook_min_size and len(bids) == rules.players - 1
        legal = [n for n in range(size + 1) if not (hooked and n + sum(bids.values()) == size)]
        assert (position.seat, position.legal_moves) == (seat, legal)
        assert bid in legal
        bids[seat] = bid
    return bids


def _check_trick(rules, trump, leader, held, played, turns):
    led, strengths = None, {}
    for seat in _round_from(rules, leader):
        position, card = next(turns)
        legal = {card for card in held[seat] if card[1] == led}
        if led and rules.must_trump and not legal:
            legal = {card for card in held[seat] if card[1] == trump}
        if not led and rules.break_trumps and trump not in [card[1] for card in played]:
            legal = {card for card in held[seat] if card[1] != trump}
        legal = legal or held[seat]
        assert (position.seat, set(position.cards), set(position.legal_moves)) == (seat, held[seat], legal)
        assert card in legal
        held[seat].remove(card)
        played.append(card)
        led = led or card[1]
        strengths[seat] = card[1] == trump, card[1] == led, RANKS.index(card[0])
    return max(strengths, key=strengths.get)


def _points(scoring, bid, won, size):
    if bid == won == 0:
        bonus = scoring.zero_bonus if isinstance(scoring.zero_bonus, int) else scoring.bonus
        return bonus + size * scoring.zero_per_card
    if bid == won:
        return scoring.bonus + scoring.per_bid * bid ** (2 if scoring.squared else 1)
    plain = {"zero": 0, "tricks": won, "difference": min(bid - won, won - bid)}[scoring.miss]
    return plain * scoring.miss_factor - scoring.miss_penalty
