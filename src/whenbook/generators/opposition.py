"""What a GM needs to play the villain: its scheme at work, its figures and how to beat it."""

from collections import Counter
from random import Random
from typing import Any, NamedTuple

from whenbook.generators.figures import figures_of
from whenbook.generators.lore import Lore
from whenbook.generators.sheets import (
    Sheet,
    parts_of,
    read_archetype,
    sheet_from,
    system_of,
    unschooled,
)
from whenbook.generators.slots import slots_in
from whenbook.generators.stage import Stage
from whenbook.generators.tables import Outline, Row, texts_in
from whenbook.generators.wording import kinds_of, mentions
from whenbook.model.holder import stats_owner
from whenbook.rules import SYSTEMS
from whenbook.rules.sketches import Sketch

_ALIEN_TECH_LEVEL = 7
_HIDING_PLACES = ("depths", "store", "workshop", "edge", "shrine", "height")


class Figures(NamedTuple):
    text: str
    # What to save with an invented villain.
    entry_keys: dict[str, Any]
    is_made_up: bool = False


class Means(NamedTuple):
    # With its slots unfilled.
    text: str
    test: str


class Workings(NamedTuple):
    """The villain's method where it can be seen, with its slots unfilled."""

    near: str
    found: str
    task: str
    test: str
    undone: str


def workings_for(lore: Lore, stage: Stage, outline: Outline, written: str) -> Workings:
    """Set near the place that the plot has least use for, so that the two don't collide."""
    nature, method = stage.villain.nature, stage.words["method"]
    rows = lore.rows(f"{nature}-workings" if nature else "workings", stage.setting)
    fitting = [row for row in rows if mentions((method, *sorted(kinds_of(method))), row.tags)]
    beats = (outline.arrival, *outline.leads, outline.trouble, outline.revelation, outline.finale)
    uses = Counter(slot.name for text in texts_in(outline) for slot in slots_in(text))
    uses.update(beat.where for beat in beats)
    near = min(_HIDING_PLACES, key=lambda place: uses[place])
    return Workings(near, *parts_of(_chosen(written, fitting, rows), 4))


def means_for(lore: Lore, stage: Stage, written: str) -> Means:
    """How the party comes by whatever the villain's weakness calls for."""
    rows = lore.rows("means", stage.setting)
    fitting = [row for row in rows if mentions((stage.words["weakness"],), row.tags)]
    if "beast" in stage.villain.traits:
        fitting = [row for row in fitting if "scheming" not in row.tags]
    return Means(*parts_of(_chosen(written, fitting, rows), 2))


def force_for(lore: Lore, stage: Stage, written: str) -> str:
    """How many the villain has on the spot."""
    traits = stage.villain.traits if stage.villain.is_many else frozenset({"individual"})
    rows = lore.rows("forces", stage.setting)
    return _chosen(written, _tagged(rows, traits), rows).text


def _tagged(rows: list[Row], traits: frozenset[str]) -> list[Row]:
    return [row for row in rows if traits.intersection(row.tags)]


def _chosen(written: str, fitting: list[Row], rows: list[Row]) -> Row:
    """What the plot wrote for this villain, or else the table's most particular row."""
    return Row(text=written) if written else (fitting or rows[:1])[-1]


def villain_figures(lore: Lore, stage: Stage) -> Figures:
    """Its own stat block or its species', or else one made to suit its traits."""
    view, entry_id = lore.view, stage.villain.entry_id
    if view and entry_id and (owner := stats_owner(view, view[entry_id])):
        return Figures(figures_of(view, owner), {})
    rows = lore.rows("villain-powers", stage.setting)
    powers = [stage.say(row.text) for row in _tagged(rows, stage.villain.traits)]
    sheet = _sheet(lore, stage, powers)
    return Figures(" ".join([sheet.in_brief(), *powers]), sheet.entry_keys(), is_made_up=True)


def _sheet(lore: Lore, stage: Stage, powers: list[str]) -> Sheet:
    traits = stage.villain.traits
    # Seeded by name, so that a villain has the same figures in every adventure.
    random = Random(stage.villain.name)
    rows = lore.rows("villain-archetypes")
    row = _chosen("", _tagged(rows, traits), rows)
    archetype, fields, drive = read_archetype(lore, stage, row, random)
    sketch = Sketch(
        archetype=archetype,
        drive=drive,
        fields=fields,
        tech_level=1 if "beast" in traits else _ALIEN_TECH_LEVEL,
        bars=lore.bars,
    )
    system = system_of(lore)
    block = SYSTEMS[system].make_character(sketch, random)
    if block is not None:
        block["notes"] = powers
    return sheet_from(
        lore, system, sketch, unschooled(block, sketch) if "beast" in traits else block
    )
