"""Table files to a Stock: the built-in ones, then the campaign's."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError
from yaml import CBaseLoader, MappingNode, Node, SequenceNode, compose

from whenbook.documents import line_of, plain, read_documents
from whenbook.files import YAML_ENDINGS, read_text
from whenbook.generators import tables
from whenbook.generators.tables import (
    FAMILIAR,
    Arc,
    Invented,
    Plot,
    Record,
    Setting,
    Stock,
    TableFile,
    tidy_key,
)
from whenbook.problems import CampaignError, Location, Problem, did_you_mean, error

BUILT_IN = Path(__file__).parent / "stock"
Named = TypeVar("Named", Plot, Setting, Invented, Arc)

_COLON = "; if this is text with a colon in it, put it in quotes"
_EXPECTED = {
    "string_type": "should be plain text; if it has a colon in it, put it in quotes",
    "model_type": "should have keys under it, each on its own line",
    "dict_type": "should have keys under it, each on its own line",
    "tuple_type": 'should be a list, with "- " before each item',
    "string_too_short": "is empty; write something, or take it out",
    "too_short": "has too few items; it needs {min_length}",
    "too_long": "has too many items; it takes {max_length}",
    "literal_error": "should be {expected}",
    "value_error": "{error}",
    "bool_parsing": "should be true or false",
    "float_parsing": "should be a number",
    "int_parsing": "should be a whole number",
    "greater_than": "should be a number above 0",
}


@dataclass(frozen=True)
class Source:
    """One YAML document of tables."""

    file: str
    node: Node
    content: TableFile

    def at(self, *path: str | int) -> Location:
        return Location(self.file, _line_at(self.node, path))


def _line_at(node: Node, path: Iterable[str | int]) -> int:
    """The line of the deepest part of `path` that the file has."""
    line = line_of(node)
    for step in path:
        if isinstance(node, SequenceNode) and isinstance(step, int) and step < len(node.value):
            node = node.value[step]
            line = line_of(node)
        elif isinstance(node, MappingNode):
            for key, value in node.value:
                if tidy_key(key.value) == tidy_key(str(step)):
                    node, line = value, line_of(key)
    return line


def _explain(fault: Mapping[str, Any]) -> tuple[str, str]:
    key = next((s for s in reversed(fault["loc"]) if isinstance(s, str) and s != "[key]"), "")
    if fault["type"] == "extra_forbidden":
        records = [
            r for r in vars(tables).values() if isinstance(r, type) and issubclass(r, Record)
        ]
        nearby = records if len(fault["loc"]) > 1 else [TableFile]
        known = sorted(
            {tidy_key(name) for record in nearby for name in record.model_fields} - {key}
        )
        rows = '; a list of your own goes under "tables:"' if len(fault["loc"]) == 1 else _COLON
        return "unknown-key", f'unknown key "{key}"{did_you_mean(key, known) or rows}'
    if key == "format":
        return "bad-table", "this file is written for a later Whenbook; upgrade to use it"
    if fault["type"] == "missing":
        return "bad-table", f'this needs "{key}"; add it'
    if not key:
        return (
            "bad-table",
            'a table file starts with "plots:", "settings:", "villains:" or "tables:"',
        )
    expected = _EXPECTED.get(fault["type"], "").format(**fault.get("ctx", {}))
    return "bad-table", f'"{key}" {expected or fault["msg"].removeprefix("Input ")}'


def _faults(failure: ValidationError, node: Node, file: str) -> Iterator[Problem]:
    faults = failure.errors()
    # A list whose items are wrong is also reported as too short.
    parents = {fault["loc"][:end] for fault in faults for end in range(len(fault["loc"]))}
    for fault in faults:
        if fault["loc"] not in parents:
            code, message = _explain(fault)
            yield error(code, Location(file, _line_at(node, fault["loc"])), message)


def read_folder(folder: Path, shown_as: str) -> tuple[list[Source], list[Problem]]:
    """Every table file in `folder` that can be read, and what is wrong with the others."""
    sources: list[Source] = []
    problems: list[Problem] = []
    found = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}
    for name, path in sorted(found.items()):
        if path.suffix.lower() not in YAML_ENDINGS or "/." in f"/{name}" or path.is_dir():
            continue
        file = f"{shown_as}/{name}"
        try:
            nodes = read_documents(read_text(path, file), file)
        except CampaignError as failure:
            problems += failure.problems
            continue
        for node in nodes:
            try:
                sources.append(Source(file, node, TableFile.model_validate(plain(node) or {})))
            except ValidationError as failure:
                problems += _faults(failure, node, file)
    return sources, problems


@cache
def built_in(folder: str) -> tuple[TableFile, ...]:
    """Read without the guards that a GM's files need, which take as long as the reading."""
    files = sorted((BUILT_IN / folder).rglob("*.yaml"))
    nodes = (compose(file.read_bytes(), CBaseLoader) for file in files)
    return tuple(TableFile.model_validate(plain(node)) for node in nodes if node)


def _familiar(setting: Setting) -> Setting:
    return setting.model_copy(update={"tags": (*setting.tags, FAMILIAR)})


def merge(stock: Sequence[TableFile], own: Sequence[TableFile]) -> Stock:
    """Own records replace those of the same name, and own rows are added."""
    replaced = {tidy_key(name) for file in own for name in file.replace}
    removed = {name.casefold() for file in own for name in file.remove}

    def files(kind: str) -> Sequence[TableFile]:
        return own if kind in replaced else [*stock, *own]

    def by_name(records: Iterable[Named]) -> tuple[Named, ...]:
        latest = {record.name.casefold(): record for record in records}
        return tuple(record for name, record in latest.items() if name not in removed)

    # A GM's creatures belong in the same GM's settings.
    own = [f.model_copy(update={"settings": tuple(map(_familiar, f.settings))}) for f in own]
    names = dict.fromkeys(name for file in [*stock, *own] for name in file.tables)
    return Stock(
        by_name(plot for file in files("plots") for plot in file.plots),
        by_name(setting for file in files("settings") for setting in file.settings),
        by_name(villain for file in files("villains") for villain in file.villains),
        by_name(arc for file in files("arcs") for arc in file.arcs),
        {n: tuple(row for file in files(n) for row in file.tables.get(n, ())) for n in names},
    )
