"""What a table file may hold: the one definition of the format."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

# The roles that every setting fills, with the neutral words used where a GM's setting doesn't.
PEOPLE = {
    "leader": "the leader",
    "guard": "the sentry",
    "healer": "the healer",
    "scholar": "the record keeper",
    "maker": "the toolmaker",
    "trader": "the trader",
    "worker": "the porter",
    "performer": "the singer",
    "elder": "the oldest inhabitant",
    "child": "the young runner",
    "rogue": "the petty thief",
}
PLACES = {
    "square": "in the meeting place",
    "hall": "in the council room",
    "workshop": "in the workshop",
    "store": "in the storeroom",
    "lodging": "in the living area",
    "shrine": "at the memorial",
    "height": "at the lookout",
    "depths": "in the old tunnel",
    "edge": "at the boundary",
}
THINGS = {
    "here": "in the settlement",
    "locals": "the locals",
    "guards": "the sentries",
    "rivals": "the neighbours",
    "cover": "visiting officials",
    "event": "the yearly festival",
    "hazard": "the storm",
    "signal": "the alarm",
    "treasure": "the founder's cup",
    "records": "the old records",
    "well": "the water store",
    "food": "food",
    "money": "wealth",
    "marker": "paint",
    "lamp": "lamp",
    "vehicle": "cart",
    "keepsake": "ring",
    "animals": "animals",
}


# The feature of settings that suit the words in which a GM's own schemes are likely to be written.
FAMILIAR = "familiar"


def _as_list(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value] if value else []


def _split_at_commas(value: Any) -> Any:
    items = _as_list(value)
    if not all(isinstance(item, str) for item in items):
        return items
    return [word.strip() for item in items for word in re.split("[,;]", item) if word.strip()]


def _lower_case(value: Any) -> Any:
    if isinstance(value, list):
        return [_lower_case(item) for item in value]
    return " ".join(value.lower().split()) if isinstance(value, str) else value


def tidy_key(key: str) -> str:
    return re.sub(r"[\s_-]+", "-", key.strip().lower())


def _tidy_keys(value: Any) -> Any:
    """A key with no value is as good as absent."""
    if not isinstance(value, dict):
        return value
    return {tidy_key(key): item for key, item in value.items() if item != ""}


_TIDY = BeforeValidator(_tidy_keys)
Filled = Annotated[str, Field(min_length=1)]
Texts = Annotated[tuple[Filled, ...], BeforeValidator(_as_list)]
SomeTexts = Annotated[Texts, Field(min_length=1)]
Words = Annotated[tuple[str, ...], BeforeValidator(_split_at_commas)]
Tags = Annotated[tuple[str, ...], BeforeValidator(lambda v: _lower_case(_split_at_commas(v)))]


def _one_of(names: Mapping[str, str]) -> AfterValidator:
    def check(typed: str) -> str:
        if typed.lower() not in names:
            raise ValueError(f"should be one of {', '.join(names)}")
        return typed.lower()

    return AfterValidator(check)


Person = Annotated[str, _one_of(PEOPLE)]
Spot = Annotated[str, _one_of(PLACES)]
Thing = Annotated[str, _one_of(THINGS)]


class Record(BaseModel):
    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        defer_build=True,
        str_strip_whitespace=True,
        allow_inf_nan=False,
    )

    # The key that plain text fills, when it stands in place of the mapping.
    shorthand: ClassVar[str | None] = None

    @model_validator(mode="before")
    @classmethod
    def _forgive(cls, value: Any) -> Any:
        if isinstance(value, str) and cls.shorthand:
            return {cls.shorthand: value}
        return _tidy_keys(value)


def texts_in(value: Any) -> Iterator[str]:
    """Every piece of text in a record, however deep."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, Record):
        for name in type(value).model_fields:
            yield from texts_in(getattr(value, name))
    elif isinstance(value, Mapping | tuple | list):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from texts_in(item)


class Drawn(Record):
    """Something drawn at random: more often, the greater its weight."""

    weight: float = Field(default=1, gt=0, le=1_000_000)
    tags: Tags = ()


class Row(Drawn):
    shorthand = "text"

    text: Filled
    # Tags that the setting must have, or after "not" must lack.
    setting: Tags = ()

    @property
    def parts(self) -> list[str]:
        """The pieces of a row that has several, between upright bars."""
        return re.split(r"\s*\|\s*", self.text)


class Twist(Record):
    shorthand = "text"

    text: Filled
    hint: str = ""
    # How it comes out in an adventure's finale, and what it changes.
    staging: str = ""


class Ties(Record):
    goal: str = ""
    bond: str = ""
    memory: str = ""
    thread: str = ""


class Tailoring(Record):
    """What a plot needs, and says differently, for one scheme."""

    setting: Tags = ()
    cause: str = ""
    weakness: str = ""
    way: str = ""
    # In place of the finale's first roll, which is for that way.
    roll: str = ""
    # How many the villain has on the spot, and who speaks for them.
    force: str = ""
    # Each is in the form of a row of the table of that name.
    workings: str = ""
    means: str = ""

    @property
    def is_written(self) -> bool:
        """Whether the plot knows this scheme, as a casting or as its own."""
        return type(self) is not Tailoring


class Casting(Tailoring):
    """A villain that suits a plot, with some words from the method and weakness to use."""

    villain: Filled
    method: Filled


class OwnScheme(Tailoring):
    """The scheme that a plot lends to a villain that has none."""

    motive: Filled
    method: Filled
    sign: Filled


class Beat(Record):
    name: str = ""
    where: Spot
    # In place of the setting's own line, where the plot has emptied, burnt or sunk the place.
    look: str = ""
    text: Filled
    # Each is what is tried and what hangs on it | the test.
    rolls: Texts = ()


class Lead(Beat):
    name: Filled
    pointer: Filled
    clue: Filled
    test: str = ""


class Finale(Beat):
    clues: Annotated[Texts, Field(min_length=3)]
    # What the villain does when opposed.
    tactics: str = ""


class Henchman(Record):
    who: Person
    text: Filled


class Herring(Record):
    clue: Filled
    truth: Filled


class Outline(Record):
    """The seeds of a plot's scenes."""

    aim: Filled
    # What each wants; then, if their job's figures won't do, | archetype | skills | Focuses.
    cast: dict[Person, Filled]
    henchman: Henchman
    factions: dict[str, Filled]
    # Anyone on stage who is not a local: who they are | archetype | skills | Focuses.
    extras: dict[str, Filled] = Field(default_factory=dict)
    clock: Annotated[Texts, Field(min_length=3, max_length=3)]
    prologue: Filled
    arrival: Beat
    leads: Annotated[tuple[Lead, ...], Field(min_length=3, max_length=3)]
    herring: Herring
    # Each is something that players may try before its time, and what comes of it.
    shortcuts: Texts = ()
    # In place of a row of the table of that name, unless a casting has its own.
    workings: str = ""
    means: str = ""
    trouble: Beat
    revelation: Beat
    cliffhanger: Filled
    # The scenes that only a two-parter has.
    escape: Beat | None = None
    counterstrike: Beat | None = None
    finale: Finale
    resolution: Filled
    aftermath: Filled


class Plot(Drawn):
    name: Filled
    theme: Annotated[Filled, BeforeValidator(_lower_case)]
    genres: Tags = ()
    # Traits, of which the villain needs one; any after "not" rules a villain out.
    villain: Tags = ()
    # Kinds of method, of which the villain's should be one.
    methods: Tags = ()
    # Words, of which the villain's motive needs one.
    motives: Tags = ()
    # Words that would contradict this plot if the villain's scheme or weakness had them.
    clashes: Tags = ()
    # Whether it holds together with a scheme that it has never seen: one that no plot casts.
    any_scheme: bool = Field(default=False, alias="any-scheme")
    setting: Tags = ()
    # Like `setting`, but given up if the GM asks for a time or place that lacks them.
    prefers: Tags = ()
    titles: Texts = ()
    opening: Filled
    # The start of the truth: the villain's scheme, and why this story follows from it.
    cause: str = ""
    truth: Filled
    twists: Annotated[tuple[Twist, ...], BeforeValidator(_as_list), Field(min_length=1)]
    deadline: Filled
    ways: SomeTexts
    ties: Ties = Field(default_factory=Ties)
    scheme: OwnScheme | None = None
    castings: Annotated[tuple[Casting, ...], BeforeValidator(_as_list)] = ()
    adventure: Outline | None = None

    @property
    def is_for_new_schemes(self) -> bool:
        return self.any_scheme and not self.castings


class NameLists(Record):
    women: Words = ()
    men: Words = ()
    family: Words = ()
    order: Annotated[Literal["given first", "family first"], BeforeValidator(_lower_case)] = (
        "given first"
    )


class Setting(Drawn):
    name: Filled
    where: str = ""
    when: str = ""
    tech: int = Field(default=5, ge=1, le=12)
    intro: str = ""
    people: Annotated[dict[Person, Filled], _TIDY] = Field(default_factory=dict)
    places: Annotated[dict[Spot, Filled], _TIDY] = Field(default_factory=dict)
    things: Annotated[dict[Thing, Filled], _TIDY] = Field(default_factory=dict)
    names: NameLists = Field(default_factory=NameLists)
    # The names of plots that belong here, whatever they prefer.
    plots: Tags = ()

    def shown(self) -> Iterator[str]:
        """Its text and tags, but not the names of its plots, which answer for themselves."""
        yield from texts_in(self.model_copy(update={"plots": ()}))

    def asks_for(self, plot: Plot) -> bool:
        return plot.name.lower() in self.plots

    @cached_property
    def features(self) -> frozenset[str]:
        """Its name, its tags, and those that follow from them and its Tech Level."""
        levels = {"metal": 2, "clockwork": 3, "machines": 4}
        levels |= dict.fromkeys(["electric", "television", "computers"], 5)
        implied = [tag for tag, at in levels.items() if self.tech >= at]
        implied += [] if {"earth", "past"} <= set(self.tags) else ["unhistorical"]
        implied += (
            ["phones"] if "earth" in self.tags and "electric" in (*self.tags, *implied) else []
        )
        if "sky" in self.tags:
            lacks = {"hills": "flat", "rural": "city"}
            implied += [tag for tag, opposite in lacks.items() if opposite not in self.tags]
        return frozenset([self.name.lower(), *self.tags, *implied])

    @property
    def label(self) -> str:
        return ", ".join(filter(None, [self.where or self.name, self.when]))


class Invented(Drawn):
    """A villain that needs no bestiary entry. One with pronouns is an individual."""

    name: Filled
    plural: str = ""
    pronouns: str = ""
    summary: str = ""
    motives: Texts = ()
    methods: Texts = ()
    signs: Texts = ()
    weaknesses: Texts = ()


class Arc(Drawn):
    """What holds a series together. Its villain is behind none of the stories but the last two."""

    name: Filled
    plan: Filled
    motif: Filled
    steps: Annotated[Texts, Field(min_length=4, max_length=4)]
    reveal: Filled
    crisis: Filled
    ending: Filled


Rows = Annotated[tuple[Row, ...], BeforeValidator(_as_list), Field(min_length=1)]


class TableFile(Record):
    format: Literal["1"] = "1"
    replace: Tags = ()
    remove: Texts = ()
    plots: Annotated[tuple[Plot, ...], BeforeValidator(_as_list)] = ()
    settings: Annotated[tuple[Setting, ...], BeforeValidator(_as_list)] = ()
    villains: Annotated[tuple[Invented, ...], BeforeValidator(_as_list)] = ()
    arcs: Annotated[tuple[Arc, ...], BeforeValidator(_as_list)] = ()
    tables: Annotated[dict[str, Rows], _TIDY] = Field(default_factory=dict)


@dataclass(frozen=True)
class Stock:
    """The built-in tables, with a campaign's changes made."""

    plots: tuple[Plot, ...]
    settings: tuple[Setting, ...]
    villains: tuple[Invented, ...]
    arcs: tuple[Arc, ...]
    tables: Mapping[str, tuple[Row, ...]]


def meets(needs: tuple[str, ...], tags: frozenset[str]) -> bool:
    """Whether `tags` has every need, and nothing that follows a "not"."""
    return all(need[4:] not in tags if need[:4] == "not " else need in tags for need in needs)
