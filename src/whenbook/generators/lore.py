"""What the generators know of a campaign, with its lines and veils already applied."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property

from whenbook.chronology import open_loops
from whenbook.generators import spotlight
from whenbook.generators.casting import Caster
from whenbook.generators.grammar import in_sentence
from whenbook.generators.reading import built_in
from whenbook.generators.tables import FAMILIAR, Invented, NameLists, Row, Setting, Stock, meets
from whenbook.generators.villains import Villain
from whenbook.generators.wording import Subjects
from whenbook.model import (
    Adventure,
    Being,
    Character,
    Creature,
    Entry,
    Event,
    Place,
    Ship,
    Thread,
    View,
)
from whenbook.model.party import is_finished
from whenbook.problems import WrongCallError
from whenbook.prose import plain_text

RECENT_SESSIONS = 3
_OF_MANY = re.compile(r"\b(they|them|their|each)\b")
# How much likelier than an invented villain one of the campaign's own is.
HOME_ADVANTAGE = 3


@dataclass(frozen=True)
class Lore:
    stock: Stock
    # The GM's View, or None outside a campaign.
    view: View | None = None
    _rows: dict[str, list[Row]] = field(default_factory=dict, init=False)
    _barring: dict[str, list[str]] = field(default_factory=dict, init=False)
    _handed_out: set[str] = field(default_factory=set, init=False)

    @cached_property
    def lines(self) -> Subjects:
        return Subjects(self.view.settings.lines if self.view else ())

    @cached_property
    def veils(self) -> Subjects:
        return Subjects(self.view.settings.veils if self.view else ())

    def barred(self, texts: Iterable[str]) -> list[str]:
        """The lines and veils that keep some text off the screen."""
        if not (self.lines or self.veils):
            return []
        texts = list(texts)
        return self.lines.touched_by(texts) + self.veils.touched_by(texts)

    def bars(self, text: str) -> bool:
        return bool(self.barred([text]))

    def barring(self, entry: Entry) -> list[str]:
        if entry.id not in self._barring:
            texts = [entry.name, *entry.aliases, *entry.tags, entry.summary, entry.description]
            self._barring[entry.id] = self.barred(texts)
        return self._barring[entry.id]

    def rows(self, table: str, setting: Setting | None = None) -> list[Row]:
        """The rows of a table that may be shown. "any place" is the campaign's places."""
        if not (allowed := self._allowed(table)):
            raise WrongCallError(f'lines and veils leave nothing in the table "{table}"; add rows')
        return (setting and self.rows_if_any(table, setting)) or allowed

    def rows_if_any(self, table: str, setting: Setting) -> list[Row]:
        """For a table that a story can do without."""
        return [row for row in self._allowed(table) if meets(row.setting, setting.features)]

    def _allowed(self, table: str) -> list[Row]:
        if table not in self._rows:
            rows = self._entries(table[4:]) if table[:4] == "any " else self.stock.tables[table]
            self._rows[table] = [row for row in rows if not self.barred([row.text, *row.tags])]
        return self._rows[table]

    def rows_for(self, job: str, table: str, setting: Setting) -> list[Row]:
        """Nobody is in love with, or in debt to, themselves; and a child has a child's affairs."""
        rows = self.rows(table, setting)
        fitting = [
            r for r in rows if f"<{job}" not in r.text and (job != "child" or "adult" not in r.tags)
        ]
        return fitting or rows

    def _entries(self, kind: str) -> list[Row]:
        entries = self.view.entries if self.view else ()
        names = [e.name for e in entries if e.kind == kind and not (e.secret or self.barring(e))]
        return [Row(text=in_sentence(n)) for n in names or [f"an unknown {kind}"]]

    @cached_property
    def villains(self) -> list[Villain]:
        """Everyone who may be behind a plot. An entry replaces an invention of the same name."""
        stock = {id(record) for file in built_in("villains") for record in file.villains}
        invented = [
            Villain(
                record, self.stock.tables, self.lines, self.veils, is_built_in=id(record) in stock
            )
            for record in self.stock.villains
            if not self.barred([record.name, record.summary, *record.tags])
        ]
        own = [self.villain_from(being) for being in self._foes() if not self.barring(being)]
        return list({villain.name.casefold(): villain for villain in [*invented, *own]}.values())

    @cached_property
    def caster(self) -> Caster:
        return Caster(self.stock, self.barred)

    @cached_property
    def nobody(self) -> Villain:
        """What <villain> means in text that belongs to no story."""
        return Villain(Invented(name="stranger"), self.stock.tables, self.lines, self.veils)

    def with_villains_of(self, view: View) -> "Lore":
        """Borrow another campaign's villains, and nothing else of it."""
        theirs = [v.record for v in Lore(self.stock, view).villains if v.entry_id]
        return Lore(replace(self.stock, villains=(*self.stock.villains, *theirs)), self.view)

    def free_name(self, wanted: str) -> str:
        """A name that no entry has, nor any that this has already handed out."""
        name, number = wanted, 1
        while name in self._handed_out or (self.view and self.view.find(name)):
            number += 1
            name = f"{wanted} {number}"
        self._handed_out.add(name)
        return name

    def _foes(self) -> Iterator[Being]:
        for entry in self.view.entries if self.view else ():
            if isinstance(entry, Creature) or (
                isinstance(entry, Character)
                and entry.role == "villain"
                and not entry.player
                and not is_finished(entry)
            ):
                yield entry

    def villain_from(self, being: Being) -> Villain:
        # A villain with no scheme of its own has its species'.
        species = self.view.get(getattr(being, "species", None)) if self.view else None
        plotter = species if isinstance(species, Creature) and not being.methods else being
        # A creature with only a name gets stand-in schemes, so is drawn less often.
        record = Invented.model_construct(
            name=str(being.name),
            plural=being.facts.get("Plural", ""),
            pronouns=(being.pronouns or "they") if isinstance(being, Character) else "",
            summary=plain_text(being.summary),
            tags=tuple(tag.lower() for tag in (*being.tags, *plotter.tags)),
            weight=HOME_ADVANTAGE if being.methods else 1,
            motives=plotter.motives or being.motives,
            methods=plotter.methods,
            signs=plotter.signs or being.signs,
            # One member of a species can't be beaten by turning "their" guns on "them".
            weaknesses=being.weaknesses
            or tuple(text for text in plotter.weaknesses if not _OF_MANY.search(text)),
        )
        takes_after = "" if plotter is being else str(plotter.name)
        tables = self.stock.tables
        return Villain(record, tables, self.lines, self.veils, being.aliases, being.id, takes_after)

    @cached_property
    def recent(self) -> frozenset[str]:
        """The names, in lower case, of whatever the last few sessions used."""
        view = self.view
        if view is None:
            return frozenset()
        names: list[str] = []
        for session in view.played[-RECENT_SESSIONS:]:
            refs = [*session.cast]
            for source, _ in view.referrers(session, "session"):
                refs += (
                    [*source.cast, *filter(None, [source.where])]
                    if isinstance(source, Event)
                    else []
                )
            if isinstance(adventure := view.get(session.adventure), Adventure):
                refs += filter(None, [adventure.villain, adventure.where])
                names += adventure.facts.values()
            names += [entry.name if (entry := view.get(ref)) else ref.name for ref in refs]
        return frozenset(name.casefold() for name in names)

    @cached_property
    def waits(self) -> list[spotlight.Wait]:
        return spotlight.waits(self.view) if self.view else []

    @property
    def party(self) -> list[Character]:
        return [wait.character for wait in self.waits]

    @cached_property
    def threads(self) -> list[Thread]:
        threads = self.view.of(Thread) if self.view else []
        return [t for t in threads if t.status == "open" and not self.barring(t)]

    @cached_property
    def loops(self) -> list[tuple[Event, Event]]:
        """Each effect that the table has seen, with the cause that it has yet to play."""
        pairs = [(loop.effect, loop.cause) for loop in open_loops(self.view)] if self.view else []
        return [pair for pair in pairs if not any(map(self.barring, pair))]

    @cached_property
    def ship(self) -> str:
        # A ship's crew may list the face before this one.
        party = {each.id for each in self.party}
        party |= {each.incarnation_of.id or "" for each in self.party if each.incarnation_of}
        for ship in self.view.of(Ship) if self.view else ():
            if party & {member.id for member in ship.crew} and not (
                ship.secret or self.barred([ship.name])
            ):
                return in_sentence(ship.name)
        return (
            "the travellers' ship"
            if self.view and self.view.settings.system == "custom"
            else "the TARDIS"
        )

    @cached_property
    def known_names(self) -> frozenset[str]:
        """What no stranger should be called: any entry's name, or part of a character's."""
        entries = self.view.entries if self.view else ()
        characters = (entry for entry in entries if isinstance(entry, Character))
        parts = [word for each in characters for word in each.name.casefold().split()]
        return frozenset([*parts, *(entry.name.casefold() for entry in entries)])

    def setting_from(self, place: Place) -> Setting:
        """A plain setting for one of the campaign's places that has none in the tables."""
        chain: list[Place] = []
        within: Entry | None = place
        while isinstance(within, Place) and all(within is not seen for seen in chain):
            chain.append(within)
            within = self.view.get(within.within) if self.view else None
        on_earth = ["earth", "sky"] if any(each.name == "Earth" for each in chain) else []
        level = next((each.tech_level for each in chain if each.tech_level), 2)
        return Setting.model_construct(
            name=str(place.name),
            when=place.when.text if place.when else "",
            tech=level,
            tags=(*(tag.lower() for tag in place.tags), *on_earth, FAMILIAR),
            intro=plain_text(place.summary),
            things={"here": f"at {in_sentence(place.name)}"},
            names=NameLists(),
        )
