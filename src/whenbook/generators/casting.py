"""How well each of a villain's schemes suits a plot."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from enum import IntEnum
from typing import NamedTuple

from whenbook.generators.tables import Casting, Plot, Setting, meets
from whenbook.generators.villains import Scheme, Villain


class Fit(IntEnum):
    # The plot casts the scheme; or its rules allow it, and no plot casts it.
    GOOD = 1
    # The plot's rules allow it, but it was written for other plots.
    FAIR = 2
    # The villain's tags suit the plot, but this method doesn't.
    POOR = 3


class Part(NamedTuple):
    """What a villain is up to in one plot."""

    scheme: Scheme
    fit: Fit
    casting: Casting | None = None


def has_words(text: str, words: str) -> bool:
    return " ".join(words.casefold().split()) in " ".join(text.casefold().split())


def cast_name(villain: Villain) -> str:
    """A villain with no methods borrows them, so answers to the castings that name nobody."""
    return (villain.takes_after or villain.name).casefold() if villain.record.methods else ""


class Caster:
    def __init__(self, plots: Iterable[Plot], barred: Callable[[Iterable[str]], list[str]]) -> None:
        """`barred` gives the lines and veils that some text touches."""
        self._barred = barred
        self._cast_methods: defaultdict[str, set[str]] = defaultdict(set)
        for plot in plots:
            for casting in plot.castings:
                self._cast_methods[casting.villain.casefold()].add(casting.method)
        self._known: dict[tuple[str, Villain], list[Part]] = {}

    def parts(self, plot: Plot, villain: Villain, setting: Setting | None = None) -> list[Part]:
        """Every scheme that it could have in the plot, and in a setting if one is given."""
        key = plot.name, villain
        if key not in self._known:
            self._known[key] = list(self._parts(plot, villain))
        parts = self._known[key]
        if not (parts and setting):
            return parts
        features = setting.features
        possible = villain.schemes_in(features)
        return [
            part
            for part in parts
            if part.scheme in possible and meets(getattr(part.casting, "setting", ()), features)
        ]

    def _parts(self, plot: Plot, villain: Villain) -> Iterator[Part]:
        name, suits = cast_name(villain), villain.suits(plot)
        castings = [c for c in plot.castings if c.villain.casefold() == name and (name or suits)]
        if name and villain.takes_after:
            # What is said of a whole species may not be true of one of them.
            castings = [Casting(method=c.method, setting=c.setting) for c in castings]
        castings = [c for c in castings if not self._barred([c.cause, c.way, c.workings, c.means])]
        if not (castings or suits):
            return
        elsewhere = self._cast_methods.get(name, ()) if plot.castings else ()
        for scheme in villain.schemes:
            if found := [c for c in castings if has_words(scheme.method, c.method)]:
                yield from (Part(scheme, Fit.GOOD, casting) for casting in found)
            elif not (suits and villain.allows(scheme, plot)):
                yield Part(scheme, Fit.POOR)
            elif any(has_words(scheme.method, words) for words in elsewhere):
                yield Part(scheme, Fit.FAIR)
            else:
                yield Part(scheme, Fit.GOOD)
