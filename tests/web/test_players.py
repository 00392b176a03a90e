import re

from tests.support.api import BOT, OPEN, PLAYER, refusal

ME = "/v1/players/me"


def test_a_player_with_no_name_is_a_guest_with_no_record(api):
    me = api.get(ME, api.post("/v1/players")["token"])
    assert re.fullmatch(r"Guest \d{4}", me["name"])
    assert [me[name] for name in ("games", "wins", "exact_rate", "daily_streak")] == [0, 0, None, 0]


def test_a_token_is_stored_only_as_a_hash(api):
    token = api.new_player()
    ((row,),) = api.ctx.db.run("SELECT players::text FROM players")
    assert token not in row
    assert token.encode().hex() not in row


def test_a_name_stays_text_and_a_new_one_shows_at_every_table(api):
    table, name = api.new_game(), "'); DROP TABLE games;-- <b>{a,\"\\}%s 🂡"
    assert api.patch(ME, {"name": f" {name} "}, table.tokens[0])["name"] == name
    assert table.view()["seats"][0]["name"] == name
    assert api.new_game(seats=[PLAYER, BOT | {"name": name}, BOT, BOT]).view()["seats"][1]["name"] == name


def test_statistics_count_finished_games(api):
    token = api.new_player()
    tables = [api.new_game(token, level="random", seed=seed) for seed in range(5)]
    games = [table.play() for table in tables[:4]]
    rows = [row for table in tables[:4] for row in api.get(f"{table.path}/scorepad")["hands"]]
    me = api.get(ME, token)
    assert (me["games"], me["wins"]) == (4, sum(0 in game["winners"] for game in games))
    assert me["exact_rate"] == sum(row["bids"][0] == row["tricks_won"][0] for row in rows) / 20


def test_my_games_are_newest_first_by_status_and_in_pages(api):
    token = api.new_player()
    finished, mine = api.new_game(token), api.new_game(token)
    theirs = api.new_game(token, seats=[PLAYER] * 4, first_dealer=0)
    waiting = api.new_game(token, seats=[PLAYER, OPEN, BOT, BOT])
    finished.play()

    def listed(**query):
        return [(game["id"], game["your_turn"]) for game in api.get(f"{ME}/games", token, **query)["items"]]

    everything = [(waiting.id, False), (theirs.id, False), (mine.id, True), (finished.id, False)]
    assert listed() == listed(status="") == everything
    assert listed(status="Bidding, playing") == listed(status=["bidding", "playing"]) == everything[1:3]
    assert listed(cursor=api.get(f"{ME}/games", token, limit=3)["next"]) == everything[3:]
    assert api.get(f"{ME}/games", token, limit=4)["next"] is None


def test_a_forgotten_player_leaves_no_name_and_no_table_stuck(api):
    token = api.new_player("Secret")
    playing = api.new_game(token, seats=[PLAYER, PLAYER, BOT, BOT], first_dealer=3)
    waiting = api.new_game(seats=[PLAYER, OPEN, OPEN, BOT])
    waiting.sit(token)
    api.new_daily(token).play()
    api.delete(ME, token)
    api.work()
    assert refusal(api.send("GET", ME, token=token)) == (401, "invalid_token")
    assert waiting.view()["seats"][1]["kind"] == "open"
    assert playing.play()["seats"][0] == {
        "kind": "player",
        "name": "Former player",
        "level": None,
        "autoplay": True,
    }
    assert "Secret" not in str([waiting.events(), api.ctx.db.run("SELECT games::text FROM games")])
    assert api.get("/v1/daily/today/leaderboard")["total"] == 0
