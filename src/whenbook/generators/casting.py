"""How well each of a villain's schemes suits a plot."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from whenbook.generators.phrasing import method, motive, sign, weakness
from whenbook.generators.tables import (
    FAMILIAR,
    Casting,
    Plot,
    Setting,
    Stock,
    Tailoring,
    meets,
    texts_in,
)
from whenbook.generators.villains import Scheme, Villain
from whenbook.generators.wording import features_needed, features_preferred
from whenbook.words import single_spaced


class Fit(IntEnum):
    # The plot casts or lends the scheme, or was written for whatever scheme it is given.
    GOOD = 1
    # The plot's rules allow it, but the plot was written round other schemes.
    FAIR = 2
    # The villain belongs in the plot, but not with this method.
    POOR = 3


class Part(NamedTuple):
    """What a villain is up to in one plot."""

    scheme: Scheme
    fit: Fit
    tailoring: Tailoring = Tailoring()
    # The weakness that the tailoring was written for; without one, any will do.
    weakness: str = ""
    # A scheme of the GM's has a say in the setting, unless the plot must be somewhere unusual.
    has_preferences: bool = False
    # Whether such a scheme's words may sound wrong in the setting.
    may_jar: bool = False


@lru_cache(maxsize=8192)
def _folded(text: str) -> str:
    return single_spaced(text.casefold())


def has_words(text: str, words: str) -> bool:
    return _folded(words) in _folded(text)


def _cast_name(villain: Villain) -> str:
    return _folded(villain.takes_after or villain.name) if villain.has_scheme else ""


def _written(scheme: Scheme, tailoring: Tailoring, weakness_used: str) -> Part:
    """A way and means that were written for one weakness go when it does."""
    if tailoring.weakness and not weakness_used:
        tailoring = tailoring.model_copy(update={"way": "", "roll": "", "means": ""})
    return Part(scheme, Fit.GOOD, tailoring, weakness_used)


class Caster:
    def __init__(self, stock: Stock, barred: Callable[[Iterable[str]], list[str]]) -> None:
        """`barred` gives the lines and veils that some text touches."""
        self._barred = barred
        self._settings = stock.settings
        self._needs: dict[Scheme, frozenset[str]] = {}
        self._preferences: dict[Scheme, frozenset[str]] = {}
        self._castings: defaultdict[tuple[str, str], list[Casting]] = defaultdict(list)
        self._cast_methods: defaultdict[str, set[str]] = defaultdict(set)
        for plot in stock.plots:
            for casting in plot.castings:
                self._castings[plot.name, _folded(casting.villain)].append(casting)
                self._cast_methods[_folded(casting.villain)].add(casting.method)
        towns = [each.features for each in stock.settings if FAMILIAR in each.features]
        self._at_home_in_towns = {
            plot.name
            for plot in stock.plots
            if plot.any_scheme and any(meets(plot.setting + plot.prefers, town) for town in towns)
        }
        self._uncast: dict[Villain, list[Scheme]] = {}
        self._known: dict[tuple[str, Villain], list[Part]] = {}
        # Creatures with only a name may be many, and one of each sort can audition for them all.
        self._first_of_sort: dict[Hashable, Villain] = {}

    def parts(self, plot: Plot, villain: Villain, setting: Setting, worst: Fit) -> Iterator[Part]:
        """The schemes that it could have in a plot and setting, the best first."""
        villain = self._first_of_sort.setdefault(villain.sort, villain)
        features = setting.features
        for part in self._ranked(plot, villain) if villain.can_be_in(features) else ():
            if part.fit > worst:
                return
            if self._needs_of(part.scheme) <= features and meets(part.tailoring.setting, features):
                may_jar = part.has_preferences and not self._preferences_of(part.scheme) <= features
                yield part._replace(may_jar=True) if may_jar else part

    def can_reach(self, fit: Fit, plot: Plot, villain: Villain) -> bool:
        """Whether it could fit a plot that well in any setting."""
        # These rule out most of a bestiary, so are worth knowing without an audition.
        is_open = plot.any_scheme and self._new_schemes(villain)
        if plot.is_for_new_schemes and fit < Fit.POOR and not is_open:
            return False
        is_closed = plot.castings and not is_open
        if fit == Fit.GOOD and is_closed and villain.has_scheme and not self._casts(plot, villain):
            return False
        parts = self._ranked(plot, self._first_of_sort.setdefault(villain.sort, villain))
        return bool(parts) and parts[0].fit <= fit

    def _needs_of(self, scheme: Scheme) -> frozenset[str]:
        if scheme not in self._needs:
            needs = features_needed(" ".join(scheme))
            self._needs[scheme] = self._most_of(needs, needs & {"unhistorical"})
        return self._needs[scheme]

    def _preferences_of(self, scheme: Scheme) -> frozenset[str]:
        if scheme not in self._preferences:
            # No list of words can catch every chimney and teapot in what a GM writes.
            firm = self._most_of(frozenset({FAMILIAR}), self._needs_of(scheme))
            self._preferences[scheme] = self._most_of(features_preferred(" ".join(scheme)), firm)
        return self._preferences[scheme]

    def _most_of(self, wanted: frozenset[str], firm: frozenset[str]) -> frozenset[str]:
        """The `firm` features, and as many of those `wanted` as any one setting has with them."""
        met = (wanted & each.features for each in self._settings if firm <= each.features)
        return firm | max(met, key=len, default=frozenset())

    def _casts(self, plot: Plot, villain: Villain) -> bool:
        return (plot.name, _cast_name(villain)) in self._castings

    def _ranked(self, plot: Plot, villain: Villain) -> list[Part]:
        key = plot.name, villain
        if key not in self._known:
            is_admitted = self._casts(plot, villain) or villain.suits(plot)
            parts = self._parts(plot, villain) if is_admitted else ()
            self._known[key] = sorted(parts, key=lambda part: part.fit)
        return self._known[key]

    def _parts(self, plot: Plot, villain: Villain) -> Iterator[Part]:
        suits = villain.suits(plot)
        written = list(
            self._cast(plot, villain) if villain.has_scheme else self._lent(plot, villain)
        )
        yield from written
        for scheme in villain.schemes:
            if any(scheme == part.scheme for part in written):
                continue
            if not (suits and villain.allows(scheme, plot)):
                yield Part(scheme, Fit.POOR)
            elif self._welcomes(plot, villain, scheme):
                yield Part(scheme, Fit.GOOD, has_preferences=plot.name in self._at_home_in_towns)
            elif plot.is_for_new_schemes:
                # Kept for the GM's own schemes, which have few other homes.
                yield Part(scheme, Fit.POOR)
            elif villain.has_scheme:
                yield Part(scheme, Fit.FAIR if plot.castings else Fit.GOOD)
            else:
                yield Part(scheme, Fit.FAIR if written else Fit.GOOD)

    def _cast(self, plot: Plot, villain: Villain) -> Iterator[Part]:
        for casting in self._castings.get((plot.name, _cast_name(villain)), ()):
            if self._barred(texts_in(casting)):
                continue
            for scheme in (s for s in villain.schemes if has_words(s.method, casting.method)):
                if villain.takes_after:
                    # What is said of a whole species may not be true of one of them.
                    yield Part(scheme, Fit.GOOD, Tailoring(setting=casting.setting))
                else:
                    named = (w for w in villain.weaknesses if has_words(w, casting.weakness))
                    yield _written(scheme, casting, next(named, "") if casting.weakness else "")

    def _lent(self, plot: Plot, villain: Villain) -> Iterator[Part]:
        if (own := plot.scheme) and not self._barred(texts_in(own)):
            phrases = motive(own.motive), method(own.method), sign(own.sign)
            lends_weakness = own.weakness and not villain.record.weaknesses
            yield _written(Scheme(*phrases), own, weakness(own.weakness) if lends_weakness else "")

    def _welcomes(self, plot: Plot, villain: Villain, scheme: Scheme) -> bool:
        is_offered = plot.any_scheme and scheme in self._new_schemes(villain)
        return is_offered and villain.allows(scheme, plot, surely=True)

    def _new_schemes(self, villain: Villain) -> list[Scheme]:
        """Those that the GM wrote, and no plot casts."""
        if villain.is_built_in or not villain.has_scheme:
            return []
        if villain not in self._uncast:
            quoted = self._cast_methods.get(_cast_name(villain), ())
            self._uncast[villain] = [
                s for s in villain.schemes if not any(has_words(s.method, w) for w in quoted)
            ]
        return self._uncast[villain]
