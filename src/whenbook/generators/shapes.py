"""The ways in which an adventure's leads can be joined up."""

from typing import NamedTuple


class Shape(NamedTuple):
    """How the middle of a story hangs together. The leads are "a", "b" and "c"."""

    name: str
    advice: str
    # The leads that each scene points to, and the scenes that bring on the trouble.
    pointers: dict[str, str]
    trouble_after: tuple[str, ...]


SHAPES = (
    Shape(
        "Three ways in",
        "All three leads are open from the start. Any can bring on the trouble, which comes once.",
        {"arrival": "abc"},
        ("a", "b", "c"),
    ),
    Shape(
        "A widening trail",
        "Two leads are open at first. Either brings on the trouble, which turns up the third.",
        {"arrival": "ab", "trouble": "c"},
        ("a", "b"),
    ),
    Shape(
        "A ring of leads",
        "Each lead points to the next. Bring on the trouble after the first or the second.",
        {"arrival": "ac", "a": "b", "b": "c", "c": "a"},
        ("a", "c"),
    ),
)
