"""Drawing a hook from a seed, and batches that don't repeat."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import count
from typing import NamedTuple, TypeVar

from whenbook.generators import choosing
from whenbook.generators.casting import Fit
from whenbook.generators.chance import SEEDS, Chance
from whenbook.generators.choosing import Filters
from whenbook.generators.company import Company
from whenbook.generators.hooks import Hook, title_of, write_hook
from whenbook.generators.lore import Lore
from whenbook.generators.tables import Plot, Setting
from whenbook.generators.villains import Villain
from whenbook.problems import WrongCallError

# How many seeds to try for a fresh story before allowing an older repeat.
_PATIENCE = 500
# A batch of this size is promised no repeats, so its last hooks are looked for much longer.
_SURE_BATCH = 50
_GREAT_PATIENCE = 20_000
_VILLAINS_APART = 6
_SPOTLIGHTS_APART = 8
# After this many hooks in a row that repeat a recent spotlight, the next one is dealt.
_MOST_PASSED_OVER = 8
Named = TypeVar("Named", Plot, Setting, Villain)


class _Draw(NamedTuple):
    plot: str
    setting: str
    title: str
    villain: str

    @classmethod
    def of(cls, hook: Hook) -> "_Draw":
        title = title_of(hook.plot, hook.chance)
        return cls(hook.plot.name, hook.stage.setting.name, title, hook.stage.villain.name)


class _Recent(NamedTuple):
    """The names to avoid, oldest first."""

    plots: list[str]
    settings: list[str]
    titles: list[str]
    villains: list[str]

    def relaxed(self) -> "_Recent":
        """Villains may repeat first, and then the older half of everything."""
        if self.villains:
            return self._replace(villains=[])
        return _Recent(*(names[(len(names) + 1) // 2 :] for names in self))


class Dealer:
    def __init__(
        self,
        lore: Lore,
        filters: Filters | None = None,
        without: str = "",
        warn: choosing.Warn | None = None,
    ) -> None:
        """`without` names a villain to leave out, if there is any other."""
        self.lore = lore
        filters = filters or Filters()
        self._party = choosing.party_for(lore, filters.character)
        plots = choosing.plots_for(lore, filters)
        settings = choosing.settings_for(lore, filters, warn)
        villains = choosing.villains_for(lore, filters.villain)
        villains = [villain for villain in villains if villain.name != without] or villains
        # Each pass asks less: first something new to this table, last any method at all.
        for fresh, worst in ((True, Fit.FAIR), (False, Fit.FAIR), (False, Fit.POOR)):
            self._company = Company(
                lore.caster,
                self._unused(settings) if fresh else settings,
                self._unused(villains) if fresh else villains,
                worst,
            )
            self._plots = self._company.plots_among(self._unused(plots) if fresh else plots)
            if self._plots:
                return
        within = " within this campaign's lines and veils" if lore.lines or lore.veils else ""
        asked = filters.as_options() or "the settings and villains in the tables"
        raise WrongCallError(f"no plot fits {asked}{within}; ask for less, or add a plot")

    def hook(self, seed: int, rerolls: Mapping[str, int] | None = None) -> Hook:
        chance, company = Chance(seed, rerolls or {}), self._company
        plot = chance.first("plot", self._plots)
        setting = chance.first("setting", company.homes_of(plot))
        villain = chance.first("villain", company.villains_in(plot, setting, chance))
        if chance.rerolls:
            plots = company.next_best(plot, self._plots, lambda p: (p, setting, villain))
            plot = chance.again("plot", plot, plots)
            settings = company.next_best(setting, company.settings, lambda s: (plot, s, villain))
            setting = chance.again("setting", setting, settings)
            villains = company.next_best(villain, company.villains, lambda v: (plot, setting, v))
            villain = chance.again("villain", villain, villains)
        return write_hook(plot, setting, villain, self.lore, self._party, chance)

    def deal(self, seed: int, dealt: Sequence[Hook] = ()) -> Iterator[Hook]:
        """Hooks without end, the first from `seed`. Each has a seed that gives it again.

        No plot, title or setting comes twice, or is one of `dealt`, until the stock runs out.
        """
        seeds = Chance(seed).stream("batch")
        past = list(map(_Draw.of, dealt))
        spotlights = [row for hook in dealt if (row := hook.ties[0].stock_row)]
        passed_over = 0
        while True:
            recent = self._recent(past)
            for attempt in count(1):
                if self._is_fresh(Chance(seed), recent):
                    break
                is_worth_it = attempt < _GREAT_PATIENCE and len(past) < _SURE_BATCH
                if attempt % _PATIENCE == 0 and not (is_worth_it and self._has_more(recent)):
                    recent = recent.relaxed()
                seed = seeds.randrange(SEEDS)
            hook = self.hook(seed)
            seed = seeds.randrange(SEEDS)
            row = hook.ties[0].stock_row
            if row in spotlights[-_SPOTLIGHTS_APART:] and passed_over < _MOST_PASSED_OVER:
                passed_over += 1
                continue
            passed_over = 0
            spotlights += [row] if row else []
            past.append(_Draw.of(hook))
            yield hook

    @cached_property
    def _sizes(self) -> tuple[int, ...]:
        homes = {setting.name for plot in self._plots for setting in self._company.homes_of(plot)}
        titles = {title for plot in self._plots for title in plot.titles or [plot.name]}
        return len(self._plots), len(homes), len(titles)

    def _recent(self, past: Sequence[_Draw]) -> _Recent:
        """All that has been dealt, until a stock has been through once; then most of a round."""
        if not past:
            return _Recent([], [], [], [])
        spans = [len(past) if len(past) < size else size * 3 // 4 for size in self._sizes]
        spans.append(min(_VILLAINS_APART, len(self._company.villains) // 3))
        return _Recent(
            *(
                [draw[n] for draw in past[max(len(past) - span, 0) :]]
                for n, span in enumerate(spans)
            )
        )

    def _has_more(self, recent: _Recent) -> bool:
        """Whether some plot and setting are yet to be dealt, now that any villain will do."""
        plots = (plot for plot in self._plots if plot.name not in recent.plots)
        homes = (home.name for plot in plots for home in self._company.homes_of(plot))
        return not recent.villains and any(name not in recent.settings for name in homes)

    def _is_fresh(self, chance: Chance, recent: _Recent) -> bool:
        plot = chance.first("plot", self._plots)
        if plot.name in recent.plots:
            return False
        setting = chance.first("setting", self._company.homes_of(plot))
        if setting.name in recent.settings or title_of(plot, chance) in recent.titles:
            return False
        villain = chance.first("villain", self._company.villains_in(plot, setting, chance))
        return villain.name not in recent.villains

    def _unused(self, options: list[Named]) -> list[Named]:
        def names(option: Named) -> list[str]:
            return [option.name, option.where] if isinstance(option, Setting) else [option.name]

        recent = self.lore.recent
        return [o for o in options if not any(n.casefold() in recent for n in names(o))] or options
