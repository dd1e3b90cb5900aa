"""A regeneration: the change itself, the new face, and the entry for the next incarnation."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import takewhile
from typing import Any

from whenbook.chronology.people import join_incarnations
from whenbook.generators.grammar import in_sentence, sentence
from whenbook.generators.handouts import Block
from whenbook.generators.lore import Lore
from whenbook.generators.sheets import drive_block, read_archetype
from whenbook.generators.telling import Made, Teller
from whenbook.model import Character
from whenbook.model.holder import holder_of
from whenbook.problems import WrongCallError
from whenbook.rules import Stats
from whenbook.rules.base import Renewal
from whenbook.rules.sketches import Passing, Sketch
from whenbook.words import capital

_ORDINALS = (
    *("First", "Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh", "Eighth", "Ninth"),
    *("Tenth", "Eleventh", "Twelfth", "Thirteenth", "Fourteenth", "Fifteenth", "Sixteenth"),
)
_NUMBERED = re.compile(rf"(?i)(?<=^the )(?:{'|'.join(_ORDINALS)}|\d+(?:st|nd|rd|th)) | \(\d+\)$")
# What a new face keeps of the old one's entry.
_KEPT = ("incarnation_of", "player", "species", "home", "factions", "role")
_PRONOUNS = ("she/her", "he/him", "they/them")


@dataclass(frozen=True)
class Change:
    """Who regenerates, and how."""

    old: Character | None = None
    # The same entry as the players see it, if they do.
    as_known: Character | None = None
    block: Stats | None = None
    wounds: int = 0
    voluntary: bool = False
    name: str = ""
    pronouns: str = ""


def only_time_lord(lore: Lore) -> Character | None:
    view = lore.view
    found = [c for c in lore.party if view and holder_of(view, c).is_gallifreyan]
    if len(found) > 1:
        raise WrongCallError(f"say who regenerates: {', '.join(each.name for each in found)}")
    return found[0] if found else None


def make_regeneration(lore: Lore, seed: int, change: Change) -> tuple[Made, bool]:
    """The result, and whether anyone came of it."""
    teller, old = Teller(lore, seed), change.old
    was = old.name if old else "The Time Lord"
    heir = _heir(lore, teller, change.block)
    number, skipped = _next_number(lore, change)
    passing = Passing(in_sentence(was), heir, change.wounds, change.voluntary, earlier=number - 2)
    renewal = _renew(teller, change, passing)
    report = [Block("item", text, label) for label, text in renewal.report.items()]
    data = {"seed": seed, "was": was, "report": renewal.report}
    if change.block and renewal.stats is None:
        title = Block("title", f"{was} does not regenerate")
        blocks = [title, Block("subtitle", f"Seed {seed}"), *report]
        return Made(blocks, data | {"regenerated": False}), False
    name = change.name or (_next_name(old, number) if old else "A new incarnation")
    pronouns = teller.random.choices(_PRONOUNS, (5, 5, 1))[0]
    pronouns = change.pronouns or pronouns
    told = {
        "Face": teller.say("new-faces"),
        "Wears": teller.say("new-outfits"),
        "Manner": teller.say("new-manners"),
        "First words": teller.say("first-words"),
        "For the first day": teller.say("regeneration-upsets"),
    }
    scene = teller.say("regeneration-scenes", pc=in_sentence(was))
    figures = renewal.stats.in_brief() if renewal.stats else {}
    blocks = [
        Block("title", name),
        Block("subtitle", f"{heir.archetype} · {pronouns} · seed {seed}"),
        Block("aloud", scene),
        *(Block("item", text, label) for label, text in told.items()),
        drive_block(heir.drive),
        *([Block("heading", change.block.game)] if change.block else []),
        *report,
        *(Block("item", text, label) for label, text in figures.items() if text),
        *skipped,
    ]
    stats = [renewal.stats.as_data()] if renewal.stats else []
    data |= {"regenerated": True, "name": name, "pronouns": pronouns, "scene": scene}
    data |= {"archetype": heir.archetype, "focus": heir.drive.name, "stats": stats}
    data |= {label.lower().replace(" ", "_"): text for label, text in told.items()}
    notes = [f"{label}: {told[label]}" for label in ("First words", "For the first day")]
    keys = {
        "kind": "character",
        "summary": sentence(heir.archetype),
        "description": f"{told['Face']} {told['Wears']}\n",
        "pronouns": pronouns,
        "quirk": told["Manner"],
    }
    return Made(blocks, data, keys | _inherited(change, number, stats, "\n\n".join(notes))), True


def _heir(lore: Lore, teller: Teller, block: Stats | None) -> Sketch:
    """Someone unlike the last: a temper or a drive that the old block names is drawn again."""
    before = str(block.as_data()).casefold() if block else ""
    for _ in range(20):
        row = teller.row("incarnations")
        archetype, fields, drive = read_archetype(lore, teller.stage, row, teller.random)
        if not any(text.casefold() in before for text in (archetype, drive.name)):
            break
    return Sketch(
        archetype,
        drive,
        fields,
        pastime=teller.say("pastimes"),
        tech_level=10,
        bars=lore.bars,
    )


def _renew(teller: Teller, change: Change, passing: Passing) -> Renewal:
    if change.block is None:
        return Renewal(None, {})
    unchanged = {"Figures": "Whenbook has no regeneration rules for this game, so they stay."}
    return change.block.regenerate(passing, teller.random) or Renewal(change.block, unchanged)


def _next_number(lore: Lore, change: Change) -> tuple[int, list[Block]]:
    """The first number that no face of this person has, and a word about any passed over."""
    old = change.old
    if old is None or lore.view is None:
        return 2, []
    person = join_incarnations(lore.view).get(old.id)
    faces = [face for face in (person.faces if person else ()) if isinstance(face, Character)]
    taken = {face.incarnation: face.name for face in faces if face.incarnation}
    earlier = [face.incarnation or 0 for face in takewhile(lambda face: face is not old, faces)]
    number = first = (old.incarnation or max(earlier, default=0) + 1) + 1
    while number in taken:
        number += 1
    text = f"{taken.get(first)} is already incarnation {first}, so this one is number {number}."
    return number, [Block("text", text)] if number > first else []


def _is_count_secret(face: Character) -> bool:
    return "incarnation" in face.secret_keys


def _next_name(old: Character, number: int) -> str:
    """ "The Porter" becomes "The Fourth Porter", and "Romana" becomes "Romana (2)"."""
    if _is_count_secret(old):
        return f"{old.name} Regenerated"
    bare = _NUMBERED.sub("", old.name)
    if bare.lower().startswith("the ") and 0 < number <= len(_ORDINALS):
        return f"The {_ORDINALS[number - 1]} {bare[4:]}"
    return f"{capital(bare)} ({number})"


def _inherited(
    change: Change, number: int, stats: list[dict[str, Any]], notes: str
) -> dict[str, Any]:
    """What the players didn't know of the old face stays hidden when the new one is revealed."""
    if change.old is None:
        return {}
    whole = _heritage(change.old)
    known = _heritage(change.as_known) if change.as_known else {}
    public = {key: value for key, value in whole.items() if known.get(key) == value}
    hidden = {key: value for key, value in whole.items() if key not in public}
    (hidden if _is_count_secret(change.old) else public)["incarnation"] = number
    seen = [block.as_data() for block in change.as_known.stats] if change.as_known else []
    if "incarnation" in hidden or (change.block and change.block.as_data() not in seen):
        stats = [block | {"secret": True} for block in stats]
    return public | ({"stats": stats} if stats else {}) | {"gm": hidden | {"notes": notes}}


def _heritage(face: Character) -> Mapping[str, Any]:
    data = face.as_data()
    return {"incarnation_of": face.name} | {key: data[key] for key in _KEPT if key in data}
