"""How often a caller may ask for what is costly. Flask-Limiter does the counting: see web/limits.py."""

from ohhell.services.limits.callers import Account

PER_MINUTE = {
    "new players": 120,
    "new games": 300,
    "new matches": 30,
    "changes of seats": 1200,
    "requests for advice": 3000,
    "reviews and exports": 60,
}


def per_minute(account: Account, what: str) -> int:
    return account.limit(PER_MINUTE[what])
