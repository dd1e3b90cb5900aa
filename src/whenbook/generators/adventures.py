"""A hook grown into an adventure: scenes, people, factions and the villain's clock."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from whenbook.generators.cast_sheets import extra_in_brief, sheet_in_part
from whenbook.generators.chance import weighted
from whenbook.generators.difficulties import suited_test
from whenbook.generators.grammar import sentence
from whenbook.generators.handouts import Block, as_markdown, as_plain_text, escaped
from whenbook.generators.hooks import Hook
from whenbook.generators.lore import Lore
from whenbook.generators.npcs import Npc
from whenbook.generators.opposition import (
    Figures,
    force_for,
    means_for,
    villain_figures,
    workings_for,
)
from whenbook.generators.reading import built_in
from whenbook.generators.scenes import Scenes
from whenbook.generators.shapes import SHAPES, Shape
from whenbook.generators.sheets import parts_of
from whenbook.generators.slots import slots_in
from whenbook.generators.tables import Outline, texts_in
from whenbook.model import Clue, Scene, Tick
from whenbook.problems import WrongCallError
from whenbook.words import capital

SPARE_NAMES = 4
_PACING = (
    "Each lead holds a clue to the revelation. A failed roll misses it, "
    "but one lead gives its clue with no roll. Play the revelation before the finale. "
    "The clock stops short of the deadline until then, however often it is moved on."
)
_EARLY_WIN = (
    "Any other early win. Let it stand. Whatever has already been set going comes to a head: "
    "play the finale with whoever is left, and give each player a reroll. "
    "If nothing is left to go wrong, go to the resolution."
)
_STORY_FIRST = "Where the story has made somebody weaker, or disarmed them, go by the story."


@dataclass(frozen=True)
class Story:
    hook: Hook
    shape: Shape
    aim: str
    force: str
    cast: tuple[Npc, ...]
    # The plot's own characters, each with who they are and any figures.
    extras: dict[str, tuple[str, str]]
    rules_of_thumb: tuple[Block, ...]
    henchman: Block
    figures: Figures
    factions: tuple[Block, ...]
    clock: tuple[Tick, ...]
    shortcuts: tuple[str, ...]
    scenes: tuple[Scene, ...]

    def overview(self, *, quoting: bool = True) -> list[Block]:
        """Everything but the people, the clock and the scenes, which have keys of their own."""
        hook, words = self.hook, self.hook.stage.words
        return [
            Block("aloud", hook.opening),
            *hook.background(quoting=quoting, every_way=True),
            Block("heading", "The opposition"),
            Block("item", self.force, "On the spot"),
            Block("item", sentence(self.aim), "Short-term goal"),
            Block("item", sentence(words["motive"]), "Long-term goal"),
            Block("item", sentence(words["weakness"]), "What works"),
            *self.rules_of_thumb,
            self.henchman,
            Block("heading", "Factions"),
            *self.factions,
        ]

    def blocks(self) -> list[Block]:
        blocks = [*self.hook.blocks()[:2], *self.overview(), Block("heading", "People")]
        blocks += [npc.in_brief() for npc in self.cast]
        blocks += self._others()
        blocks.append(Block("heading", "The clock"))
        blocks += [Block("item", tick.event, tick.time) for tick in self.clock]
        blocks += self._flow()
        numbers = {scene.name: number for number, scene in enumerate(self.scenes, 1)}
        for scene in self.scenes:
            blocks += self._scene_blocks(scene, numbers)
        blocks += [Block("heading", "Stat blocks"), Block("text", _STORY_FIRST)]
        blocks.append(self._villain_block())
        blocks += [Block("item", npc.sheet.in_brief(), npc.name) for npc in self.cast]
        return blocks + self._figures_of_extras()

    def _flow(self) -> list[Block]:
        return [
            Block("heading", "The flow"),
            Block("text", f"{self.shape.advice} {_PACING}", self.shape.name),
            Block("heading", "If the players get ahead of you"),
            *(Block("item", text) for text in (*self.shortcuts, _EARLY_WIN)),
        ]

    def _others(self) -> list[Block]:
        """The plot's own characters, and names for anyone whom a scene leaves unnamed."""
        blocks = [Block("item", about, name) for name, (about, _) in self.extras.items()]
        taken = {npc.name for npc in self.cast}
        locals_ = self.hook.stage.cast.values()
        said = f"{self.hook.twist} {' '.join(tie.block.text for tie in self.hook.ties)}".casefold()
        spare = [
            f"{local.name} ({local.pronouns.subject})"
            for local in locals_
            if local.name not in taken and local.role.casefold() not in said
        ]
        if spare:
            blocks.append(Block("item", sentence(", ".join(spare[:SPARE_NAMES])), "Walk-on names"))
        return blocks

    def _figures_of_extras(self) -> list[Block]:
        return [Block("item", text, name) for name, (_, text) in self.extras.items() if text]

    def _villain_block(self) -> Block:
        return Block("item", self.figures.text, capital(self.hook.stage.villain.called))

    def _scene_blocks(self, scene: Scene, numbers: dict[str, int]) -> Iterator[Block]:
        def onward(names: tuple[str, ...]) -> str:
            return ", ".join(f"{numbers[name]}, {name}" for name in names)

        def clue_block(clue: Clue) -> Block:
            notes = [clue.test, f"to {onward(clue.leads_to)}" if clue.leads_to else ""]
            is_roll = clue.test and not clue.leads_to
            roll = "Way out" if scene.finale else "Roll"
            label = "Red herring" if clue.red_herring else roll if is_roll else "Clue"
            return Block("item", clue.text, label, "; ".join(filter(None, notes)))

        yield Block("heading", f"{numbers[scene.name]}. {scene.name}")
        yield Block("subtitle", f"{capital(scene.act or '')} · {scene.purpose}")
        yield from (Block("text", part) for part in scene.description.split("\n\n"))
        yield from map(clue_block, scene.clues)
        if scene.leads_to:
            yield Block("item", onward(scene.leads_to), "Then")
        if scene.outcome:
            yield Block("item", scene.outcome, "Cliffhanger")

    def as_data(self) -> dict[str, Any]:
        return self.hook.as_data() | {
            "text": as_plain_text(self.blocks()[2:]),
            "shape": self.shape.name,
            "cast": [npc.as_data() for npc in self.cast],
            "scenes": [scene.as_data() for scene in self.scenes],
            "clock": [tick.as_data() for tick in self.clock],
        }

    def as_entries(self, lore: Lore) -> list[dict[str, Any]]:
        """The adventure, its people and any invented villain, as a GM would write them."""
        hook, stage = self.hook, self.hook.stage
        invented = [entry | self.figures.entry_keys for entry in stage.villain.as_entries()]
        notes = [*self.overview(quoting=False), *self._flow()]
        if others := self._others():
            notes += [Block("heading", "Other people"), *others, *self._figures_of_extras()]
        # The GM's own entry is left as it is, so its stand-in figures go with the adventure.
        if self.figures.is_made_up and not (invented and self.figures.entry_keys):
            notes += [Block("heading", "Stat block"), self._villain_block()]
        facts = {
            "Setting": stage.setting.name,
            "Plot": hook.plot.name,
            "Theme": capital(hook.plot.theme),
            **({"Uses": ", ".join(f"[[{name}]]" for name in hook.uses)} if hook.uses else {}),
        }
        adventure = {
            "name": lore.free_name(hook.title),
            "kind": "adventure",
            "secret": True,
            "summary": escaped(stage.setting.intro or stage.setting.label),
            **({"when": stage.setting.when} if stage.setting.when else {}),
            "villain": stage.villain.name,
            "facts": facts,
            "description": as_markdown(notes) + "\n",
            "clock": [tick.as_data() for tick in self.clock],
            "scenes": [scene.as_data() for scene in self.scenes],
        }
        people = [npc.as_entry() for npc in self.cast]
        return [adventure, *people, *invented]


def grow(hook: Hook, lore: Lore, *, parts: int = 1) -> Story:
    stage = hook.stage
    outline = hook.plot.adventure or _plain_outline(lore)
    if parts == 1:
        outline = outline.model_copy(update={"escape": None, "counterstrike": None})
    if roll := hook.tailoring.roll:
        finale = outline.finale.model_copy(update={"rolls": (roll, *outline.finale.rolls[1:])})
        outline = outline.model_copy(update={"finale": finale})
    force = force_for(lore, stage, hook.tailoring.force)
    shape = hook.chance.pick("shape", SHAPES)
    random = hook.chance.stream("tests")
    means = means_for(lore, stage, hook.tailoring.means or outline.means)
    workings = workings_for(lore, stage, outline, hook.tailoring.workings or outline.workings)

    def test_for(typed: str, is_climax: bool) -> str:
        return suited_test(lore, typed, random, is_climax=is_climax)

    scenes = Scenes(hook, outline, shape, force, means, workings, test_for)
    henchman = stage.cast[outline.henchman.who]
    times = [*hook.times, "Soon", "Later", "Later still"]
    steps = [
        Tick(at=at, event=stage.say(step)) for at, step in zip(times, outline.clock, strict=False)
    ]
    return Story(
        hook=hook,
        shape=shape,
        aim=stage.phrase(outline.aim),
        force=stage.say(force),
        cast=tuple(_people(hook, outline, lore, (*means, *workings))),
        extras={
            stage.say(name): extra_in_brief(lore, stage, name, typed)
            for name, typed in outline.extras.items()
        },
        rules_of_thumb=() if hook.tailoring.is_written else tuple(_rules_of_thumb(hook, lore)),
        henchman=Block(
            "item", stage.say(outline.henchman.text), f"Henchman: {henchman.name}, {henchman.role}"
        ),
        figures=villain_figures(lore, stage),
        factions=tuple(
            Block("item", stage.say(text), stage.say(name))
            for name, text in outline.factions.items()
        ),
        clock=(*steps, Tick(at="The deadline", event=stage.say(hook.plot.deadline, due="today"))),
        shortcuts=tuple(map(stage.say, outline.shortcuts)),
        scenes=tuple(scenes.in_two_parts() if parts == 2 else scenes.in_one_part()),
    )


def _rules_of_thumb(hook: Hook, lore: Lore) -> Iterator[Block]:
    """For a scheme that the plot's scenes weren't written round."""
    for row in lore.rows_if_any("scheme-rules", hook.stage.setting):
        label, text = parts_of(row, 2)
        yield Block("item", hook.stage.say(text), label)


def _plain_outline(lore: Lore) -> Outline:
    """The scenes for a GM's plot that has none of its own."""
    outline = built_in("outline")[0].plots[0].adventure
    assert outline is not None
    if barred := lore.barred(texts_in(outline)):
        raise WrongCallError(
            f'the standard scenes touch "{barred[0]}"; give this plot an "adventure" of its own'
        )
    return outline


def _roles_in(hook: Hook, outline: Outline, borrowed: tuple[str, ...]) -> list[str]:
    """The outline's own cast, then anyone else who is mentioned there or in text from tables."""
    stagings = [hook.twist_staging, hook.tailoring.force, *(tie.staging for tie in hook.ties)]
    texts = texts_in((hook.plot.opening, hook.plot.truth, outline, borrowed, stagings))
    mentioned = [slot.name for text in texts for slot in slots_in(text)]
    roles = dict.fromkeys([*outline.cast, outline.henchman.who, *mentioned])
    return [role for role in roles if role in hook.stage.cast]


def _people(hook: Hook, outline: Outline, lore: Lore, borrowed: tuple[str, ...]) -> Iterator[Npc]:
    stage, random = hook.stage, hook.chance.stream("people")
    traits = lore.rows("traits", stage.setting)
    wants = lore.rows("small-wants", stage.setting)
    for role in _roles_in(hook, outline, borrowed):
        trait = weighted(random, traits)
        traits = [row for row in traits if row is not trait] or traits
        want = outline.cast.get(role, "").partition("|")[0].strip() or weighted(random, wants).text
        wants = [row for row in wants if row.text != want] or wants
        yield Npc(
            local=stage.cast[role],
            setting=stage.setting,
            trait=stage.say(trait.text),
            want=stage.phrase(want),
            role="opponent" if role == outline.henchman.who else "bystander",
            sheet=sheet_in_part(lore, hook, outline, role),
        )
