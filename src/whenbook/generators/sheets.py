"""Figures and a past for a generated person, in whichever game the campaign plays."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import Any

from whenbook.generators.chance import weighted
from whenbook.generators.choosing import one_of
from whenbook.generators.grammar import sentence
from whenbook.generators.handouts import Block
from whenbook.generators.lore import Lore
from whenbook.generators.reading import Source
from whenbook.generators.stage import Stage
from whenbook.generators.tables import PEOPLE, Row
from whenbook.model import Settings
from whenbook.problems import Problem, error, nearest_or_all
from whenbook.rules import SYSTEMS, Holder, Stats
from whenbook.rules.sketches import FIELDS, Age, Drive, Sketch
from whenbook.words import capital, spelled, without_article

_BETWEEN_ITEMS = re.compile(r"[,;](?![^(]*\))")
_ARCHETYPES = re.compile(rf"({'|'.join(PEOPLE)})-archetypes|villain-archetypes|incarnations")
_AGES: dict[str, Age] = {"child": "child", "elder": "old"}


@dataclass(frozen=True)
class Sheet:
    sketch: Sketch
    # None in a game that Whenbook makes no characters for.
    stats: Stats | None
    player_facing: bool = False

    def figures(self) -> dict[str, str]:
        if self.stats is None:
            return {}
        holder = Holder(player_facing=self.player_facing)
        return self.stats.in_brief() | (self.stats.derived(holder) if self.player_facing else {})

    def in_brief(self) -> str:
        """The archetype and the figures, on one line."""
        figures = self.stats.in_brief() if self.stats else {}
        totals = [
            f"{label} {text}" for label, text in self.figures().items() if label not in figures
        ]
        line = " ".join(map(sentence, filter(None, [*figures.values(), ", ".join(totals)])))
        if self.sketch.archetype.casefold() in line.casefold():
            return line
        return f"{sentence(self.sketch.archetype)} {line}".strip()

    def blocks(self) -> list[Block]:
        sketch = self.sketch
        own, shared = sketch.experiences
        return [
            Block("heading", sketch.archetype),
            drive_block(sketch.drive),
            *(Block("item", text, label) for label, text in self.figures().items()),
            Block("item", sentence(", ".join(sketch.belongings)), "Carries"),
            Block("item", own, "Experience"),
            Block("item", shared, "Shared Experience"),
        ]

    def as_data(self) -> dict[str, Any]:
        about = {"archetype": self.sketch.archetype, "experiences": list(self.sketch.experiences)}
        return about | self.entry_keys()

    def entry_keys(self) -> dict[str, Any]:
        return {"stats": [self.stats.as_data()]} if self.stats else {}

    @property
    def notes(self) -> str:
        """For the GM's notes: what there is no block to hold."""
        past = " ".join(self.sketch.experiences)
        return "" if self.stats else f"\n**{self.sketch.archetype}.** {past}\n"


def drive_block(drive: Drive) -> Block:
    return Block("item", f"{drive.bonus} {drive.flaw}".strip(), f"Focus: {drive.name}")


def system_of(lore: Lore, asked: str | None = None) -> str:
    """The system asked for, else the campaign's."""
    if asked is None:
        return lore.view.settings.system if lore.view else Settings.system
    return one_of("system", asked, SYSTEMS)


def block_of(system: str, fields: dict[str, Any] | None) -> Stats | None:
    return None if fields is None else SYSTEMS[system].model_validate({"system": system} | fields)


def parts_of(row: Row, count: int) -> list[str]:
    """So many pieces of a row, with "" for any that it leaves out."""
    parts = row.parts
    return [*parts[: count - 1], " ".join(parts[count - 1 :]), *[""] * count][:count]


def sheet_for(lore: Lore, stage: Stage, job: str, system: str | None = None) -> Sheet:
    """For the person who has `job` on this stage."""
    system = system_of(lore, system)
    return make_sheet(lore, system, *sketch_for(lore, stage, job))


def sketch_for(lore: Lore, stage: Stage, job: str, *, without: str = "") -> tuple[Sketch, Random]:
    """Who they are, and the dice to go on with. Rows tagged `without` are a last resort."""
    random = Random(f"{stage.seed}/sheet/{job}")

    def draw(table: str) -> Row:
        rows = lore.rows_for(job, table, stage.setting)
        return weighted(random, [row for row in rows if without not in row.tags] or rows)

    def said(table: str) -> str:
        return stage.say(draw(table).text, named=set())

    archetype, fields, drive = read_archetype(lore, stage, draw(f"{job}-archetypes"), random)
    sketch = Sketch(
        archetype=archetype,
        drive=drive,
        fields=fields,
        job=without_article(stage.cast[job].role),
        pastime=said("pastimes"),
        age=_AGES.get(job, "adult"),
        tech_level=stage.setting.tech,
        home=stage.setting.label,
        belongings=(said("belongings"),),
        experiences=(said("personal-experiences"), said("shared-experiences")),
        bars=lore.bars,
    )
    return sketch, random


def make_sheet(lore: Lore, system: str, sketch: Sketch, random: Random) -> Sheet:
    return sheet_from(lore, system, sketch, SYSTEMS[system].make_character(sketch, random))


def unschooled(block: dict[str, Any] | None, sketch: Sketch) -> dict[str, Any] | None:
    """A beast or a machine has only the skills that it was given, and picks up no others."""
    if block is None or "skills" not in block:
        return block
    schooled = {*FIELDS, "Marksman"} - sketch.fields.keys()
    return block | {"skills": {n: s for n, s in block["skills"].items() if n not in schooled}}


def sheet_from(lore: Lore, system: str, sketch: Sketch, fields: dict[str, Any] | None) -> Sheet:
    player_facing = bool(lore.view and lore.view.settings.player_facing)
    return Sheet(sketch, block_of(system, fields), player_facing)


def read_archetype(
    lore: Lore, stage: Stage, row: Row, random: Random
) -> tuple[str, dict[str, str], Drive]:
    """From "Old soldier | Conflict (Brawling), Survival | Duty, Guilt"."""
    name, skills, wanted = parts_of(row, 3)
    names = [capital(word.strip()) for word in _BETWEEN_ITEMS.split(wanted) if word.strip()]
    rows = lore.rows("focuses")
    listed = {parts_of(each, 3)[0].casefold() for each in lore.stock.tables["focuses"]}
    # A Focus that no table describes is the GM's own; one that a line has removed is not.
    own = [Row(text=word) for word in names if word.casefold() not in listed]
    fitting = [each for each in rows if spelled(each.parts[0], names)] + own
    drive = drive_from(stage, weighted(random, fitting or rows))
    fields = {known: extra for word, extra in _skills(skills) if (known := spelled(word, FIELDS))}
    return stage.say(name), fields, drive


def drive_from(stage: Stage, row: Row) -> Drive:
    return Drive(*map(stage.say, parts_of(row, 3)))


def _skills(typed: str) -> Iterator[tuple[str, str]]:
    """Each skill as typed, with its speciality."""
    for item in filter(str.strip, _BETWEEN_ITEMS.split(typed)):
        word, _, speciality = item.partition("(")
        yield word.strip(), speciality.strip(") ")


def archetype_problems(source: Source) -> Iterator[Problem]:
    """The skills in a campaign's archetypes that no game knows."""
    for table, rows in source.content.tables.items():
        for index, row in enumerate(rows if _ARCHETYPES.fullmatch(table) else ()):
            for word, _ in _skills(parts_of(row, 3)[1]):
                if not spelled(word, FIELDS):
                    hint = nearest_or_all(word, FIELDS)
                    at = source.at("tables", table, index)
                    yield error("bad-table", at, f'unknown skill "{word}"{hint}')
