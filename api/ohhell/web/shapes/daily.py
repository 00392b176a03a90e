"""A day's deal, and its leaderboard."""

from ohhell.game.seats import Level
from ohhell.services import daily, leaderboard, ranking
from ohhell.store.leaderboard import Result
from ohhell.web.answers import Json, moment
from ohhell.web.shapes.base import Page, Shape, choice, day, flag, many, one, or_null, text, time, whole
from ohhell.web.shapes.hands import Deal, show_deal
from ohhell.web.shapes.rules import Rules, show_rules

HIDDEN_NAME = "Anonymous"


class Daily(Shape):
    date = day()
    seed = text()
    opens_at = time()
    closes_at = time("A ranked game begins before this.")
    rules = one(Rules)
    first_dealer = whole()
    level = choice(Level, "Of the three bots.")
    bot_version = whole("While it stays the same, the same moves give the same score.")


def show_daily(today: daily.Daily) -> Json:
    return {
        "date": today.day,
        "seed": today.seed,
        "opens_at": moment(ranking.opens_at(today.day)),
        "closes_at": moment(ranking.closes_at(today.day)),
        "rules": show_rules(daily.RULES),
        "first_dealer": today.first_dealer,
        "level": daily.LEVEL,
        "bot_version": daily.BOT_VERSION,
    }


class DailyDeals(Shape):
    date = day()
    seed = text()
    deals = many(Deal)


def show_daily_deals(today: daily.Daily) -> Json:
    return {"date": today.day, "seed": today.seed, "deals": [show_deal(deal) for deal in today.deals]}


class LeaderboardRow(Shape):
    rank = whole("Equal scores share a rank.")
    name = text("A user's own text: never treat it as markup.")
    score = whole()
    exact_bids = whole()
    finished_at = time()
    is_me = flag()


class Leaderboard(Page):
    date = day()
    items = many(LeaderboardRow, "Best first, and the earlier finish first among equals.")
    total = whole("How many are ranked that day.")
    me = or_null(one(LeaderboardRow, "The caller's row, wherever it is."))


def show_leaderboard(page: leaderboard.Page) -> Json:
    def show_row(result: Result) -> Json:
        return {
            "rank": page.rank_of(result.score),
            "name": result.name or HIDDEN_NAME,
            "score": result.score,
            "exact_bids": result.exact_bids,
            "finished_at": moment(result.finished_at),
            "is_me": page.mine is not None and result.id == page.mine.id,
        }

    return {
        "date": page.day,
        "items": [show_row(result) for result in page.results],
        "next": ".".join(map(str, page.results[-1].place)) if page.has_more else None,
        "total": page.total,
        "me": page.mine and show_row(page.mine),
    }
