"""One setting, its people and a villain's scheme: the values of a story's slots."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random

from whenbook.generators import slots
from whenbook.generators.chance import weighted
from whenbook.generators.grammar import THEY, plural, third_person
from whenbook.generators.people import Local
from whenbook.generators.slots import CLOSING_COMMA, Slot, fill
from whenbook.generators.tables import PLACES, THINGS, Row, Setting
from whenbook.generators.villains import Villain
from whenbook.words import without_article

_PREPOSITIONS = ("out on", "out in", "up on", "up in", "down in", "on top of", "on board")
_BETWEEN_COMMAS = "{name}, {role}" + CLOSING_COMMA
_IN_BRACKETS = "{role} ({name})"


def split_place(typed: str) -> tuple[str, str, str]:
    """ "in the mill | It creaks." gives "in", "the mill" and "It creaks."."""
    phrase, _, look = (part.strip() for part in typed.partition("|"))
    for long in _PREPOSITIONS:
        if phrase.startswith(f"{long} "):
            return long, phrase.removeprefix(f"{long} "), look
    first, _, rest = phrase.partition(" ")
    if rest and first.islower() and first not in ("the", "a", "an"):
        return first, rest, look
    return "in", phrase, look


@dataclass(frozen=True)
class Stage:
    setting: Setting
    cast: Mapping[str, Local]
    villain: Villain
    # Slots that are plain text: the scheme, the ship, the deadline.
    words: Mapping[str, str]
    # The rows of a table, or the entries of a kind, that may be used in a setting.
    rows: Callable[[str, Setting], list[Row]]
    seed: int

    def say(self, template: str, named: set[str] | None = None, **words: str) -> str:
        """A sentence. With `named`, anyone not yet in that set is introduced by name."""
        return fill(template, _Filler(self, template, named, words))

    def narrate(self, template: str, named: set[str]) -> str:
        """Like `say`, but with names in brackets, which stay clear in a crowded scene."""
        return fill(template, _Filler(self, template, named, {}, _IN_BRACKETS))

    def phrase(self, template: str, **words: str) -> str:
        """Part of a sentence, so with no capital."""
        return fill(template, _Filler(self, template, None, words), fragment=True)

    def place(self, key: str) -> tuple[str, str, str]:
        if key == "here":
            return split_place(self.setting.things.get(key, THINGS[key]))
        return split_place(self.setting.places.get(key, PLACES[key]))


class _Filler:
    """Gives the slots of one text their values, keeping track of who a verb agrees with."""

    def __init__(
        self,
        stage: Stage,
        template: str,
        named: set[str] | None,
        words: Mapping[str, str],
        introduction: str = _BETWEEN_COMMAS,
    ) -> None:
        self._introduction = introduction
        self._stage = stage
        self._template = template
        self._named = named
        self._words = words
        self._many = stage.villain.is_many
        self._random: Random | None = None

    def __call__(self, slot: Slot) -> str:
        stage, name = self._stage, slot.name
        if name in stage.cast:
            return self._person(slot)
        if name in slots.VILLAIN:
            return self._villain(slot)
        if name in PLACES or name == "here":
            preposition, text, _ = stage.place(name)
            text = f"{preposition} {text}" if slot.form == "at" else text
        elif name in THINGS:
            text = stage.setting.things.get(name, THINGS[name])
        else:
            text = self._words.get(name) or stage.words.get(name) or self._draw(slot)
        if slot.form == "s":
            return plural(text)
        return without_article(text) if slot.form == "bare" else text

    def _person(self, slot: Slot) -> str:
        local = self._stage.cast[slot.name]
        if slot.form:
            values = (*local.pronouns, local.name, without_article(local.role))
            return values[slots.PERSON_FORMS.index(slot.form)]
        if self._named is None or slot.name in self._named or slot.possessive:
            return local.role
        self._named.add(slot.name)
        return self._introduction.format(name=local.name, role=local.role)

    def _villain(self, slot: Slot) -> str:
        villain = self._stage.villain
        word = ""
        if slot.name == "villain":
            word, self._many = villain.called, villain.is_many
        elif slot.name == "they":
            word, self._many = villain.pronouns.subject, villain.pronouns == THEY
        elif slot.name != "~":
            return villain.pronouns[THEY.index(slot.name)]
        verb = slot.form if self._many or not slot.form else third_person(slot.form)
        return f"{word} {verb}".strip()

    def _draw(self, slot: Slot) -> str:
        stage = self._stage
        self._random = self._random or Random(f"{stage.seed}/{self._template}")
        if slot.name == "any":
            return weighted(self._random, stage.rows(f"any {slot.form}", stage.setting)).text
        row = weighted(self._random, stage.rows(slot.name, stage.setting))
        return fill(row.text, self, fragment=True)
