"""What a GM asks for, and the plots, settings and villains that answer to it."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, fields
from functools import lru_cache

from whenbook.dates.points import PRESENT
from whenbook.dates.reading import read_date
from whenbook.generators.lore import Lore
from whenbook.generators.spotlight import Wait
from whenbook.generators.tables import PEOPLE, Plot, Setting, texts_in
from whenbook.generators.villains import Villain
from whenbook.model import Being, Character, Place
from whenbook.problems import WrongCallError, did_you_mean
from whenbook.words import spelled

Warn = Callable[[str], None]
# Where the usual word is too particular to take over from a setting's own.
_STAND_INS = {"guard": "the watchkeeper", "worker": "the labourer"}


@dataclass(frozen=True)
class Filters:
    theme: str | None = None
    genre: str | None = None
    plot: str | None = None
    villain: str | None = None
    when: str | None = None
    where: str | None = None
    character: str | None = None

    def as_options(self) -> str:
        """As typed on the command line, in quotes that every shell reads as plain text."""
        given = {f.name: value for f in fields(self) if (value := getattr(self, f.name))}
        return " ".join(
            f'--{name.replace("character", "for")} "{typable(value)}"'
            for name, value in given.items()
        )


def typable(name: str) -> str:
    return " ".join(re.sub(r"[^\w'.,/-]", " ", name).split())


@lru_cache(maxsize=4096)
def _key(name: str) -> str:
    """A name without its case, punctuation, article or plural."""
    words = re.findall(r"[^\W_]+", name.casefold().replace("'", "").replace("’", ""))
    kept = words[1:] if words[1:] and words[0] in ("the", "a") else words
    return " ".join(word.removesuffix("s") for word in kept)


def _unknown(noun: str, typed: str, known: Iterable[str]) -> WrongCallError:
    names = sorted(set(known))
    hint = did_you_mean(typed, names) or f"; try {', '.join(names[:24])}"
    return WrongCallError(f'there is no {noun} "{typed}"{hint}')


def _refuse(name: str, subjects: Sequence[str]) -> None:
    if subjects:
        raise WrongCallError(
            f'{name} touches "{subjects[0]}", a line or veil of this campaign; choose another'
        )


def one_of(noun: str, typed: str, names: Collection[str]) -> str:
    if found := spelled(typed, names):
        return found
    raise WrongCallError(f'there is no {noun} "{typed}"; choose from {", ".join(names)}')


def plots_for(lore: Lore, filters: Filters) -> list[Plot]:
    plots = list(lore.stock.plots)
    for noun, typed in (("theme", filters.theme), ("genre", filters.genre), ("plot", filters.plot)):
        if typed is not None:
            known = [name for plot in lore.stock.plots for name in _names(plot, noun)]
            wanted = {name for name in known if _key(name) == _key(typed)} or {
                name for name in known if _key(typed) and f" {_key(typed)}" in f" {_key(name)}"
            }
            if not wanted:
                raise _unknown(noun, typed, known)
            plots = [plot for plot in plots if wanted.intersection(_names(plot, noun))]
    return [plot for plot in plots if _may_be_used(plot, lore)]


def _names(plot: Plot, noun: str) -> tuple[str, ...]:
    return {"theme": (plot.theme,), "genre": plot.genres, "plot": (plot.name,)}[noun]


def _may_be_used(plot: Plot, lore: Lore) -> bool:
    """A veil may lie in a plot's background, but not in what is played out."""
    played = (plot.tags, plot.titles, plot.opening, plot.ways, plot.ties, plot.adventure)
    hints = [(twist.hint, twist.staging) for twist in plot.twists]
    told = (
        played,
        plot.name,
        plot.theme,
        plot.genres,
        plot.cause,
        plot.truth,
        plot.twists,
        plot.deadline,
    )
    return not (lore.lines.touched_by(texts_in(told)) or lore.barred(texts_in((played, hints))))


def settings_for(lore: Lore, filters: Filters, warn: Warn | None = None) -> list[Setting]:
    """`warn` is told when nothing is set at the time asked for, and a time near it is used."""
    settings = list(lore.stock.settings)
    if filters.where is not None:
        settings = _at(filters.where, settings, lore)
    if filters.when is not None:
        settings = _during(filters.when, filters.where, settings, lore, warn)
    allowed = [setting for setting in settings if not lore.barred(setting.shown())]
    if not allowed:
        _refuse("every such setting", lore.barred(text for s in settings for text in s.shown()))
        raise WrongCallError("the tables have no settings; add one under generators/")
    taken = {_key(character.name) for character in lore.party}
    return [_without_namesakes(setting, taken) for setting in allowed]


def _without_namesakes(setting: Setting, taken: set[str]) -> Setting:
    """At a table that has the Porter, nobody else is "the porter" or "the night porter"."""

    def is_free(role: str) -> bool:
        return not any(f" {_key(role)}".endswith(f" {name}") for name in taken)

    recast = {}
    for job, usual in PEOPLE.items():
        role, bracket, gender = setting.people.get(job, usual).partition(" (")
        if not is_free(role):
            other = next(
                filter(is_free, [_STAND_INS.get(job, usual), f"the {job}"]), "the neighbour"
            )
            recast[job] = other + bracket + gender
    return setting.model_copy(update={"people": setting.people | recast}) if recast else setting


def _at(typed: str, settings: list[Setting], lore: Lore) -> list[Setting]:
    key = _key(typed)
    found = [s for s in settings if _key(s.name) == key] or [
        s
        for s in settings
        if key and any(f" {key} " in f" {_key(name)} " for name in (s.name, s.where, *s.tags))
    ]
    if found:
        return found
    if lore.view and isinstance(place := lore.view.find(typed), Place):
        _refuse(place.name, lore.barring(place))
        return [lore.setting_from(place)]
    hint = did_you_mean(typed, [name for s in settings for name in (s.where, *s.tags)])
    others = "; try a continent, a country, earth, offworld, space, vortex or one of your places"
    raise WrongCallError(f'no setting is in "{typed}"{hint or others}')


def _during(
    typed: str, where: str | None, settings: list[Setting], lore: Lore, warn: Warn | None
) -> list[Setting]:
    """Settings within a date or era, or else those that history would call close to it."""
    options = lore.view.settings if lore.view else None
    eras, order = (options.eras, options.date_order) if options else ({}, None)
    if _key(typed) in ("past", "present", "future"):
        if found := [setting for setting in settings if _key(typed) in setting.tags]:
            return found
        raise WrongCallError(f"no such setting is in the {_key(typed)}; ask for less")
    wanted = read_date(typed, order=order, eras=eras).when
    if not (wanted.start and wanted.end):
        forms = '1814, "44 BC", "51st century", past, present or future'
        raise WrongCallError(f'"{typed}" can\'t be read as a date; try {forms}')
    gaps = []
    for setting in settings:
        when = read_date(setting.when, order=order, eras=eras).when
        if when.start and when.end:
            gap = max(when.start.year - wanted.end.year, wanted.start.year - when.end.year, 0)
            gaps.append((gap, setting))
    gaps.sort(key=lambda pair: pair[0])
    if found := [s for gap, s in gaps if gap == 0]:
        return found
    close = 10 + min(abs(end.year - PRESENT) for end in (wanted.start, wanted.end)) // 10
    if found := [s for gap, s in gaps if gap <= close]:
        if warn:
            warn(f'no setting is in "{typed}", so nearby times are used, such as {found[0].label}')
        return found
    nearest = f"; the nearest is {gaps[0][1].label}" if gaps else ""
    asked = Filters(when=typed, where=where).as_options()
    raise WrongCallError(f"no setting fits {asked}{nearest}")


def villains_for(lore: Lore, typed: str | None) -> list[Villain]:
    if typed is None:
        return lore.villains
    for names_of in (lambda v: [v.name], lambda v: [v.called], lambda v: v.aliases):
        if found := [v for v in lore.villains if _key(typed) in map(_key, names_of(v))]:
            return found[:1]
    for entry in lore.view.of(Being) if lore.view else ():
        if _key(typed) in map(_key, (entry.name, *entry.aliases)):
            _refuse(entry.name, lore.barring(entry))
            return [lore.villain_from(entry)]
    _refuse(typed, lore.barred([typed]))
    raise _unknown("villain", typed, (villain.name for villain in lore.villains))


def party_for(lore: Lore, typed: str | None) -> list[Wait]:
    if typed is None:
        return lore.waits
    if not lore.waits:
        raise WrongCallError('--for needs a campaign with a character who has a "player"')
    if found := [wait for wait in lore.waits if _key(typed) in _keys_of(wait.character)]:
        return found[:1]
    raise _unknown("player character", typed, (wait.character.name for wait in lore.waits))


def _keys_of(character: Character) -> set[str]:
    return {*map(_key, (character.name, *character.aliases)), _key(character.name).split(" ")[0]}
