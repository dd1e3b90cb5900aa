"""How a story touches this table: a character's goal, friend or past, and a loose end."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from whenbook.generators.chance import Chance
from whenbook.generators.grammar import in_sentence, pronouns_from
from whenbook.generators.handouts import Block
from whenbook.generators.lore import Lore
from whenbook.generators.phrasing import as_infinitive
from whenbook.generators.slots import slots_in
from whenbook.generators.spotlight import Wait
from whenbook.generators.stage import Stage
from whenbook.generators.tables import PEOPLE, Plot
from whenbook.model import Character, Entry
from whenbook.prose import plain_text
from whenbook.words import counted

LONG_WAIT = 3
MOST_WORDS_QUOTED = 50
_CALLOUT_TITLE = re.compile(r"^[> ]*\[![^\]]*\].*\n", re.MULTILINE)


class Tie(NamedTuple):
    block: Block
    # The names of the campaign's entries that it uses; the first is the one it is about.
    uses: tuple[str, ...] = ()
    is_personal: bool = True
    # The row that it came from, if the plot had no tie of its own.
    stock_row: str = ""
    # How to play it as a scene, with its slots unfilled.
    staging: str = ""
    # The GM's own notes on a thread. They are shown, but never saved into another entry.
    quoted: str = ""


class _Handle(NamedTuple):
    """Something about a character that a story can take hold of."""

    kind: str
    words: dict[str, str]
    note: str
    uses: tuple[str, ...] = ()
    thread: Entry | None = None


# For a character of whom nothing is written, the player supplies the goal or the friend.
_OPEN_HANDLES = (
    _Handle("goal", {"goal": "a personal goal"}, "ask the player what the goal is"),
    _Handle("bond", {"friend": "a dear friend"}, "ask the player who the friend is"),
)


def ties_for(
    plot: Plot, stage: Stage, lore: Lore, party: Sequence[Wait], chance: Chance, named: set[str]
) -> tuple[Tie, ...]:
    """`named` has the people whom the hook has already introduced."""

    def stock_row(kind: str) -> str:
        if getattr(plot.ties, kind, ""):
            return ""
        rows = lore.rows(f"{kind}-ties", stage.setting)
        # Whoever the plot is about may be dead, missing or asleep, so can't be borrowed.
        busy = people_in(f"{plot.opening} {plot.truth}")
        if plot.is_for_new_schemes or stage.villain.nature:
            rows = [row for row in rows if "scheming" not in row.tags] or rows
        free = [row for row in rows if not people_in(row.text) & busy]
        return chance.pick(f"{kind} row", free or rows).text

    def say(handle: _Handle, **words: str) -> str:
        text = stock_row(handle.kind) or getattr(plot.ties, handle.kind)
        return re.sub(r"([?!]”)\.", r"\1", stage.say(text, {*named}, **words, **handle.words))

    ties = []
    if party:
        wait = chance.again("tie", chance.first("star", party), party)
        name = wait.character.name
        handle = chance.pick("tie", _handles(wait.character, stage, lore, chance))
        text = say(handle, pc=everyday_name(wait.character))
        waited = f"no spotlight for {counted(wait.sessions, 'session')}"
        notes = [handle.note, waited if wait.sessions >= LONG_WAIT else ""]
        block = Block("text", text, f"For {in_sentence(name)}", "; ".join(filter(None, notes)))
        stagings = [row.text for row in lore.rows("spotlight-scenes") if handle.kind in row.tags]
        staging = stagings[-1] if stagings else ""
        uses = (name, *handle.uses)
        ties.append(Tie(block, uses, True, stock_row(handle.kind), staging))
    ends = _loose_ends(stage, lore)
    if ends and (not party or len(ends) == 1 or chance.stream("loose end").random() < 0.5):
        end = chance.pick("tie", chance.stream("ends").sample(ends, min(len(ends), 12)))
        quoted = _notes_on(end.thread, lore) if end.thread else ""
        block = Block("text", say(end), "Loose end", end.note)
        ties.append(Tie(block, end.uses, is_personal=False, quoted=quoted))
    if not ties:
        handle = chance.pick("tie", _OPEN_HANDLES)
        text = say(handle, pc="the companion")
        ties.append(Tie(Block("text", text, "Make it personal", "choose any player character")))
    return tuple(ties)


@lru_cache(maxsize=4096)
def people_in(template: str) -> frozenset[str]:
    return frozenset(slot.name for slot in slots_in(template) if slot.name in PEOPLE)


def everyday_name(character: Character) -> str:
    """What the table calls a character: "Dot" for Dot Garrity, if that is one of her aliases."""
    first = character.name.split()[0]
    return first if first in character.aliases else in_sentence(character.name)


def _handles(character: Character, stage: Stage, lore: Lore, chance: Chance) -> list[_Handle]:
    their = pronouns_from(character.pronouns).possessive
    relations = list(_relations(character, lore))
    if grudges := [note for other, _, note in relations if other.id == stage.villain.entry_id]:
        return [_Handle("history", {}, grudges[0])]
    dear = [each for each in relations if each[1] and _may_be_missed(each[0])]
    # A plot's bond is written for someone much loved, so only the strongest ties will do.
    closest = max((closeness for _, closeness, _ in dear), default=0)
    friends = [
        _Handle("bond", {"friend": in_sentence(other.name)}, note, (other.name,))
        for other, closeness, note in dear
        if closeness == closest
    ]
    goals = list(_goals(character, their, lore))
    memories = list(_memories(character, their, lore))
    # An Experience can be anything at all, so goals and friends make the better ties.
    random = chance.stream("handles")
    some = [*random.sample(friends, min(len(friends), 3)), *random.sample(memories, bool(memories))]
    return [*goals, *some, *goals[:1]] or list(_OPEN_HANDLES)


def _relations(character: Character, lore: Lore) -> Iterator[tuple[Entry, int, str]]:
    """Whom a character is tied to, how close they are (0 if not friends), and the tie in words."""
    view = lore.view
    assert view is not None
    for tie in view.ties_of(character):
        source, target = view[tie.source], view[tie.target]
        other = target if source is character else source
        if not (lore.barred([tie.label]) or lore.barring(other)):
            # A friendship that is secret, or still to come, has no memories to draw on.
            is_known = not (tie.secret or tie.label.startswith("will "))
            closeness = tie.strength if is_known and tie.feeling == "friendly" else 0
            words = f"{source.name} {plain_text(tie.label) or 'knows'} {in_sentence(target.name)}"
            yield other, closeness, words + (", which is a secret" if tie.secret else "")


def _may_be_missed(other: Entry) -> bool:
    return (
        isinstance(other, Character)
        and not other.player
        and other.role not in ("villain", "opponent")
    )


def _memories(character: Character, their: str, lore: Lore) -> Iterator[_Handle]:
    for block in character.stats:
        for typed in getattr(block, "experiences", ()):
            text = plain_text(getattr(typed, "text", typed)).rstrip(".")
            if text and not lore.barred([text]):
                yield _Handle("memory", {"memory": f"“{text}”"}, f"{their} Experience")


def _goals(character: Character, their: str, lore: Lore) -> Iterator[_Handle]:
    goals = character.goals
    for term, typed in (("long", goals.long), ("short", goals.short)) if goals else ():
        if (text := plain_text(typed).rstrip(".")) and not lore.barred([text]):
            phrase = f"{their} goal ({as_infinitive(text) or f'“{text}”'})"
            yield _Handle("goal", {"goal": phrase}, f"{their} {term}-term goal")


def _notes_on(thread: Entry, lore: Lore) -> str:
    """The first sentences of the GM's notes on a thread, or else of its description."""
    text = plain_text(_CALLOUT_TITLE.sub("", "\n\n".join(thread.notes) or thread.description))
    words = text.split()
    if len(words) > MOST_WORDS_QUOTED:
        start = " ".join(words[:MOST_WORDS_QUOTED])
        text = f"{start.rpartition('. ')[0] or start}…"
    return "" if lore.barred([text]) else text


def _loose_ends(stage: Stage, lore: Lore) -> list[_Handle]:
    """The villain's own open threads, if it has any; otherwise every thread and open loop."""
    villain = stage.villain.entry_id
    own = [t for t in lore.threads if villain and any(ref.id == villain for ref in t.involves)]
    threads = [
        _Handle("thread", {"thread": f"“{t.name}”"}, "an open thread", (t.name,), t)
        for t in own or lore.threads
    ]
    loops = [
        _Handle(
            "loop",
            {"thread": f"“{cause.name}”"},
            f"an open loop: the table has already seen “{effect.name}”",
            (cause.name,),
        )
        for effect, cause in ([] if own else lore.loops)
    ]
    return threads + loops
