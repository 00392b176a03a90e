"""The Python client. It speaks only HTTP, and imports nothing else of ohhell. Import its names from here."""

from ohhell.client.bodies import (
    AdviceRequest,
    HouseRules,
    HouseScoring,
    NewDeal,
    NewGame,
    NewMatch,
    NewSeat,
    PastMove,
)
from ohhell.client.bots import BidOrCard, Bot, batched
from ohhell.client.client import Client
from ohhell.client.errors import ApiError, BotError, ClientError, Unreachable
from ohhell.client.shapes.advice import Advice, Mistake, Move, Option, Review
from ohhell.client.shapes.daily import (
    Daily,
    DailyDeals,
    DailyResults,
    DailyStanding,
    HandResult,
    HistogramBin,
    Leaderboard,
    LeaderboardRow,
    MyDaily,
)
from ohhell.client.shapes.events import Event
from ohhell.client.shapes.games import (
    CreatedGame,
    DailyEntry,
    FinishedHand,
    Game,
    Hand,
    MatchEntry,
    Seat,
    Trick,
    Turn,
    You,
)
from ohhell.client.shapes.matches import CreatedMatch, Entrant, Match, MoveResult, Standing, Turns
from ohhell.client.shapes.players import MyGame, Player
from ohhell.client.shapes.problems import FieldError, Problem
from ohhell.client.shapes.records import Deal, Record, RecordedMove, Scorepad, ScorepadRow
from ohhell.client.shapes.rules import BotLevel, Preset, Rules, Scoring

__all__ = [
    "Advice",
    "AdviceRequest",
    "ApiError",
    "BidOrCard",
    "Bot",
    "BotError",
    "BotLevel",
    "Client",
    "ClientError",
    "CreatedGame",
    "CreatedMatch",
    "Daily",
    "DailyDeals",
    "DailyEntry",
    "DailyResults",
    "DailyStanding",
    "Deal",
    "Entrant",
    "Event",
    "FieldError",
    "FinishedHand",
    "Game",
    "Hand",
    "HandResult",
    "HistogramBin",
    "HouseRules",
    "HouseScoring",
    "Leaderboard",
    "LeaderboardRow",
    "Match",
    "MatchEntry",
    "Mistake",
    "Move",
    "MoveResult",
    "MyDaily",
    "MyGame",
    "NewDeal",
    "NewGame",
    "NewMatch",
    "NewSeat",
    "Option",
    "PastMove",
    "Player",
    "Preset",
    "Problem",
    "Record",
    "RecordedMove",
    "Review",
    "Rules",
    "Scorepad",
    "ScorepadRow",
    "Scoring",
    "Seat",
    "Standing",
    "Trick",
    "Turn",
    "Turns",
    "Unreachable",
    "You",
    "batched",
]
