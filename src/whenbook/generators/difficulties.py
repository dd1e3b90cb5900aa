"""Tests in the campaign's own game, as hard as makes them worth rolling for this party."""

from collections.abc import Sequence
from fractions import Fraction
from random import Random

from whenbook.generators.lore import Lore
from whenbook.generators.sheets import system_of
from whenbook.rules import SYSTEMS, Stats
from whenbook.rules.sketches import FIELDS, GIFTS, Task
from whenbook.words import spelled

# The chances that a test aims to give whoever is best at it.
AIMS = (Fraction(3, 5), Fraction(7, 10), Fraction(4, 5))


def suited_test(lore: Lore, typed: str, random: Random, *, is_climax: bool = False) -> str:
    """A test such as "Awareness + Survival", with a difficulty. One that has its own keeps it."""
    if typed.rstrip(") .")[-1:].isdigit():
        return typed
    system = system_of(lore)
    game = SYSTEMS[system]
    party = [s for each in lore.party for s in each.stats if s.system == system]
    gift, _, field = typed.partition("+")
    task = Task(spelled(gift, GIFTS) or "", spelled(field, FIELDS) or "")
    terms = game.word_test(task, party) if all(task) else typed
    aim = min(AIMS) if is_climax else random.choice(AIMS)

    def miss(test: str) -> tuple[bool, Fraction]:
        if (chance := _best_chance(party, test)) is None:
            return False, Fraction(0)
        return chance < Fraction(1, 2), abs(chance - aim)

    return min((f"{terms} {figure}" for figure in game.difficulties), key=miss, default=terms)


def _best_chance(party: Sequence[Stats], test: str) -> Fraction | None:
    return max((c for stats in party if (c := stats.chance(test)) is not None), default=None)
