"""What a GM needs in front of them for the next session."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from random import Random
from typing import Any, NamedTuple

from whenbook.chronology import open_loops
from whenbook.generators.choosing import Filters, settings_for
from whenbook.generators.dealer import Dealer
from whenbook.generators.figures import figures_of
from whenbook.generators.handouts import Block
from whenbook.generators.hooks import Hook
from whenbook.generators.lore import Lore
from whenbook.generators.npcs import deal_names
from whenbook.generators.tables import Setting
from whenbook.model import Adventure, Entry, Event, Scene, Secret, Session, Statted, Thread, View
from whenbook.model.holder import stats_owner
from whenbook.problems import WrongCallError
from whenbook.prose import plain_text
from whenbook.words import capital, clipped, counted, single_spaced

# No list runs longer than this, so that the sheet stays a sheet.
LONGEST_LIST = 12
RECAP_WORDS = 130
HOOKS = 3
NAMES = 8


class Line(NamedTuple):
    """One item of the sheet. `entry` is what its label names."""

    label: str
    text: str = ""
    note: str = ""
    entry: Entry | None = None


@dataclass(frozen=True)
class Prep:
    view: View
    lore: Lore
    seed: int

    @cached_property
    def last(self) -> Session | None:
        return self.view.played[-1] if self.view.played else None

    @cached_property
    def next(self) -> Session | None:
        """The first planned session since the last that was played."""
        after = (self.last.number or 0) if self.last else 0
        planned = (s for s in self.view.sessions if not s.played)
        return next((s for s in planned if s.number is None or s.number >= after), None)

    @property
    def title(self) -> str:
        if self.next:
            return f"Prep for {self.next.title}"
        played = self.last.number if self.last else None
        return f"Prep for session {(played or len(self.view.played)) + 1}"

    @cached_property
    def adventure(self) -> Adventure | None:
        """The next session's adventure, or else the first that no session has used."""
        if self.next and isinstance(chosen := self.view.get(self.next.adventure), Adventure):
            return chosen
        used = {session.adventure.id for session in self.view.sessions if session.adventure}
        return next((each for each in self.view.of(Adventure) if each.id not in used), None)

    @property
    def recap(self) -> str:
        """The last session's summary and how it ended, which is where the next begins."""
        if self.last is None:
            return ""
        words = plain_text(_story_in(self.last.description)).split()
        text = " ".join(words[-RECAP_WORDS:])
        if len(words) > RECAP_WORDS:
            text = f"… {text.partition('. ')[2] or text}"
        return f"{plain_text(self.last.summary)} {text}".strip()

    @cached_property
    def lists(self) -> dict[str, list[Line]]:
        found = {
            "Open threads": self._threads(),
            "Due a spotlight": self._spotlights(),
            "Secrets not yet revealed": self._secrets(),
        }
        return {title: _capped(lines) for title, lines in found.items() if lines}

    def _threads(self) -> list[Line]:
        threads = [thread for thread in self.view.of(Thread) if thread.status == "open"]
        loops = [
            Line(
                loop.cause.name, f"Has yet to cause “{loop.effect.name}”.", "open loop", loop.cause
            )
            for loop in open_loops(self.view)
        ]
        return [Line(t.title, _brief(t.summary or t.description), "", t) for t in threads] + loops

    def _spotlights(self) -> list[Line]:
        lines = []
        for wait in self.lore.waits:
            goals = wait.character.goals
            goal = _brief(goals.short or goals.long).rstrip(".") if goals else ""
            since = f"{counted(wait.sessions, 'session')} ago" if wait.sessions else "last session"
            note = since if wait.last else "none yet"
            lines.append(Line(wait.character.name, goal and f"{goal}.", note, wait.character))
        return lines

    def _secrets(self) -> list[Line]:
        """Each labelled secret once, those planned for the next session first; then the rest."""
        planned = {reveal.what.casefold() for reveal in self.next.reveals} if self.next else set()
        lines: dict[str, Line] = {}
        candidates = [secret for secret in self.view.secrets if self._is_to_reveal(secret)]
        # The people saved with an adventure are many, and would crowd out the rest.
        adventure_files = {adventure.origin.file for adventure in self.view.of(Adventure)}

        def rank(secret: Secret) -> tuple[bool, bool, bool]:
            is_with_adventure = self.view[secret.entry].origin.file in adventure_files
            return not secret.label, not secret.what.startswith("gm"), is_with_adventure

        for secret in sorted(candidates, key=rank):
            entry = self.view[secret.entry]
            key = (secret.label or entry.name).casefold()
            notes = [
                secret.label,
                secret.known_by and f"known by {', '.join(secret.known_by)}",
                key in planned and "planned for this session",
            ]
            note = "; ".join(each for each in notes if isinstance(each, str))
            lines.setdefault(key, Line(entry.title, _gist(secret, entry), note, entry))
        return [lines[key] for key in sorted(lines, key=lambda key: key not in planned)]

    def _is_to_reveal(self, secret: Secret) -> bool:
        """The GM's own working notes are hidden too, but nobody is waiting to learn them."""
        entry = self.view[secret.entry]
        if secret.label or secret.known_by:
            return True
        is_plan = isinstance(entry, Adventure | Session | Thread | Event) or entry.kind == "note"
        return not is_plan and bool(entry.secret) and secret.what.startswith("the whole")

    @cached_property
    def opposition(self) -> list[Statted]:
        """Everyone in the adventure who has a stat block and no player."""
        if self.adventure is None:
            return []
        refs = [self.adventure.villain, *(r for scene in self.adventure.scenes for r in scene.cast)]
        foes = (each for each in map(self.view.get, refs) if not getattr(each, "player", ""))
        found = {owner.id: owner for foe in foes if (owner := stats_owner(self.view, foe))}
        return list(found.values())[:LONGEST_LIST]

    @cached_property
    def hooks(self) -> list[Hook]:
        if self.adventure:
            return []
        try:
            return list(islice(Dealer(self.lore).deal(self.seed), HOOKS))
        except WrongCallError:  # Lines and veils leave no plot; the rest of the sheet still serves.
            return []

    @cached_property
    def names(self) -> list[Line]:
        """Spare names for wherever the session may be set."""
        settings = [hook.stage.setting for hook in self.hooks]
        choices = [[setting] for setting in settings] or [self._likely_settings()]
        lines = []
        for options in filter(None, choices):
            setting, names = deal_names(self.lore, options, Random(self.seed))
            lines.append(Line(setting.label, ", ".join(n.name for n in islice(names, NAMES))))
        return lines

    def _likely_settings(self) -> list[Setting]:
        """The adventure's own setting, or those most like it in place and then in time."""
        adventure = self.adventure
        when = adventure.when.text if adventure and adventure.when else None
        places = [adventure.facts.get("Setting", "")] if adventure else []
        place = self.view.get(adventure.where) if adventure else None
        while place and place.name not in places:
            places.append(place.name)
            place = self.view.get(getattr(place, "within", None))
        wishes = [Filters(where=w, when=at) for w in filter(None, places) for at in (when, None)]
        for filters in [*wishes, Filters(when=when), Filters()]:
            try:
                settings = settings_for(self.lore, filters)
            except WrongCallError:
                continue
            if named := [setting for setting in settings if setting.names.women]:
                return named
        return []

    def blocks(self) -> list[Block]:
        blocks = [Block("title", self.title)]
        if self.last:
            blocks += [Block("heading", f"Last time: {self.last.title}"), Block("text", self.recap)]
        for title, lines in self.lists.items():
            blocks += [Block("heading", title), *_items(lines)]
        if self.adventure:
            blocks += self._adventure_blocks(self.adventure)
        for hook in self.hooks:
            blocks += [Block("heading", f"Hook: {hook.title}"), *hook.in_brief()[1:]]
        return (
            [*blocks, Block("heading", "Spare names"), *_items(self.names)]
            if self.names
            else blocks
        )

    def _adventure_blocks(self, adventure: Adventure) -> Iterator[Block]:
        yield Block("heading", f"Next: {adventure.title}")
        yield from (_scene_block(scene) for scene in adventure.scenes)
        if adventure.clock:
            yield Block("heading", "The clock")
            yield from (Block("item", plain_text(t.event), t.time) for t in adventure.clock)
        if self.opposition:
            yield Block("heading", "Stat blocks")
            yield from (
                Block("item", figures_of(self.view, each), each.title) for each in self.opposition
            )

    def as_data(self) -> dict[str, Any]:
        def rows(title: str) -> list[dict[str, str]]:
            lines = self.lists.get(title, [])
            return [{"name": line.label, "text": line.text, "note": line.note} for line in lines]

        return {
            "title": self.title,
            "recap": self.recap,
            "threads": rows("Open threads"),
            "spotlight": rows("Due a spotlight"),
            "secrets": rows("Secrets not yet revealed"),
            "adventure": self.adventure.as_data() if self.adventure else None,
            "stats": {entry.name: figures_of(self.view, entry) for entry in self.opposition},
            "hooks": [hook.as_data() for hook in self.hooks],
            "names": {line.label: line.text.split(", ") for line in self.names},
        }


def _capped(lines: list[Line]) -> list[Line]:
    more = len(lines) - LONGEST_LIST
    return [*lines[:LONGEST_LIST], Line("", f"And {more:,} more.")] if more > 0 else lines


def _items(lines: Sequence[Line]) -> list[Block]:
    return [Block("item", line.text, line.label, line.note) for line in lines]


def _brief(prose: str) -> str:
    return clipped(single_spaced(plain_text(prose)), 140)


def _story_in(notes: str) -> str:
    """The part of a session's notes that tells what happened, and not its lists and figures."""
    top, *rest = re.split(r"(?m)^#+ (.*)\n", notes)
    sections = [("recap", top), *zip(rest[::2], rest[1::2], strict=True)]
    told = [(title, text) for title, text in sections if len(text.split()) > 20]
    named = (text for title, text in told if re.search("(?i)recap|summary|overview", title))
    return next(named, told[0][1] if told else notes)


def _gist(secret: Secret, entry: Entry) -> str:
    if secret.what.startswith("the whole"):
        return _brief(entry.summary or entry.description)
    notes = [note for note in entry.notes if getattr(note, "secret", None) == secret.why]
    if notes and secret.what.startswith("gm: "):
        return _brief(notes[0])
    return capital(secret.what.partition(": ")[2] or secret.what)


def _scene_block(scene: Scene) -> Block:
    onward = [*scene.leads_to, *(name for clue in scene.clues for name in clue.leads_to)]
    notes = {
        "needs": ", ".join([*scene.needs, *filter(None, [" or ".join(scene.needs_any)])]),
        "leads to": ", ".join(dict.fromkeys(onward)),
    }
    note = "; ".join(f"{verb} {names}" for verb, names in notes.items() if names)
    return Block("item", _brief(scene.purpose or scene.description), scene.name, note)
