"""The English that table writers shouldn't have to think about."""

import re
from typing import NamedTuple

from whenbook.words import capital


class Pronouns(NamedTuple):
    subject: str
    object: str
    possessive: str
    reflexive: str


HE = Pronouns("he", "him", "his", "himself")
SHE = Pronouns("she", "her", "her", "herself")
IT = Pronouns("it", "it", "its", "itself")
THEY = Pronouns("they", "them", "their", "themselves")

_THIRD_PERSON = {
    "are": "is",
    "aren't": "isn't",
    "were": "was",
    "weren't": "wasn't",
    "have": "has",
    "haven't": "hasn't",
    "don't": "doesn't",
    **{verb: verb for verb in ("will", "won't", "would", "can", "can't", "could", "must", "may")},
}
_ODD_PLURALS = {
    "child": "children",
    "person": "people",
    "mouse": "mice",
    "louse": "lice",
    "tooth": "teeth",
    "foot": "feet",
    "goose": "geese",
    "ox": "oxen",
    "fungus": "fungi",
}
_OWN_PLURAL = re.compile(
    r"(fish|sheep|deer|folk|craft|kind|spawn|dead|ese|[^sua]s|slitheen|judoon|pting|skithra|yeti|morax|racnoss|^ood|sycorax|mara|macra|nerada|silence)$"
)
_REGULAR_MAN = re.compile(r"(human|shaman|talisman|roman|german|caiman|ottoman)$")
_TAKES_AN = re.compile(
    r"(?i:(?!uni[^nmd]|u[bcfkrstv][aeiou]|eu|ewe|once|one\b)[aeiou]|hour|hono|honest|heir)"
    r"|8|1[18]\b|[FHLMNRSX](-|[A-Z]{1,2}\b)"
)
_SMALL_WORDS = frozenset(["a", "an", "and", "at", "for", "in", "of", "on", "or", "the", "to"])


def pronouns_from(typed: str) -> Pronouns:
    """Pronouns from "she/her" and the like; "they" when they aren't known."""
    first = re.split(r"\W+", typed.strip().lower())[0]
    return {"he": HE, "she": SHE, "it": IT}.get(first, THEY)


def _with_s(word: str) -> str:
    if re.search(r"[^aeiou]y$", word):
        return f"{word[:-1]}ies"
    return word + ("es" if re.search(r"(s|x|z|sh|(?<![a-z]{2}[^e]ar)ch)$", word) else "s")


def third_person(verb: str) -> str:
    """The singular of a present-tense verb: "need" gives "needs"."""
    if verb.endswith(("do", "go", "echo", "veto")):
        return f"{verb}es"
    return _THIRD_PERSON.get(verb) or _with_s(verb)


def plural(noun: str) -> str:
    """The plural of a noun phrase: "Sister of Karn" gives "Sisters of Karn"."""
    head, *rest = re.split(r"( of | from |, | \()", noun, maxsplit=1)
    start, space, word = head.rpartition(" ")
    lower = word.lower()
    if lower in _ODD_PLURALS:
        word = word[0] + _ODD_PLURALS[lower][1:]
    elif lower.endswith("man") and not _REGULAR_MAN.search(lower):
        word = f"{word[:-2]}en"
    elif re.search(r"(lf|arf|ief|eaf|oaf|ife)$", lower) and not lower.endswith("chief"):
        word = re.sub(r"fe?$", "ves", word)
    elif not (_OWN_PLURAL.search(lower) or lower in _ODD_PLURALS.values()):
        word = _with_s(word)
    return start + space + word + "".join(rest)


def article(phrase: str) -> str:
    return "an" if _TAKES_AN.match(phrase.lstrip("“\"'")) else "a"


def sentence(text: str) -> str:
    return capital(text) + ("" if text.rstrip("”\"')").endswith((".", "!", "?", "…")) else ".")


def title_case(text: str) -> str:
    return capital(" ".join(w if w in _SMALL_WORDS else capital(w) for w in text.split()))


def in_sentence(name: str) -> str:
    """A name as it stands after the start of a sentence: "the Master"."""
    return re.sub("^The ", "the ", name)
