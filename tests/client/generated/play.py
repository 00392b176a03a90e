"""Plays a whole game through the client that openapi-python-client generates: python play.py URL"""

import json
import sys

from oh_hell_client import AuthenticatedClient, Client
from oh_hell_client.api.games import create_game, make_move
from oh_hell_client.api.players import create_player
from oh_hell_client.models import (
    CreatedGame,
    CreatedPlayer,
    Game,
    GameStatus,
    HouseRules,
    Level,
    NewGame,
    NewMove,
    NewPlayer,
    Problem,
)

url = sys.argv[1]
with Client(url) as stranger:
    player = create_player.sync(client=stranger, body=NewPlayer(name="Ann"))
assert isinstance(player, CreatedPlayer), player

with AuthenticatedClient(url, token=player.token) as client:
    created = create_game.sync(
        client=client, body=NewGame(level=Level.EASY, rules=HouseRules(preset="oh-hell"))
    )
    assert isinstance(created, CreatedGame), created
    game: CreatedGame | Game = created
    while game.status is not GameStatus.FINISHED and (you := game.you):
        move = NewMove(bid=you.legal_bids[0]) if you.legal_bids else NewMove(card=you.legal_cards[0])
        move.version = game.version
        answer = make_move.sync(game.id, client=client, body=move)
        assert isinstance(answer, Game), answer
        game = answer

    refusal = make_move.sync(game.id, client=client, body=NewMove(bid=0))
    assert isinstance(refusal, Problem)

print(json.dumps({"id": game.id, "scores": game.scores, "refusal": refusal.code}))
