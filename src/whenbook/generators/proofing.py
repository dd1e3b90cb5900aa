"""Mistakes in table files that their shape doesn't show: bad slots, missing tables and loops."""

import re
from collections.abc import Iterator, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

from yaml import MappingNode, Node, SequenceNode

from whenbook.documents import line_of
from whenbook.generators import slots
from whenbook.generators.reading import Source, built_in, merge, read_folder
from whenbook.generators.sheets import archetype_problems
from whenbook.generators.slots import Slot, slots_in
from whenbook.generators.tables import PEOPLE, PLACES, Row, Stock, TableFile, tidy_key
from whenbook.model import KINDS
from whenbook.problems import CampaignError, Location, Problem, did_you_mean, error

MAX_SLOTS_IN_A_ROW = 100
_FOLDERS = ("tables", "villains", "settings", "plots", "arcs")
_LISTS = ("plots", "settings", "villains", "arcs")
_OWN = {*slots.SCHEME, *slots.VILLAIN, *slots.OF_SETTING, *slots.OCCASIONAL, "any"}
# The keys of a plot that are given occasional slots.
_GIVEN = {
    "deadline": ("due",),
    "goal": ("pc", "goal"),
    "bond": ("pc", "friend"),
    "memory": ("pc", "memory"),
    "thread": ("thread",),
}


def load_stock(folder: Path | None = None) -> Stock:
    """The built-in tables, changed by those in a campaign's `generators` folder."""
    sources, problems = read_and_proof(folder) if folder else ([], [])
    if problems:
        raise CampaignError(*problems)
    return merge(_all_built_in(), [source.content for source in sources])


def _all_built_in() -> list[TableFile]:
    return [file for folder in _FOLDERS for file in built_in(folder)]


def read_and_proof(folder: Path) -> tuple[list[Source], list[Problem]]:
    sources, problems = read_folder(folder, folder.name)
    # An unreadable file may hold the table that another refers to.
    return sources, problems or (proof(sources) if sources else [])


def proof(sources: Sequence[Source]) -> list[Problem]:
    tables = merge(built_in("tables"), [source.content for source in sources]).tables
    problems = [
        error("unknown-table" if "no table" in fault else "bad-slot", at, fault)
        for source in sources
        for path, text, at in _texts(source.node, (), source.file)
        for fault in _slot_faults(path, text, tables)
    ]
    for source in sources:
        problems += _name_faults(source, tables, sources)
        problems += _unknown_plots(source, sources)
        problems += archetype_problems(source)
    return problems or list(_loops(sources, tables))


def _texts(
    node: Node, path: tuple[str, ...], file: str
) -> Iterator[tuple[tuple[str, ...], str, Location]]:
    if isinstance(node, MappingNode):
        for key, value in node.value:
            yield from _texts(value, (*path, tidy_key(key.value)), file)
    elif isinstance(node, SequenceNode):
        for item in node.value:
            yield from _texts(item, path, file)
    elif "<" in node.value:
        yield path, node.value, Location(file, line_of(node))


def _slot_faults(
    path: tuple[str, ...], text: str, tables: Mapping[str, Sequence[Row]]
) -> Iterator[str]:
    if path[0] not in ("plots", "arcs", "tables"):
        yield f'slots work in plots and tables, not in {path[0]}; take out the "<"'
        return
    if path[1:2] in (("scheme",), ("castings",)) and path[-1] in slots.SCHEME:
        yield f'a {path[-1]} is plain words, with no slots; take out the "<"'
        return
    if text.count("<") != len(slots_in(text)):
        yield 'a "<" here is never closed; end the slot with ">"'
    for slot in slots_in(text):
        if slot.name not in _OWN and slot.name not in tables:
            hint = did_you_mean(slot.name, sorted([*_OWN, *tables])) or '; add it under "tables:"'
            yield f'there is no table or slot called "{slot.name}"{hint}'
        elif fault := _form_fault(slot):
            yield fault
        elif slot.name in slots.OCCASIONAL and slot.name not in _given(path):
            yield f'<{slot.name}> has no value in "{path[1 if path[0] == "tables" else -1]}"'


def _given(path: tuple[str, ...]) -> Sequence[str]:
    if path[0] == "plots":
        return _GIVEN.get(path[-1], ())
    if path[0] == "arcs":
        return ["pc"]
    rows = [row for file in built_in("tables") for row in file.tables.get(path[1], ())]
    return [slot.name for row in rows for slot in slots_in(row.text)]


def _form_fault(slot: Slot) -> str:
    if slot.name in ("villain", "they", "~"):
        if re.fullmatch(r"is|was|isn't|doesn't|.*[^s]s|.*[^a-z'].*", slot.form):
            return f'give one verb as it follows "they", as in <villain need>, not "{slot.form}"'
        return ""
    forms: Sequence[str] = ["", "bare"]
    if slot.name == "any":
        forms = list(KINDS)
    elif slot.name in PEOPLE:
        forms = ["", *slots.PERSON_FORMS]
    elif slot.name in PLACES or slot.name == "here":
        forms = ["", "at", "bare"]
    elif slot.name in slots.COUNTABLE:
        forms = ["", "s"]
    offered = ", ".join(filter(None, forms))
    return "" if slot.form in forms else f'<{slot.name}> has no form "{slot.form}"; use {offered}'


def _name_faults(
    source: Source, tables: Mapping[str, Sequence[Row]], sources: Sequence[Source]
) -> Iterator[Problem]:
    for name in source.content.tables:
        if name in _OWN or name in _LISTS:
            message = f'"{name}" already means something in a table file; rename this table'
            yield error("bad-table", source.at("tables", name), message)
    for name in map(tidy_key, source.content.replace):
        if name not in _LISTS and name not in tables:
            message = f'there is no table "{name}"{did_you_mean(name, [*_LISTS, *tables])}'
            yield error("unknown-table", source.at("replace"), message)
        elif not (
            any(getattr(s.content, name) for s in sources) if name in _LISTS else tables[name]
        ):
            message = f'"{name}" is replaced by nothing; add some of your own'
            yield error("bad-table", source.at("replace"), message)
    if source.content.remove:
        files = [*_all_built_in(), *(s.content for s in sources)]
        known = {r.name.casefold(): r.name for f in files for k in _LISTS for r in getattr(f, k)}
        for name in source.content.remove:
            if name.casefold() not in known:
                hint = did_you_mean(name, known.values())
                message = f'there is no plot, setting or villain called "{name}"{hint}'
                yield error("bad-table", source.at("remove"), message)


def _unknown_plots(source: Source, sources: Sequence[Source]) -> Iterator[Problem]:
    if not any(setting.plots for setting in source.content.settings):
        return  # So that a players' build needn't read the built-in plots.
    files = [*built_in("plots"), *(s.content for s in sources)]
    known = {plot.name.lower(): plot.name for file in files for plot in file.plots}
    for index, setting in enumerate(source.content.settings):
        for name in setting.plots:
            if name not in known:
                message = f'there is no plot called "{name}"{did_you_mean(name, known.values())}'
                yield error("bad-table", source.at("settings", index, "plots"), message)


def _loops(sources: Sequence[Source], tables: Mapping[str, Sequence[Row]]) -> Iterator[Problem]:
    def uses(row: Row) -> list[str]:
        return [slot.name for slot in slots_in(row.text) if slot.name in tables]

    def first_use(names: Sequence[str]) -> Location:
        rows = [
            (source.at("tables", name, index), uses(row))
            for source in sources
            for name in names
            for index, row in enumerate(source.content.tables.get(name, ()))
        ]
        inner = (at for at, used in rows if set(used) & set(names))
        return next(inner, rows[0][0] if rows else sources[0].at())

    graph = {name: [used for row in rows for used in uses(row)] for name, rows in tables.items()}
    try:
        order = list(TopologicalSorter(graph).static_order())
    except CycleError as failure:
        loop = failure.args[1][::-1]
        message = f"these tables go round in a loop: {' > '.join(loop)}; take out one reference"
        yield error("table-loop", first_use(loop), message)
        return
    size: dict[str, int] = {}
    for name in order:
        size[name] = max(sum(1 + size[used] for used in uses(row)) for row in tables[name])
        if size[name] > MAX_SLOTS_IN_A_ROW:
            message = f'a row of "{name}" can draw over {MAX_SLOTS_IN_A_ROW} others; use fewer'
            yield error("too-large", first_use([name]), message)
            return
