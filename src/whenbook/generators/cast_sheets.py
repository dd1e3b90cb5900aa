"""Figures for an adventure's cast, and for the characters that its plot brings along."""

import re
from dataclasses import replace
from random import Random

from whenbook.generators.hooks import Hook
from whenbook.generators.lore import Lore
from whenbook.generators.sheets import (
    Sheet,
    make_sheet,
    read_archetype,
    sheet_from,
    sketch_for,
    system_of,
    unschooled,
)
from whenbook.generators.stage import Stage
from whenbook.generators.tables import Outline, Row
from whenbook.generators.wording import mentions
from whenbook.rules import SYSTEMS
from whenbook.rules.sketches import Sketch
from whenbook.words import capital

# Words of an extra's archetype that change its figures.
_NOT_PEOPLE = ("beast", "machine")
_WEAK = ("child", "small", "tiny")
_HUGE = ("giant", "huge")
_GIANT = " Needs no roll for feats of strength, whatever the figures say."


def sheet_in_part(lore: Lore, hook: Hook, outline: Outline, role: str) -> Sheet:
    """Figures for someone in the cast, which suit their part if it matters more than their job."""
    sketch, _ = sketch_for(lore, hook.stage, role, without="verdict")
    random = hook.chance.stream(f"part/{role}")
    if row := _part_archetype(lore, hook, outline, role):
        archetype, fields, drive = read_archetype(lore, hook.stage, row, random)
        sketch = replace(sketch, archetype=archetype, fields=fields, drive=drive)
    else:
        # A label drawn by chance, such as "Fearless explorer", may belie what the plot has them do.
        sketch = replace(sketch, archetype=capital(sketch.job))
    return make_sheet(lore, system_of(lore), sketch, random)


def _part_archetype(lore: Lore, hook: Hook, outline: Outline, role: str) -> Row | None:
    if written := outline.cast.get(role, "").partition("|")[2].strip():
        return Row(text=written)
    is_described = rf"(?i){re.escape(hook.stage.cast[role].role)},? (?:is|was) [^.,]*"
    said = re.findall(is_described, f"{hook.truth} {hook.twist}")
    if role == outline.henchman.who:
        said += [f"{role} henchman", outline.henchman.text]
    fitting = [row for row in lore.rows("part-archetypes") if mentions(tuple(said), row.tags)]
    return fitting[-1] if fitting else None


def extra_in_brief(lore: Lore, stage: Stage, name: str, typed: str) -> tuple[str, str]:
    """Who one of a plot's own characters is, and their figures if the plot gives an archetype."""
    about, _, archetype = typed.partition("|")
    if not archetype.strip():
        return stage.say(about), ""
    random, system = Random(name), system_of(lore)
    title, fields, drive = read_archetype(lore, stage, Row(text=archetype.strip()), random)
    sketch = Sketch(
        archetype=title,
        drive=drive,
        fields=fields,
        age="child" if mentions((title,), _WEAK) else "adult",
        tech_level=stage.setting.tech,
        bars=lore.bars,
    )
    block = SYSTEMS[system].make_character(sketch, random)
    if mentions((title,), _NOT_PEOPLE):
        block = unschooled(block, sketch)
    figures = sheet_from(lore, system, sketch, block).in_brief()
    return stage.say(about.strip()), figures + (_GIANT if mentions((title,), _HUGE) else "")
