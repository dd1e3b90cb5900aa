"""A hook: one plot, staged in one setting, with one villain's scheme as its cause."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from whenbook.generators.casting import Fit, Part
from whenbook.generators.chance import Chance
from whenbook.generators.choosing import Filters
from whenbook.generators.grammar import sentence, title_case
from whenbook.generators.handouts import Block, as_plain_text
from whenbook.generators.lore import Lore
from whenbook.generators.people import cast_of
from whenbook.generators.spotlight import Wait
from whenbook.generators.stage import Stage
from whenbook.generators.tables import Plot, Setting, Tailoring
from whenbook.generators.ties import Tie, people_in, ties_for
from whenbook.generators.villains import Scheme, Villain
from whenbook.generators.wording import mentions
from whenbook.words import capital

WAYS_SHOWN = 3
MOST_LANDMARKS = 2


@dataclass(frozen=True)
class Hook:
    chance: Chance
    # With this villain's own cause and first way in place of the general ones.
    plot: Plot
    tailoring: Tailoring
    stage: Stage
    title: str
    opening: str
    truth: str
    twist: str
    # A clue that foreshadows the twist.
    hint: str
    # How to bring the twist out, with its slots unfilled.
    twist_staging: str
    deadline: str
    # When the steps of the clock fall.
    times: tuple[str, ...]
    ways: tuple[str, ...]
    ties: tuple[Tie, ...]
    # The veils that lie in its background.
    veiled: tuple[str, ...]

    @property
    def subtitle(self) -> str:
        villain = capital(self.stage.villain.called)
        theme = capital(self.plot.theme)
        return f"{self.stage.setting.label} · {villain} · {theme} · seed {self.chance.seed}"

    @property
    def uses(self) -> list[str]:
        """The names of the campaign's entries that it draws on."""
        villain = self.stage.villain
        names = [name for tie in self.ties for name in tie.uses]
        return list(
            map(str, dict.fromkeys([*names, *([villain.name] if villain.entry_id else [])]))
        )

    @property
    def star(self) -> str | None:
        """The player character whom it is for."""
        return next((tie.uses[0] for tie in self.ties if tie.is_personal and tie.uses), None)

    @property
    def options(self) -> str:
        """The options that give this story again, even after the campaign has grown."""
        stage = self.stage
        pinned = Filters(
            plot=self.plot.name,
            villain=stage.villain.name,
            where=stage.setting.name,
            character=self.star,
        )
        return f"--seed {self.chance.seed} {pinned.as_options()}"

    def background(self, *, quoting: bool = True, every_way: bool = False) -> list[Block]:
        """What only the GM reads. `quoting` adds the GM's own words on a villain or loose end."""
        villain = self.stage.villain
        blocks = [Block("text", self.truth, "What is really going on")]
        if villain.record.summary and (quoting or villain.entry_id is None):
            name = villain.name if villain.entry_id else capital(villain.called)
            blocks.append(Block("text", villain.record.summary, name))
        blocks += [
            Block("text", self.twist, "Twist"),
            Block("text", self.deadline, "If nobody acts"),
        ]
        # In the plot's own order, which is that of the finale's rolls.
        ways = map(self.stage.say, self.plot.ways) if every_way else self.ways
        blocks += [Block("text", "", "Ways out"), *(Block("item", way) for way in ways)]
        for tie in self.ties:
            blocks.append(tie.block)
            if quoting and tie.quoted:
                blocks.append(Block("text", f"“{tie.quoted}”", "Your notes on it"))
        if self.veiled:
            blocks.append(Block("text", sentence(", ".join(self.veiled)), "Keep off screen"))
        return blocks

    def blocks(self) -> list[Block]:
        top = [Block("title", self.title), Block("subtitle", self.subtitle)]
        story = [Block("aloud", self.opening), *self.background()]
        return [*top, *story, *self._unnamed_in(story)]

    def _unnamed_in(self, story: list[Block]) -> list[Block]:
        """Names for the people whom a way out or a twist mentions only by their job."""
        text = " ".join(block.text for block in story).casefold()
        people = [
            f"{local.name}, {local.role}"
            for local in self.stage.cast.values()
            if local.name.casefold() not in text and _has_phrase(text, local.role.casefold())
        ]
        return [Block("text", sentence("; ".join(people)), "Also here")] if people else []

    def in_brief(self) -> list[Block]:
        """Enough to choose it by, and the command that gives the rest."""
        command = Block("command", f"whenbook generate adventure {self.options}")
        return [*self.blocks()[:4], self.ties[0].block, command]

    def as_data(self) -> dict[str, Any]:
        return {
            "seed": self.chance.seed,
            "title": self.title,
            "text": as_plain_text(self.blocks()[2:]),
            "theme": self.plot.theme,
            "villain": self.stage.villain.name,
            "uses": self.uses,
            "plot": self.plot.name,
            "genres": list(self.plot.genres),
            "setting": self.stage.setting.name,
            "where": self.stage.setting.where,
            "when": self.stage.setting.when,
            "opening": self.opening,
            "truth": self.truth,
            "twist": self.twist,
            "deadline": self.deadline,
            "ways": list(self.ways),
        }


def _has_phrase(text: str, phrase: str) -> bool:
    return any(not after[:1].isalpha() for after in text.split(phrase)[1:])


def title_of(plot: Plot, chance: Chance) -> str:
    return chance.pick("title", plot.titles or [plot.name])


def write_hook(
    plot: Plot,
    setting: Setting,
    villain: Villain,
    lore: Lore,
    party: Sequence[Wait],
    chance: Chance,
) -> Hook:
    part = _part(list(lore.caster.parts(plot, villain, setting, Fit.POOR)), chance)
    tailoring = part.tailoring
    weakness = part.weakness or chance.pick(
        "ways", villain.weaknesses_against(part.scheme, setting.features, plot.clashes)
    )
    plot = plot.model_copy(
        update={
            "truth": f"{tailoring.cause or plot.cause} {plot.truth}",
            "ways": (tailoring.way or plot.ways[0], *plot.ways[1:]),
        }
    )
    due, *times = chance.pick("deadline", lore.rows("deadlines", setting)).parts
    words = {**part.scheme._asdict(), "weakness": weakness, "ship": lore.ship, "due": due}
    cast = cast_of(
        setting, chance.stream(f"names/{chance.rerolls.get('names', 0)}"), lore.known_names
    )
    stage = Stage(setting, cast, villain, words, lore.rows, chance.seed)
    named: set[str] = set()
    landmarks = [] if tailoring.is_written else _landmarks(part.scheme, setting, lore)
    said = [stage.say(text, named) for text in (*landmarks, plot.opening)]
    opening = " ".join([*setting.intro.split(), *said])
    truth = stage.say(plot.truth, named)
    twist = chance.pick("twist", plot.twists)
    title = title_of(plot, chance)
    twist_text, deadline = (stage.say(text, {*named}) for text in (twist.text, plot.deadline))
    return Hook(
        chance=chance,
        plot=plot,
        tailoring=tailoring,
        stage=stage,
        title=title_case(stage.say(title)) if "<" in title else capital(title),
        opening=opening,
        truth=truth,
        twist=twist_text,
        hint=stage.say(twist.hint),
        twist_staging=twist.staging,
        deadline=deadline,
        times=tuple(times),
        ways=tuple(map(stage.say, _some_ways(plot.ways, chance))),
        ties=ties_for(plot, stage, lore, party, chance, named | people_in(twist.text)),
        veiled=tuple(lore.veils.touched_by([truth, twist_text, deadline])),
    )


def _landmarks(scheme: Scheme, setting: Setting, lore: Lore) -> list[str]:
    """A sentence for the mine or the marsh that a scheme relies on, if the setting has none."""
    described = (setting.intro, *setting.places.values())
    return [
        row.text
        for row in lore.rows_if_any("scheme-landmarks", setting)
        if mentions((scheme.method, scheme.sign), row.tags) and not mentions(described, row.tags)
    ][:MOST_LANDMARKS]


def _part(parts: Sequence[Part], chance: Chance) -> Part:
    """One that fits best. Rerolls go through the others, from better to worse."""
    best = [part for part in parts if part.fit == parts[0].fit]
    first = Chance(chance.seed).pick("scheme", [part for part in best if not part.may_jar] or best)
    in_turn = [first, *(part for part in parts if part is not first)]
    return in_turn[chance.rerolls.get("scheme", 0) % len(in_turn)]


def _some_ways(ways: Sequence[str], chance: Chance) -> list[str]:
    """The first way, which uses the villain's weakness, and a run of the others."""
    if len(ways) <= WAYS_SHOWN:
        return list(ways)
    start = chance.pick("ways", range(1, len(ways)))
    return [ways[0], *ways[start:], *ways[1:start]][:WAYS_SHOWN]
