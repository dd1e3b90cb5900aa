"""Who is behind it: the campaign's creatures and villains, and the invented ones."""

import re
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from whenbook.generators import phrasing
from whenbook.generators.grammar import THEY, Pronouns, in_sentence, plural, pronouns_from
from whenbook.generators.tables import Invented, Plot, Row, Words
from whenbook.generators.wording import Subjects, features_needed, kinds_of, mentions
from whenbook.prose import plain_text
from whenbook.words import without_article

_TALKERS = {"schemer", "invader", "warrior", "scientist", "trader", "lawkeeper", "shapeshifter"}
_DRIVES = _TALKERS | {"predator", "parasite", "peaceful", "psychic", "time-traveller", "beast"}
# Any other beast is taken to hunt people.
_NO_HUNTERS = {"parasite", "peaceful", "tiny"}
# A plot takes these only if it asks for them.
_BY_REQUEST = frozenset({"beast", "peaceful"})
_PEOPLES = re.compile(r"\w+(ian|ish|ese|man|lek) ")
_GIANT = re.compile(
    r"(?i)\b(giants?|gigantic|huge|vast|colossal|enormous|mountainous"
    r"|(size of|big as)( an?)? (house|cottage|bus|ship|hill|mountain|island|city|moon)s?)\b"
)
_OTHER_WORDS = {
    "huge": "giant",
    "gargantuan": "giant",
    "animal": "beast",
    "monstrosity": "beast",
    "ooze": "beast",
    "construct": "robot",
    "undead": "predator",
    "shapechanger": "shapeshifter",
    "time-traveler": "time-traveller",
}


class Scheme(NamedTuple):
    motive: str
    method: str
    sign: str


@lru_cache(maxsize=4096)
def _stems(text: str, after: str = "") -> frozenset[str]:
    return frozenset(re.findall(rf"\b{after}([a-z]{{4}})", text.lower()))


@lru_cache(maxsize=4096)
def _wanted_and_barred(tags: tuple[str, ...]) -> tuple[frozenset[str], frozenset[str]]:
    wanted = frozenset(tag for tag in tags if not tag.startswith("not "))
    return wanted, frozenset(tag.removeprefix("not ") for tag in tags if tag not in wanted)


@dataclass(frozen=True, eq=False)
class Villain:
    record: Invented
    # The schemes that stand in for whatever the GM hasn't written.
    spare: Mapping[str, Sequence[Row]]
    lines: Subjects
    veils: Subjects
    aliases: tuple[str, ...] = ()
    # Its entry in the campaign, if it has one.
    entry_id: str | None = None
    # The name of its species, if its methods are the species'.
    takes_after: str = ""
    is_built_in: bool = False
    _at_home: dict[frozenset[str], bool] = field(default_factory=dict, init=False)

    @property
    def name(self) -> str:
        return self.record.name

    @property
    def weight(self) -> float:
        return self.record.weight

    @property
    def is_many(self) -> bool:
        return not self.record.pronouns

    @property
    def pronouns(self) -> Pronouns:
        return THEY if self.is_many else pronouns_from(self.record.pronouns)

    @cached_property
    def called(self) -> str:
        """As it stands in a sentence: "the Autons", "the Master"."""
        if not self.is_many:
            return in_sentence(self.name)
        name = without_article(self.record.plural or plural(self.name))
        # "Giant spider" has its capital only because it is a heading.
        is_common = re.fullmatch(r"[A-Z][a-z]+( [a-z]+)+", name) and not _PEOPLES.match(name)
        return f"the {name.lower() if is_common else name}"

    @cached_property
    def traits(self) -> frozenset[str]:
        tags = {tag.replace(" ", "-") for tag in self.record.tags}
        tags |= {_OTHER_WORDS[tag] for tag in tags & _OTHER_WORDS.keys()}
        if "tiny" not in tags and _GIANT.search(self.record.summary):
            tags.add("giant")
        if "beast" in tags:
            tags = tags - _TALKERS | (set() if tags & _NO_HUNTERS else {"predator"})
        return frozenset(tags if tags & _DRIVES else tags | {"schemer", "invader"})

    @property
    def nature(self) -> str:
        """The trait that gives it tables of its own, or "" for a villain that plots."""
        return next((trait for trait in ("peaceful", "beast") if trait in self.traits), "")

    @property
    def has_scheme(self) -> bool:
        return bool(self.record.motives or self.record.methods or self.record.signs)

    @cached_property
    def sort(self) -> Hashable:
        """Equal for villains that have nothing but their names to tell them apart."""
        return self if self.has_scheme or self.record.weaknesses else self.traits

    def as_entries(self) -> list[dict[str, Any]]:
        """The entry that a campaign needs before it can point at this villain."""
        if self.entry_id:
            return []
        record = self.record
        keys = record.model_dump(mode="json", exclude={"name", "plural", "weight"})
        kind = {"kind": "creature"} if self.is_many else {"kind": "character", "role": "villain"}
        keys["aliases"] = [record.plural] if record.plural not in ("", record.name) else []
        given = {key: value for key, value in keys.items() if value}
        return [{"name": record.name, **kind, "secret": True, **given}]

    def suits(self, plot: Plot) -> bool:
        wanted, barred = _wanted_and_barred(plot.villain)
        if "any" in wanted:
            return not self.traits & barred
        if not wanted:
            return not self.traits & (barred | _BY_REQUEST)
        hunts = {"beast"} if wanted & {"predator", "parasite"} else set()
        barred |= _BY_REQUEST - wanted - hunts
        return bool(self.traits & wanted) and not self.traits & barred

    def allows(self, scheme: Scheme, plot: Plot, *, surely: bool = False) -> bool:
        """Whether a scheme is of a kind that the plot asks for, with no clashing word.

        Unless `surely`, a villain with no method of a known kind has the benefit of the doubt.
        """
        wanted, barred = _wanted_and_barred(plot.methods)
        own = kinds_of(scheme.method)
        if wanted and not own & wanted and (surely or self._has_known_kinds):
            return False
        if plot.motives and not mentions((scheme.motive,), plot.motives):
            return False
        return not own & barred and not mentions(scheme, plot.clashes)

    def can_be_in(self, features: frozenset[str]) -> bool:
        if features not in self._at_home:
            traits = self.traits
            self._at_home[features] = bool(self.weaknesses_in(features)) and not (
                ("earthbound" in traits and "earth" not in features)
                or ("aquatic" in traits and "water" not in features)
                or ("underground" in traits and "sky" not in features)
            )
        return self._at_home[features]

    def weaknesses_against(
        self, scheme: Scheme, features: frozenset[str], clashes: Words
    ) -> list[str]:
        """Its weaknesses, less any that speaks of something found only in another scheme."""
        elsewhere = _stems(" ".join(part for other in self.schemes for part in other))
        elsewhere -= _stems(" ".join([*scheme, self.name]))
        weaknesses = self.weaknesses_in(features)
        weaknesses = [w for w in weaknesses if not mentions((w,), clashes)] or weaknesses
        return [w for w in weaknesses if not _stems(w, after="the ") & elsewhere] or weaknesses

    def weaknesses_in(self, features: frozenset[str]) -> list[str]:
        # The travellers can bring a radio to 1814, but not a tide to the desert.
        brought = features | {"computers", "electric", "machines", "clockwork", "metal", "writing"}
        return [w for w in self.weaknesses if features_needed(w) <= brought | {"earth", "sky"}]

    @cached_property
    def schemes(self) -> list[Scheme]:
        """The nth sign betrays the nth method, which serves the nth motive."""
        own = self.record
        columns = (
            self._column(own.motives, "motives", phrasing.motive),
            self._column(own.methods, "methods", phrasing.method),
            self._column(own.signs, "signs", phrasing.sign),
        )
        count = max(map(len, columns)) if all(columns) else 0
        schemes = [Scheme(*(column[n % len(column)] for column in columns)) for n in range(count)]
        return [
            scheme
            for scheme in schemes
            if not self.lines.touched_by(scheme) and not self.veils.touched_by([scheme.sign])
        ]

    @cached_property
    def _has_known_kinds(self) -> bool:
        return any(kinds_of(scheme.method) for scheme in self.schemes)

    @cached_property
    def weaknesses(self) -> list[str]:
        return [
            weakness
            for weakness in self._column(self.record.weaknesses, "weaknesses", phrasing.weakness)
            if not self.lines.touched_by([weakness]) and not self.veils.touched_by([weakness])
        ]

    def _column(self, own: Iterable[str], kind: str, phrase: Callable[[str], str]) -> list[str]:
        written = [text for typed in own if (text := plain_text(typed).rstrip("."))]
        table = f"{self.nature or 'spare'}-{kind}"
        return [phrase(text) for text in written or [row.text for row in self.spare[table]]]
