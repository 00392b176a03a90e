"""How a name looks on a screen."""

import re
import unicodedata

# Letters, symbols and marks that are drawn blank (Hangul fillers, the empty Braille cell, variation selectors
# and their kind), and the unassigned code points that Unicode says are to be.
_BLANK = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2065\u2800\u303f\u3164\ufe00-\ufe0f\uffa0\ufff0-\ufffc"
    "\U00013441\U00013442\U0001d159\U000e0000-\U000e0fff]"
)


def is_visible(name: str) -> bool:
    """An accent with no letter to sit on is not enough."""
    return any(not _is_blank(char) and unicodedata.category(char) not in ("Mn", "Me") for char in name)


def name_key(name: str) -> str:
    """Equal for names that differ only in case, spacing, width or characters that don't show."""
    return "".join(char for char in unicodedata.normalize("NFKC", name).casefold() if not _is_blank(char))


def _is_blank(char: str) -> bool:
    return unicodedata.category(char) in ("Zs", "Cf") or _BLANK.match(char) is not None
