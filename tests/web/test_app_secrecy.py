"""No app can read or change another's players, ids or metadata, and no player can read their own app's."""

import pytest

from tests.support.api import BOT, OPEN, PLAYER, InProcess, refusal
from tests.support.apps import Backend
from tests.support.contract import operations
from tests.support.dailies import rank

SECRET = "chat's secret"  # it is in the app's id for its user, and in its metadata
ME, MINE = "/v1/players/me", "/v1/apps/me/players/me"
GAME = {"rules": {"hand_sizes": [1]}, "metadata": {"channel": SECRET}, "follow": True}


@pytest.fixture
def chat(api):
    return Backend(api)


@pytest.fixture
def store(api):
    return Backend(api, "Store")


def with_token(api, token, app=None):
    caller = InProcess(api.app)
    caller.http.headers.update({"Authorization": f"Bearer {token}"} | ({"X-App-Key": app.key} if app else {}))
    return caller


def ask_every_route(caller, player_id, **ids):
    """Reads come first, and then writes, except those that would end the caller's own player."""
    cursor = f"0.{int(caller.ctx.now().timestamp())}"
    routes = sorted((method != "GET", method, path) for method, path, _ in operations().values())
    for _, method, path in routes:
        if (method, path) != ("DELETE", ME):
            its_id = ids.get(path.split("/")[2] if "{id}" in path else None)
            url = path.format(id=its_id, player_id=player_id, seat=0, date="today")
            body = {"wait": 0} if path.endswith("turns") else None
            yield caller.send(method, url, body, cursor=cursor if path.endswith("notices") else None)


@pytest.mark.parametrize(
    "viewer", ["nobody", "our player", "another app", "its user", "its key and our player's token"]
)
def test_no_route_shows_an_apps_ids_or_metadata_without_its_key(api, chat, store, viewer):
    ann, bo = chat.user(SECRET), store.user("bo")
    token, player_id = ann.post(f"{ME}/tokens")["token"], ann.get(ME)["id"]
    rank(api, [50], api.ctx.now().date(), token)
    table = ann.new_game(seats=[PLAYER, OPEN, BOT], **GAME)
    table.api, table.tokens[0] = api, token
    table.sit(bo.post(f"{ME}/tokens")["token"])
    table.play()
    ann.new_game(seats=[PLAYER, OPEN, BOT], **GAME)
    ids = {"games": table.id, **{kind: ann.post(f"/v1/{kind}")["id"] for kind in ("matches", "arenas")}}
    ann.post(f"/v1/arenas/{ids['arenas']}/entrants")
    caller = {
        "nobody": api,
        "our player": with_token(api, token),
        "another app": store,
        "its user": bo,
        "its key and our player's token": with_token(api, token, store),
    }[viewer]
    assert [
        each.request.url.path for each in ask_every_route(caller, player_id, **ids) if SECRET in each.text
    ] == []
    shown = {each.request.url.path for each in ask_every_route(chat, player_id, **ids) if SECRET in each.text}
    assert shown == {table.path, "/v1/apps/me/notices", f"/v1/apps/me/players/{player_id}"}


def test_an_app_reaches_no_player_but_its_own(api, chat, store):
    ann, outsider = chat.user("ann"), api.post("/v1/players")
    before = ann.get(MINE), api.get(ME, outsider["token"])
    change = {"app_user": "mine now", "name": "Rude", "name_locked": True, "banned": True}
    for player_id in (before[0]["id"], outsider["id"], "a" * 24):
        for method, body in (("GET", None), ("PATCH", change), ("DELETE", None)):
            path = f"/v1/apps/me/players/{player_id}"
            answer = store.send(method, path, body)
            assert (answer.status_code, answer.json()["detail"]) == (
                404,
                f"This app has no player {player_id}.",
            )
            assert refusal(api.send(method, path, body, outsider["token"])) == (401, "invalid_app_key")
    store.user("ann").patch(MINE, {"banned": True})  # the same id, in another app, is another player
    assert (ann.get(MINE), api.get(ME, outsider["token"])) == before


def test_a_token_of_another_apps_player_does_not_make_them_ours(api, chat, store):
    token = chat.user("ann").post(f"{ME}/tokens")["token"]
    assert with_token(api, token, store).send("PATCH", MINE, {"banned": True}).status_code == 422


def test_only_the_app_that_follows_a_game_hears_of_its_changes(api, chat, store):
    bo = store.user("bo")
    feeds = [(store, "/v1/apps/me/notices"), (bo, f"{ME}/notices")]
    cursors = [reader.get(path)["next"] for reader, path in feeds]
    bo.post(f"{chat.new_game(seats=[PLAYER, OPEN, BOT], first_dealer=2, **GAME).path}/seats")
    for (reader, path), cursor in zip(feeds, cursors, strict=True):
        assert [each["type"] for each in reader.get(path, cursor=cursor)["items"]] == ["game_started"]
