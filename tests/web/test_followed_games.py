"""An app's feed has all that a push or a chat needs."""

from itertools import pairwise

import pytest

from tests.support.api import BOT, OPEN, PLAYER, Table
from tests.support.apps import Backend

FEED = "/v1/apps/me/notices"
CHANNEL = {"channel": "#cards 🂡", "thread": [2**63, None, "\x00'"]}
ONE_HAND = {"hand_sizes": [1]}


@pytest.fixture
def chat(api):
    chat = Backend(api)
    chat.cursor = chat.get(FEED)["next"]
    return chat


def changes(chat):
    return [each for each in chat.get(FEED, cursor=chat.cursor)["items"] if each["type"] == "game_changed"]


def test_a_notice_has_what_a_push_needs(api, chat):
    game = chat.user("ann").new_game(first_dealer=3, turn_seconds=60, metadata=CHANNEL).created
    *_, notice = chat.get(FEED, cursor=chat.cursor)["items"]
    assert (notice["type"], notice["app_user"], notice["metadata"]) == ("your_turn", "ann", CHANNEL)
    assert notice["deadline"] == game["deadline"] is not None
    assert (game["metadata"], changes(chat)) == (CHANNEL, [])


def test_each_write_is_reported_once_whoever_made_it(api, chat):
    table = chat.new_game(
        rules=ONE_HAND, seats=[PLAYER, OPEN, BOT], first_dealer=2, turn_seconds=60, follow=True
    )
    table.api = api  # from here on there is no key
    versions = [1, table.sit(api.new_player())["version"], table.move(0, bid=0).json()["version"]]
    table.move(0, bid=0, version=versions[1])  # a repeat writes nothing
    api.pass_time(seconds=61)
    api.work()  # the clock moves for seat 1
    versions.append(table.view()["version"])
    assert [(each["since"], each["version"]) for each in changes(chat)] == list(pairwise([0, *versions]))
    assert {(each["game_id"], each["player_id"], each["app_user"]) for each in changes(chat)} == {
        (table.id, "", None)
    }


@pytest.mark.parametrize("seats", [[PLAYER, BOT], [BOT, BOT]])
def test_a_game_with_one_player_or_none_is_reported_to_its_end(chat, seats):
    last = chat.new_game(rules=ONE_HAND, seats=seats, follow=True).play()
    assert (last["status"], last["version"]) == ("finished", changes(chat)[-1]["version"])


def test_a_rematch_keeps_the_metadata_and_is_followed(api, chat):
    table = chat.new_game(rules=ONE_HAND, metadata=CHANNEL, follow=True)
    table.play()
    again = Table(chat, api.post(f"{table.path}/rematch", token=table.tokens[0]))
    assert (again.created["metadata"], again.view()["metadata"]) == (None, CHANNEL)
    assert (changes(chat)[-1]["game_id"], changes(chat)[-1]["metadata"]) == (again.id, CHANNEL)


def test_an_undo_keeps_them_too_but_another_try_at_a_finished_game_does_not(chat):
    ann = chat.user("ann")
    practice = ann.new_game(rules=ONE_HAND, practice=True, metadata=CHANNEL, follow=True)
    undone = ann.post(f"{practice.path}/practice")
    assert [(each["game_id"], each["since"], each["metadata"]) for each in changes(chat)[1:]] == [
        (practice.id, practice.created["version"], CHANNEL),
        (undone["id"], 0, CHANNEL),
    ]
    finished = ann.new_game(rules=ONE_HAND, metadata=CHANNEL, follow=True)
    finished.play()
    assert ann.post(f"{finished.path}/practice")["metadata"] is None
    assert changes(chat)[-1]["game_id"] == finished.id


def test_a_change_wakes_the_feed(chat, monkeypatch):
    woken = []
    monkeypatch.setattr(chat.ctx.db, "_notify", woken.extend)
    chat.new_game(seats=[BOT, BOT], follow=True)
    assert chat.registered.id in woken


@pytest.mark.parametrize(
    ("metadata", "code"),
    [
        ('"#cards"', "wrong_type"),
        (f'{{"a": "{"é" * 509}"}}', "wrong_length"),
        (f'{{"a": {2**64}}}', "invalid_value"),
        ('{"a": 1e999}', "invalid_value"),
        (r'{"a": "\ud800"}', "invalid_value"),
    ],
)
def test_metadata_that_could_not_be_given_back_is_refused(chat, metadata, code):
    (error,) = chat.send("POST", "/v1/games", content=f'{{"metadata": {metadata}}}').json()["errors"]
    assert (error["field"], error["code"]) == ("metadata", code)


@pytest.mark.parametrize("metadata", [{}, {"a": "é" * 508}])
def test_the_least_and_the_most_metadata_come_back(chat, metadata):
    assert chat.new_game(metadata=metadata).view()["metadata"] == metadata


@pytest.mark.parametrize("body", [{"metadata": {}}, {"follow": True}])
def test_both_need_a_key(api, body):
    assert [error["field"] for error in api.send("POST", "/v1/games", body).json()["errors"]] == list(body)
