"""One feed over all of a player's games, or over all of an app's players."""

from ohhell.services.players.feed import Feed, read_feed
from ohhell.store.notices import Owner
from ohhell.web.auth import app_required, current_app_id, current_player, long_polling, token_required
from ohhell.web.blueprint import Blueprint, Json, context, problems
from ohhell.web.notices.schemas import FeedQuerySchema, NoticeFeedSchema

blp = Blueprint("Notices", __name__, url_prefix="/v1", description="Whose turn it is, in all games at once.")

THE_FEED = "The notices after `cursor`, each once and in order."


@blp.get("/players/me/notices")
@token_required
@blp.arguments(FeedQuerySchema, location="query")
@blp.response(200, NoticeFeedSchema, description=THE_FEED)
@problems("cursor_expired", "rate_limited")
def list_my_notices(query: Json) -> Feed:
    """Follow all my games

    A long-poll. With no `cursor` the feed starts now. There is no notice of what your own request told you,
    nor of a match's games. Notices are kept for a week.
    """
    return _read(Owner.PLAYER, current_player().id, query)


@blp.get("/apps/me/notices")
@app_required
@blp.arguments(FeedQuerySchema, location="query")
@blp.response(200, NoticeFeedSchema, description=THE_FEED)
@problems("cursor_expired", "rate_limited")
def list_app_notices(query: Json) -> Feed:
    """Follow all of my app's players

    The same feed for every player that was created under the app's key: one connection from which to send
    push notifications. It also has a `game_changed` for each change to a game created with `follow`.
    """
    return _read(Owner.APP, current_app_id(), query)


def _read(owner: Owner, owner_id: str, query: Json) -> Feed:
    with long_polling():
        return read_feed(context(), owner, owner_id, **query)
