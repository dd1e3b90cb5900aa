"""Counts, capitals and spellings: the English that every layer needs."""

import re
from collections.abc import Iterable
from fractions import Fraction
from math import floor


def counted(number: int, singular: str, plural: str = "") -> str:
    """A number with its noun: "1 entry", "2,000 entries"."""
    return f"{number:,} {singular if number == 1 else plural or singular + 's'}"


def ordinal(number: int) -> str:
    endings = {} if 11 <= number % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}
    return f"{number:,}{endings.get(number % 10, 'th')}"


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def percent(chance: Fraction) -> str:
    """Rounded, but never to a certainty that isn't one."""
    whole = floor(chance * 100 + Fraction(1, 2))
    if whole == 0 and chance > 0:
        return "<1%"
    return ">99%" if whole == 100 and chance < 1 else f"{whole}%"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def without_article(phrase: str) -> str:
    return re.sub(r"(?i)^(the|an?) ", "", phrase)


def single_spaced(text: str) -> str:
    return " ".join(text.split())


def clipped(text: str, length: int) -> str:
    """Cut after a word, or inside one if it is very long, as in scripts that use no spaces."""
    if len(text) <= length:
        return text
    start = re.sub(r"\s\S{0,30}$", "", text[:length])[: length - 1]
    return f"{start.rstrip(' ,;:.–—')}…"


def bare(name: str) -> str:
    """A name without its case, spaces and punctuation."""
    return "".join(filter(str.isalnum, name.casefold()))


def spelled(typed: str, names: Iterable[str]) -> str | None:
    """The one of `names` that was meant, whatever its case, spaces and hyphens."""
    wanted = bare(typed)
    return next((name for name in names if bare(name) == wanted), None)
