"""The settings and villains on offer, and which of them can put on each plot."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple, TypeVar

from whenbook.generators.casting import Caster, Fit
from whenbook.generators.chance import Chance, Pool
from whenbook.generators.tables import Plot, Setting, meets
from whenbook.generators.villains import Villain

_SHORTLIST = 100
# A plot that fits less well is seldom drawn, but a long batch reaches it before it repeats.
_LESSER_SHARE = 0.03
# With this many of the GM's creatures to choose from, a plot for them has its full weight.
_FULL_COMPANY = 6
# Few plots suit a starship or a cave, so each that does must be set there often.
_ASKED_FOR = 4
Option = TypeVar("Option", Plot, Setting, Villain)


class _Standard(NamedTuple):
    """What is asked of a story: how well its scheme fits, and a setting that the plot prefers."""

    fit: Fit
    is_choosy: bool

    def allows(self, plot: Plot, setting: Setting) -> bool:
        is_choosy = self.is_choosy and not setting.asks_for(plot)
        needs = plot.setting + plot.prefers if is_choosy else plot.setting
        return meets(needs, setting.features)


class Company:
    def __init__(
        self, caster: Caster, settings: Sequence[Setting], villains: Sequence[Villain], worst: Fit
    ) -> None:
        self.settings = settings
        self.villains = villains
        self._caster = caster
        self._standards = [
            _Standard(fit, is_choosy) for fit in Fit if fit <= worst for is_choosy in (True, False)
        ]
        # The highest standard that each plot can meet here.
        self._best: dict[str, _Standard] = {}
        self._suitors: dict[str, list[Villain]] = {}
        self._homes: dict[str, list[Setting]] = {}

    def plots_among(self, plots: Iterable[Plot]) -> Pool[Plot]:
        """Those that can be put on. Only they may be asked about afterwards."""

        def weight_of(plot: Plot) -> float:
            rank = self._standards.index(self._best[plot.name])
            return plot.weight * (_LESSER_SHARE / rank if rank else 1) * self._share_of(plot)

        return Pool(filter(self._can_put_on, plots), weight_of)

    def homes_of(self, plot: Plot) -> list[Setting]:
        if plot.name not in self._homes:
            suitors, best = self._suitors_of(plot), self._best[plot.name]
            homes = (
                setting
                for setting in self.settings
                if best.allows(plot, setting)
                and any(self._plays(plot, setting, villain, best) for villain in suitors)
            )
            self._homes[plot.name] = Pool(
                homes, lambda home: home.weight * (_ASKED_FOR if home.asks_for(plot) else 1)
            )
        return self._homes[plot.name]

    def villains_in(self, plot: Plot, setting: Setting, chance: Chance) -> list[Villain]:
        suitors, best = self._suitors_of(plot), self._best[plot.name]
        if len(suitors) > _SHORTLIST:
            few = chance.stream("shortlist").sample(suitors, _SHORTLIST)
            if fitting := [v for v in few if self._plays(plot, setting, v, best)]:
                return fitting
        return [v for v in suitors if self._plays(plot, setting, v, best)]

    def next_best(
        self,
        current: Option,
        options: Sequence[Option],
        story_with: Callable[[Option], tuple[Plot, Setting, Villain]],
    ) -> list[Option]:
        """The options that could best take the place of `current`."""
        stories = [(option, story_with(option)) for option in options if option is not current]
        for standard in self._standards:
            if found := [
                option
                for option, (plot, setting, villain) in stories
                if standard.allows(plot, setting) and self._plays(plot, setting, villain, standard)
            ]:
                return found
        return []

    def _share_of(self, plot: Plot) -> float:
        """So that a GM's first creature isn't behind every other story."""
        if not plot.is_for_new_schemes:
            return 1
        enough = min(_FULL_COMPANY, len(self.villains))
        return len(list(islice(self._reaching(self._best[plot.name], plot), enough))) / enough

    def _can_put_on(self, plot: Plot) -> bool:
        for standard in self._standards:
            for villain in self._reaching(standard, plot):
                settings = (s for s in self.settings if standard.allows(plot, s))
                if any(self._plays(plot, setting, villain, standard) for setting in settings):
                    self._best[plot.name] = standard
                    return True
        return False

    def _suitors_of(self, plot: Plot) -> list[Villain]:
        if plot.name not in self._suitors:
            self._suitors[plot.name] = list(self._reaching(self._best[plot.name], plot))
        return self._suitors[plot.name]

    def _reaching(self, standard: _Standard, plot: Plot) -> Iterator[Villain]:
        return (v for v in self.villains if self._caster.can_reach(standard.fit, plot, v))

    def _plays(self, plot: Plot, setting: Setting, villain: Villain, standard: _Standard) -> bool:
        parts = self._caster.parts(plot, villain, setting, standard.fit)
        return any(not (standard.is_choosy and part.may_jar) for part in parts)
