"""A GM's motives, methods, signs and weaknesses, however written, as phrases that fit a sentence.

What isn't recognised as the form that a slot needs is quoted inside a phrase that is.
"""

import re
from functools import cache
from itertools import pairwise

from whenbook.generators.grammar import third_person
from whenbook.generators.reading import BUILT_IN


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


_DETERMINERS = _set(
    "a all an any each every her him his it its no one some someone the their them two your"
)
_AUXILIARIES = _set(
    "is are has have does do can can't cannot won't will don't doesn't isn't aren't never"
    " had was were wasn't weren't"
)
_LINKS = _set(
    "about above across after against along among and around at before behind below beneath beside"
    " between but by during everywhere for from full in inside into left like made near nearby of"
    " off on or out outside over overhead round through to too under underfoot up with without"
)
_ADVERBS = _set("carefully gently gradually patiently quietly secretly silently slowly steadily")
_OBJECTS = _DETERMINERS | _set("everyone everything something themselves yourself yourselves")
_CLAUSE_OPENERS = _set("that which who whose where when while until if as because")
_NOUNS_IN_ING = _set("anything being bring everything king lightning nothing ring something thing")
# As likely to be nouns as verbs, in "scorch burns" or "odd smells".
_NOUNS_IN_S = _set("attacks burns calls cracks cuts drains guards locks names smells traps works")
_AMOUNTS = _set("couple dozen few hundred million thousand")
_PRONOUNS = _set("everybody everyone everything it nobody nothing somebody someone something")
_PEOPLE = _set("people children men women folk cattle sheep fish mice teeth they")


@cache
def _verbs() -> frozenset[str]:
    return _set((BUILT_IN / "verbs.txt").read_text(encoding="utf-8"))


@cache
def _singular_verbs() -> frozenset[str]:
    return frozenset(map(third_person, _verbs())) - _NOUNS_IN_S


def _words(text: str) -> list[str]:
    """The words of a phrase; none for several sentences, which can only be quoted."""
    return [] if re.search(r"[.!?:;] |[!?]$", text) else re.findall(r"[\w'’-]+", text.lower())


def _lowered(text: str) -> str:
    return text[:1].lower() + text[1:]


def _is_clause(words: list[str]) -> bool:
    """Whether there is a main verb: each "who" or "that" claims one for itself."""
    match words:
        # "Scorch burns" and "a few burns" are things, but "a lamp burns" can't be.
        case ["a" | "an", noun, verb, *_] if verb in _NOUNS_IN_S and noun not in _AMOUNTS:
            return True
        case [subject, verb, *_] if subject in _PRONOUNS and re.search("[^su'’]s$", verb):
            return True
        case ["the", _, "smells", "of" | "like", *_]:
            return True
        case ["it", verb, *_] if verb.endswith("ed"):
            return True
        # "Armies received the letter", but not "footprints burnt into the floor".
        case [_, _, verb, "the" | "a" | "an", *_] if re.search("[^e]ed$", verb):
            return True
    verbs = 0
    for before, word in pairwise(words):
        if word in _CLAUSE_OPENERS:
            verbs -= 1
        elif _is_verb(word, before, far_in=before != words[0]):
            verbs += 1
        if verbs > 0:
            return True
    return False


def _is_verb(word: str, before: str, *, far_in: bool) -> bool:
    if word in _AUXILIARIES:
        return before not in _AUXILIARIES
    if before in _DETERMINERS - {"someone", "it", "one", "all"} or before in _LINKS:
        return False
    if before == "now" and word not in _LINKS and not re.search("(ing|ed|ly)$", word):
        return True
    if word in _singular_verbs() or (far_in and word in _verbs() and f"{word}s" not in _NOUNS_IN_S):
        return True
    many = before in _PEOPLE or re.search(r"[^su'’]s$", before)
    return bool(many) and word not in _LINKS and not re.search(r"(.{3}ing|[^e]ed|ly|[^s]s)$", word)


def _is_order(words: list[str]) -> bool:
    if len(words) < 2 or words[1] in _AUXILIARIES or words[1] == "of":
        return False
    if words[1] in _OBJECTS and words[0] not in _LINKS | _DETERMINERS | _CLAUSE_OPENERS:
        return words[0] in _verbs() or not re.search(r"([^s]s|ing|ed|ly)$", words[0])
    return words[0] in _verbs()


def as_infinitive(text: str) -> str | None:
    """ "To rule" and "Rule the world" begin with "to"; "Revenge" can't."""
    words = _words(text)
    if words[:1] == ["to"] and words[1:] and words[1] not in _DETERMINERS:
        return _lowered(text)
    return f"to {_lowered(text)}" if _is_order(words) else None


def motive(text: str) -> str:
    return as_infinitive(text) or f"to satisfy an old drive (“{text}”)"


def method(text: str) -> str:
    bare = re.sub(r"(?i)^by ", "", text)
    first, *rest = [word for word in _words(bare) if word not in _ADVERBS] or [""]
    if first.endswith("ing") and first not in _NOUNS_IN_ING and not _AUXILIARIES & set(rest[:1]):
        return _lowered(bare)
    return f"following a known pattern (“{text}”)"


def sign(text: str) -> str:
    words = _words(text)
    if not _is_clause(words):
        return f"the same sign keeps appearing (“{text}”)"
    # A capital is kept where the first word may be a name.
    common = words[0] in {*_DETERMINERS, *_PEOPLE, *_PRONOUNS, "there"} or words[0].endswith("s")
    return _lowered(text) if common else text


def weakness(text: str) -> str:
    return _lowered(text) if _is_order(_words(text)) else f"exploit a weak point (“{text}”)"
