from datetime import timedelta

from ohhell.store import pruning
from tests.support import run_ohhell
from tests.support.api import BOT, OPEN, PLAYER
from tests.support.matches import Match


def ohhell(api, *arguments):
    result = run_ohhell(*arguments, env={"DATABASE_URL": api.ctx.settings.database_url})
    return result.returncode, result.stdout + result.stderr


def exists(table):
    return table.api.send("GET", table.path).is_success


def abandoned_game(api):
    table = api.new_game(seats=[PLAYER, OPEN, BOT, BOT])
    table.send(0, "DELETE", "seats/0")
    return table


def test_prune_deletes_abandoned_games_and_idle_ones_only_when_told(api):
    now = api.ctx.now()
    api.set_time(now - timedelta(days=31))
    idle, finished, match = api.new_daily(), api.new_game(seats=[BOT] * 4), Match(api, boards=1)
    match.turns()
    api.set_time(now)
    tables = [abandoned_game(api), idle, finished, api.new_game()]
    assert ohhell(api, "prune", "--dry-run", "--idle-days", "30") == (0, "Would delete 2 games.\n")
    assert ohhell(api, "prune") == (0, "Deleted 1 game.\n")
    assert [exists(table) for table in tables] == [False, True, True, True]
    assert ohhell(api, "prune", "--idle-days", "30") == (0, "Deleted 1 game.\n")
    assert [exists(table) for table in tables] == [False, False, True, True]
    assert match.run()["status"] == "finished"


def test_prune_goes_through_every_batch(api, monkeypatch):
    monkeypatch.setattr(pruning, "BATCH", 2)
    tables = [abandoned_game(api) for _ in range(5)]
    assert pruning.prune(api.ctx.db, None, dry_run=False) == 5
    assert not any(map(exists, tables))


def test_a_pruned_rematch_can_be_asked_for_again(api):
    table = api.new_game(seats=[PLAYER, PLAYER, BOT, BOT], rules={"hand_sizes": [1]})
    table.play()
    api.delete(table.send(0, "POST", "rematch").headers["Location"] + "/seats/0", table.tokens[0])
    pruning.prune(api.ctx.db, None, dry_run=False)
    assert (table.view()["rematch_id"], table.send(1, "POST", "rematch").status_code) == (None, 201)


def test_hide_takes_a_name_off_the_leaderboard_and_keeps_the_score(api):
    table = api.new_daily(name="Rude Word")
    score = table.play()["scores"][0]

    def row():
        (only,) = api.get(f"/v1/daily/{table.created['daily']['date']}/leaderboard")["items"]
        return only["name"], only["score"]

    assert ohhell(api, "hide", "nobody") == (1, "ohhell: Nobody on a leaderboard is called 'nobody'.\n")
    assert ohhell(api, "hide", "rude word") == (0, "Hid the name of 1 player.\n")
    api.patch("/v1/players/me", {"name": "Ruder"}, table.tokens[0])
    assert row() == ("Anonymous", score)
    ohhell(api, "hide", "Ruder", "--undo")
    assert row() == ("Ruder", score)
