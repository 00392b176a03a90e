"""A long-poll whose credentials end while it waits gives nothing away."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from ohhell.store import apps
from tests.support import wait_until
from tests.support.api import BOT, OPEN, PLAYER, refusal
from tests.support.apps import Backend

ME, MINE = "/v1/players/me", "/v1/apps/me/players/me"


def game(api, token):
    table = api.new_game(token, seats=[PLAYER, OPEN, BOT])
    return ("GET", f"{table.path}?wait=25", None), lambda: table.sit(api.new_player())


def feed(api, token):
    table = api.new_game(token, seats=[PLAYER, PLAYER], rules={"hand_sizes": [1]})
    table.play()
    return ("GET", f"{ME}/notices?wait=25", None), lambda: table.send(1, "POST", "rematch")


def turns(api, token):
    match = api.post("/v1/matches", {"entrants": [OPEN, OPEN, BOT], "boards": 1})
    path = f"/v1/matches/{match['id']}"
    api.post(f"{path}/entrants", token=token)
    return ("POST", f"{path}/turns", {"wait": 25}), lambda: api.delete(path, match["creator_token"])


ENDINGS = {
    "invalid_token": lambda chat: chat.user("ann").delete(f"{ME}/tokens"),
    "banned": lambda chat: chat.user("ann").patch(MINE, {"banned": True}),
    "invalid_app_key": lambda chat: apps.revoke_keys(chat.ctx.db, chat.registered.id),
}


@pytest.mark.parametrize("code", ENDINGS)
@pytest.mark.parametrize("waiting_for", [game, feed, turns])
def test_it_is_refused_when_the_news_comes(api, waiting_for, code):
    chat = Backend(api)
    token = chat.user("ann").post(f"{ME}/tokens")["token"]
    request, bring_news = waiting_for(api, token)
    with ThreadPoolExecutor() as pool:
        answer = pool.submit(chat.send, *request, token)
        wait_until(lambda: any(each.seen is not None or waiting_for is turns for each in waiters(api)))
        ENDINGS[code](chat)
        if (waiting_for, code) != (game, "banned"):  # there the ban itself is the news
            bring_news()
        assert refusal(answer.result())[1] == code


def waiters(api):
    return [each for group in list(api.ctx.wakeups._waiters.values()) for each in list(group)]
