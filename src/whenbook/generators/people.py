"""Names that fit a setting, and the people who fill its roles."""

import re
from dataclasses import dataclass
from itertools import chain, count
from random import Random

from whenbook.generators.grammar import HE, SHE, Pronouns
from whenbook.generators.tables import PEOPLE, NameLists, Setting

_GENDER = re.compile(r"\s*\((he|she)\)$", re.IGNORECASE)
# For a setting that lists no names: short ones that belong to no one time or place.
_ANYWHERE = NameLists.model_construct(
    women=("Ana", "Mira", "Sela", "Tavi", "Ilka", "Noa", "Rena", "Yara", "Odile", "Kesi"),
    men=("Aren", "Davo", "Emil", "Joss", "Kiran", "Lio", "Marek", "Oren", "Tam", "Beno"),
)


@dataclass(frozen=True, slots=True)
class Local:
    name: str
    # With its article: "the constable".
    role: str
    pronouns: Pronouns


class Namer:
    """Deals a setting's names, repeating no part of one until it must."""

    def __init__(self, setting: Setting, random: Random, avoid: frozenset[str]) -> None:
        self._lists = setting.names if setting.names.women or setting.names.men else _ANYWHERE
        self._random = random
        self._avoid = avoid
        self._piles: dict[tuple[str, ...], list[str]] = {}
        self._dealt: set[str] = set()

    def local(self, typed_role: str) -> Local:
        """Someone for a role such as "the constable (he)"."""
        marked = _GENDER.search(typed_role)
        lists = self._lists
        woman = self._random.random() < 0.5 if lists.women and lists.men else bool(lists.women)
        own, other = (lists.women, lists.men) if woman else (lists.men, lists.women)
        if self._piles.get(own) == [] and other and self._piles.get(other) != []:
            # Two people in one story shouldn't share a given name.
            woman = not woman
        woman = marked[1].lower() == "she" if marked else woman
        name = self._whole((lists.women if woman else lists.men) or lists.women or lists.men)
        return Local(name, _GENDER.sub("", typed_role), SHE if woman else HE)

    def _whole(self, given: tuple[str, ...]) -> str:
        """A name that nobody has. Once a short list is used up, namesakes are numbered."""
        lists = self._lists
        for _ in given:
            parts = [self._deal(given)]
            if lists.family:
                parts.insert(lists.order == "given first", self._deal(lists.family))
            if not self._is_taken(name := " ".join(parts)):
                break
        choices = chain([name, f"{name} the Younger"], (f"{name} {n}" for n in count(3)))
        name = next(choice for choice in choices if not self._is_taken(choice))
        self._dealt.add(name)
        return name

    def _is_taken(self, name: str) -> bool:
        return name in self._dealt or name.casefold() in self._avoid

    def _deal(self, names: tuple[str, ...]) -> str:
        if not self._piles.get(names):
            self._piles[names] = [n for n in names if n.casefold() not in self._avoid] or [*names]
        pile = self._piles[names]
        return pile.pop(self._random.randrange(len(pile)))


def cast_of(setting: Setting, random: Random, avoid: frozenset[str]) -> dict[str, Local]:
    """A person for every role. `avoid` holds names that the table already knows."""
    namer = Namer(setting, random, avoid)
    roles = PEOPLE | setting.people
    # Those who must be women or men go first, so that the others can take whatever names are left.
    in_turn = sorted(roles, key=lambda key: not _GENDER.search(roles[key]))
    named = {key: namer.local(roles[key]) for key in in_turn}
    return {key: named[key] for key in PEOPLE}
