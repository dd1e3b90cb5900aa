"""The settings and villains on offer, and which of them can put on each plot."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from whenbook.generators.casting import Caster, Fit
from whenbook.generators.chance import Chance, Pool
from whenbook.generators.tables import Plot, Setting, meets
from whenbook.generators.villains import Villain

_SHORTLIST = 100
# A plot that is only a fair fit is seldom drawn, but a long batch reaches it before it repeats.
_FAIR_SHARE = 0.02
Option = TypeVar("Option", Plot, Setting, Villain)


class Company:
    def __init__(
        self, caster: Caster, settings: Sequence[Setting], villains: Sequence[Villain], worst: Fit
    ) -> None:
        self.settings = settings
        self.villains = villains
        self._caster = caster
        self._fits = [fit for fit in Fit if fit <= worst]
        # The best fit that each plot can have here.
        self._best: dict[str, Fit] = {}
        self._suitors: dict[str, list[Villain]] = {}
        self._homes: dict[str, list[Setting]] = {}

    def plots_among(self, plots: Iterable[Plot]) -> Pool[Plot]:
        """Those that can be put on. Only they may be asked about afterwards."""

        def weight_of(plot: Plot) -> float:
            return plot.weight * (1 if self._best[plot.name] == Fit.GOOD else _FAIR_SHARE)

        return Pool(filter(self._can_put_on, plots), weight_of)

    def homes_of(self, plot: Plot) -> list[Setting]:
        if plot.name not in self._homes:
            suitors, fit = self._suitors_of(plot), self._best[plot.name]
            self._homes[plot.name] = Pool(
                s for s in self.settings if any(self._plays(plot, s, v, fit) for v in suitors)
            )
        return self._homes[plot.name]

    def villains_in(self, plot: Plot, setting: Setting, chance: Chance) -> list[Villain]:
        suitors, fit = self._suitors_of(plot), self._best[plot.name]
        if len(suitors) > _SHORTLIST:
            few = chance.stream("shortlist").sample(suitors, _SHORTLIST)
            if fitting := [v for v in few if self._plays(plot, setting, v, fit)]:
                return fitting
        return [v for v in suitors if self._plays(plot, setting, v, fit)]

    def next_best(
        self,
        current: Option,
        options: Sequence[Option],
        story_with: Callable[[Option], tuple[Plot, Setting, Villain]],
    ) -> list[Option]:
        """The options that could best take the place of `current`."""
        others = [option for option in options if option is not current]
        for fit in self._fits:
            if found := [option for option in others if self._plays(*story_with(option), fit)]:
                return found
        return []

    def _can_put_on(self, plot: Plot) -> bool:
        settings = [s for s in self.settings if meets(plot.setting, s.features)]
        for fit in self._fits:
            suitors = (v for v in self.villains if self._caster.admits(plot, v))
            if any(self._plays(plot, s, v, fit) for v in suitors for s in settings):
                self._best[plot.name] = fit
                return True
        return False

    def _suitors_of(self, plot: Plot) -> list[Villain]:
        if plot.name not in self._suitors:
            self._suitors[plot.name] = [v for v in self.villains if self._caster.admits(plot, v)]
        return self._suitors[plot.name]

    def _plays(self, plot: Plot, setting: Setting, villain: Villain, fit: Fit) -> bool:
        return meets(plot.setting, setting.features) and any(
            self._caster.parts(plot, villain, setting, fit)
        )
