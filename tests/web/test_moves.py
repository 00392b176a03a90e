import pytest

from tests.support.api import BOT, OPEN, PLAYER, QUICK, first_legal_move, refusal


@pytest.fixture
def table(api):
    """Four players, and seat 0 to bid first."""
    return api.new_game(seats=[PLAYER] * 4, first_dealer=3, seed="river", rules=QUICK | {"must_trump": True})


def some_card_is_illegal(game):
    return 0 < len(game["you"]["legal_cards"]) < len(game["you"]["cards"])


def test_an_illegal_bid_is_refused_by_name_and_changes_nothing(table):
    for seat in range(3):
        table.move(seat, bid=1)
    before = table.view(3)
    assert refusal(table.move(3, bid=2)) == (409, "barred_bid")
    assert refusal(table.move(3, bid=6)) == (409, "bid_out_of_range")
    assert refusal(table.move(3, card=before["you"]["cards"][0])) == (409, "wrong_phase")
    assert refusal(table.move(0, bid=1)) == (409, "not_your_turn")
    assert table.view(3) == before


@pytest.mark.slow
def test_an_illegal_card_is_refused_with_the_cards_that_would_do(table):
    codes = set()

    def try_an_illegal_card_first(game):
        if some_card_is_illegal(game):
            you = game["you"]
            illegal = next(card for card in you["cards"] if card not in you["legal_cards"])
            problem = table.move(you["seat"], card=illegal).json()
            assert problem["detail"].endswith(f": {', '.join(you['legal_cards'])}.")
            assert refusal(table.move(you["seat"], card=game["hand"]["turn_up"])) == (409, "card_not_held")
            assert refusal(table.move(you["seat"], bid=0)) == (409, "wrong_phase")
            codes.add(problem["code"])
        return first_legal_move(game)

    table.play(choose=try_an_illegal_card_first)
    assert codes == {"must_follow_suit", "must_trump"}
    assert refusal(table.move(0, bid=0)) == (409, "game_over")


def test_no_move_is_made_before_the_table_is_full(api):
    assert refusal(api.new_game(seats=[PLAYER, OPEN, BOT, BOT]).move(0, bid=0)) == (409, "wrong_phase")


def test_a_move_sent_again_is_made_once_and_answered_with_the_events_since(table):
    first = table.move(0, bid=1, version=1).json()
    assert table.move(0, bid=1, version=1).json() == first
    later = table.move(1, bid=2).json()
    again = table.move(0, bid=1, version=1).json()
    assert (again["version"], again["events"]) == (3, first["events"] + later["events"])


def test_every_move_of_a_game_can_be_sent_again_with_the_same_answer(api):
    table = api.new_game()
    game = table.view(0)
    while game["status"] != "finished":
        move = first_legal_move(game) | {"version": game["version"]}
        game = table.move(0, **move).json()
        assert table.move(0, **move).json() == game


def test_another_move_at_that_version_is_stale(table):
    table.move(0, bid=1, version=1)
    assert refusal(table.move(0, bid=2, version=1)) == (409, "stale_version")
    assert refusal(table.move(1, bid=1, version=1)) == (409, "stale_version")
    assert refusal(table.move(1, bid=1, version=9)) == (409, "stale_version")


def test_a_change_of_seats_makes_no_move_stale(table):
    table.send(2, "PATCH", "seats/2", {"autoplay": True})
    assert table.move(0, bid=1, version=1).json()["version"] == 3
    assert table.move(0, bid=1, version=1).json()["version"] == 3


def test_without_auto_bots_they_wait_for_bot_turns(api):
    table = api.new_game(auto_bots=False, first_dealer=0)
    api.work()
    assert table.view()["turn"] == 1
    one = table.send(0, "POST", "bot-turns", {"max_moves": 1, "version": 1}).json()
    assert [(event["seat"], event["by"]) for event in one["events"]] == [(1, "bot")]
    assert table.send(0, "POST", "bot-turns", {"max_moves": 1, "version": 1}).json() == one
    assert table.send(0, "POST", "bot-turns").json()["turn"] == 0
    assert table.send(0, "POST", "bot-turns").json()["events"] == []


def test_bot_turns_are_stale_once_a_player_has_moved(api):
    table = api.new_game(auto_bots=False, first_dealer=3)
    table.move(0, bid=0)
    assert refusal(table.send(0, "POST", "bot-turns", {"version": 1})) == (409, "stale_version")


def test_bot_turns_need_a_seat_unless_the_bots_are_alone(api):
    path = f"{api.new_game(auto_bots=False).path}/bot-turns"
    assert refusal(api.send("POST", path)) == (401, "token_required")
    assert refusal(api.send("POST", path, token=api.new_player())) == (403, "not_seated")
    alone = api.new_game(auto_bots=False, seats=[BOT] * 4)
    assert api.post(f"{alone.path}/bot-turns", {"max_moves": 4})["status"] == "playing"


def test_an_expert_moves_later_from_the_worker(api):
    table = api.new_game(level="expert", rules={"hand_sizes": [2]}, first_dealer=3)
    assert table.move(0, bid=0).json()["turn"] == 1
    api.work()
    assert (table.view()["turn"], table.view()["status"]) == (0, "playing")


@pytest.mark.parametrize("level", ["random", "hard"])
def test_a_seed_and_the_same_moves_give_the_same_game(api, level):
    first, second = (api.new_game(level=level, seed="river") for _ in range(2))
    assert first.play()["scores"] == second.play()["scores"]
    assert first.events() == second.events()
