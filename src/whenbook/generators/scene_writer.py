"""One scene at a time, from its seed: its place, its people and the rolls that it calls for."""

from collections.abc import Callable, Mapping
from typing import Any

from whenbook.fields import Ref
from whenbook.generators.grammar import sentence
from whenbook.generators.sheets import parts_of
from whenbook.generators.slots import slots_in
from whenbook.generators.stage import Stage
from whenbook.generators.tables import Beat, Finale, Row
from whenbook.model import Clue, Scene
from whenbook.words import capital

# Gives a test its Difficulty, which is higher at the climax.
TestFor = Callable[[str, bool], str]


class SceneWriter:
    def __init__(self, stage: Stage, names: Mapping[str, str], test_for: TestFor) -> None:
        """`names` has a name for each scene's key."""
        self._stage = stage
        self._test_for = test_for
        self._seen: set[str] = set()
        self._names: dict[str, str] = {}
        for key, template in names.items():
            name = capital(stage.say(template))
            while name.casefold() in map(str.casefold, self._names.values()):
                name = f"{name} Again"
            self._names[key] = name

    def scene(
        self, key: str, seed: Beat | str, *more: str, clues: tuple[Clue, ...] = (), **keys: Any
    ) -> Scene:
        """`more` is further paragraphs. They and the seed have their slots unfilled."""
        stage = self._stage
        first = seed if isinstance(seed, str) else seed.text
        templates = [*first.split("\n\n"), *filter(None, more)]
        named: set[str] = set()
        paragraphs = [stage.narrate(template, named) for template in templates]
        if isinstance(seed, Beat):
            preposition, place, look = stage.place(seed.where)
            # The setting's line shows a place on an ordinary day, which it is only once.
            look = stage.say(seed.look) or ("" if seed.where in self._seen else look)
            self._seen.add(seed.where)
            paragraphs.insert(0, f"{sentence(f'{preposition} {place}')} {look}".strip())
            is_climax = isinstance(seed, Finale)
            rolls = (parts_of(Row(text=text), 2) for text in seed.rolls)
            clues = (*(self.roll(text, test, is_climax) for text, test in rolls), *clues)
        roles = dict.fromkeys(slot.name for text in templates for slot in slots_in(text))
        return Scene(
            name=self._names[key],
            description="\n\n".join(paragraphs),
            cast=tuple(Ref(stage.cast[role].name) for role in roles if role in stage.cast),
            clues=clues,
            **keys,
        )

    def roll(self, text: str, test: str, is_climax: bool = False) -> Clue:
        return Clue(
            text=self._stage.say(text), test=self._test_for(test, is_climax) if test else ""
        )

    def clue(self, text: str, towards: str, test: str = "") -> Clue:
        return self.roll(text, test).model_copy(update={"leads_to": self.named(towards)})

    def named(self, key: str) -> tuple[str]:
        return (self._names[key],)
