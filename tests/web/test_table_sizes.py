"""The smallest table and the largest, in every kind of game."""

import pytest

from tests.support.api import BOT, OPEN, PLAYER, QUICK, Api, occupants, position_in
from tests.support.arenas import Arena
from tests.support.matches import Match
from tests.support.processes import Server

both_ends = pytest.mark.parametrize("players", [2, 10])


@both_ends
def test_a_game_with_a_player_in_the_last_seat_is_advised_played_and_reviewed(api, players):
    last = players - 1
    table = api.new_game(rules={"hand_sizes": [3, 2]}, seats=[BOT] * last + [PLAYER], level="hard")
    game = table.view(last)
    advice = api.post("/v1/advice", position_in(game))
    assert sorted(option["move"]["bid"] for option in advice["options"]) == game["you"]["legal_bids"]
    game = table.play()
    assert (game["status"], len(game["scores"])) == ("finished", players)
    assert len({seat["name"] for seat in game["seats"]}) == players
    assert table.send(last, "GET", "review").is_success
    moves = api.get(f"{table.path}/record")["moves"]
    assert [move["by"] for move in moves if move["seat"] == last] == ["player"] * 7


def test_two_can_share_the_whole_pack(api):
    table = api.new_game(rules={"hand_sizes": [26]}, seats=[PLAYER, {"level": "hard"}], first_dealer=1)
    assert table.view(0)["you"]["legal_bids"] == list(range(27))
    assert table.move(0, bid=26).is_success
    game = table.play()
    assert (game["status"], game["hand"]["bids"][0], game["hand"]["trump"]) == ("finished", 26, None)


@both_ends
def test_a_match_plays_each_board_once_from_every_seat(api, players):
    match = Match(api, entrants=[BOT] * (players - 1) + [PLAYER], boards=2).run()
    assert (match["status"], match["games_done"]) == ("finished", 2 * players)
    assert sum(row["win_rate"] for row in match["standings"]) == pytest.approx(1, abs=0.001)
    assert sum(row["margin"] for row in match["standings"]) == pytest.approx(0, abs=0.01)


@both_ends
def test_an_arena_fills_its_tables_and_rates_its_entrants(api, players):
    arena = Arena(api, rules={"players": players, "hand_sizes": [2, 1]})
    arena.play([arena.enter("Ann"), arena.enter("Ben")], games=6)
    assert {len(game["seats"]) for game in arena.games()} == {players}
    assert None not in (arena.standing("Ann")["rating"], arena.standing("Ben")["rating"])


@pytest.mark.slow
def test_a_game_of_ten_with_players_in_the_last_seats_survives_a_restart(new_database):
    with Server(new_database()) as server, Api(server.url) as api:
        table = api.new_game(rules=QUICK, seats=[BOT] * 7 + [PLAYER, PLAYER, OPEN])
        table.sit(api.new_player("Last"))
        table.play(until=lambda game: game["hand"]["number"] == 2 and game["hand"]["tricks"])
        before = [table.view(seat) for seat in (7, 8, 9)], table.events(limit=1000)
        server.restart()
        assert ([table.view(seat) for seat in (7, 8, 9)], table.events(limit=1000)) == before
        game = table.play()
        assert (game["status"], occupants(game)) == ("finished", occupants(before[0][0]))
        assert [seat["kind"] for seat in game["seats"][7:]] == ["player"] * 3
