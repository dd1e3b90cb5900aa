"""Between adventures: what happens to a character's career, relationships and family."""

from dataclasses import dataclass
from typing import Any

from whenbook.generators.chance import Chance
from whenbook.generators.handouts import Block
from whenbook.generators.lore import Lore
from whenbook.generators.people import cast_of
from whenbook.generators.stage import Stage
from whenbook.generators.tables import Row, Setting
from whenbook.generators.telling import as_note
from whenbook.generators.ties import everyday_name
from whenbook.problems import WrongCallError
from whenbook.words import capital, counted

AREAS = ("career", "relationships", "family")
# Home is wherever the character comes from, so downtime rows get only neutral words.
_HOME = Setting.model_construct(name="home")


@dataclass(frozen=True)
class Downtime:
    name: str
    seed: int
    focus: str
    maintained: str
    ignored: str
    times_ignored: int
    die: int
    # What happens in the areas, in the order above.
    events: tuple[str, str, str]

    @property
    def is_crisis(self) -> bool:
        return self.die <= self.times_ignored

    def blocks(self) -> list[Block]:
        roll = f"rolled {self.die}; ignored {counted(self.times_ignored, 'time')}"
        state = "in crisis" if self.is_crisis else "ignored"
        return [
            Block("title", f"Downtime for {self.name}"),
            Block("subtitle", f"seed {self.seed}"),
            Block("item", self.events[0], f"{capital(self.focus)} (focus)"),
            Block("item", self.events[1], f"{capital(self.maintained)} (maintained)"),
            Block("item", self.events[2], f"{capital(self.ignored)} ({state})", roll),
        ]

    def as_data(self) -> dict[str, Any]:
        areas = zip((self.focus, self.maintained, self.ignored), self.events, strict=True)
        return {**vars(self), "crisis": self.is_crisis, "events": dict(areas)}

    def as_entry(self, lore: Lore) -> dict[str, Any]:
        title, _, *rest = self.blocks()
        return as_note(lore, title.text, rest)


def roll_downtime(
    lore: Lore, name: str, seed: int, focus: str | None, ignore: str | None, times_ignored: int
) -> Downtime:
    """Areas that the player hasn't chosen are chosen at random."""
    if focus and focus == ignore:
        raise WrongCallError(f"{focus} can't be both the focus and ignored; choose two areas")
    random = Chance(seed).stream(f"downtime/{name}")
    free = [area for area in random.sample(AREAS, len(AREAS)) if area not in (focus, ignore)]
    focus, ignore = focus or free.pop(), ignore or free.pop()
    die = random.randint(1, 6)
    last = "crises" if die <= times_ignored else "warnings"
    stage = Stage(
        _HOME,
        cast_of(_HOME, random, lore.known_names),
        lore.nobody,
        {"ship": lore.ship},
        lore.rows,
        seed,
    )
    first, second, third = (
        stage.say(_row_for(lore, name, seed, table).text, None, pc=name)
        for table in (f"{focus}-events", f"{free[0]}-upkeep", f"{ignore}-{last}")
    )
    return Downtime(name, seed, focus, free[0], ignore, times_ignored, die, (first, second, third))


def _row_for(lore: Lore, name: str, seed: int, table: str) -> Row:
    """Each of the party takes a different turn at the same draw, so that no two share an event."""
    rows = lore.rows(table)
    turn = sum(everyday_name(character) < name for character in lore.party)
    chance = Chance(seed, {table: turn % len(rows)})
    return chance.again(table, chance.first(table, rows), rows)
