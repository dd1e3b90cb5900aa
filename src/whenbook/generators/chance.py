"""Draws that depend on the seed and their own name alone, so that one can change by itself."""

from bisect import bisect
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import blake2b
from itertools import accumulate
from random import Random
from typing import Protocol, TypeVar

SEEDS = 1_000_000


class Weighted(Protocol):
    @property
    def weight(self) -> float: ...


T = TypeVar("T")
W = TypeVar("W", bound=Weighted)


class Pool(list[W]):
    """Options that are drawn from again and again, so have their weights added up once."""

    def __init__(self, options: Iterable[W], weight_of: Callable[[W], float] | None = None) -> None:
        super().__init__(options)
        self.totals = list(accumulate(map(weight_of, self))) if weight_of else _totals(self)


@dataclass(frozen=True)
class Chance:
    seed: int
    # How many times each part has been rolled again.
    rerolls: Mapping[str, int] = field(default_factory=dict)

    def stream(self, part: str) -> Random:
        return Random(f"{self.seed}/{part}")

    def pick(self, part: str, options: Sequence[T]) -> T:
        """One option; each reroll gives the next, so it always changes if it can."""
        first = int(self._fraction(part) * len(options))
        return options[(first + self.rerolls.get(part, 0)) % len(options)]

    def first(self, part: str, options: Sequence[W]) -> W:
        """The weighted draw before any reroll."""
        totals = options.totals if isinstance(options, Pool) else _totals(options)
        return options[bisect(totals, self._fraction(part) * totals[-1], hi=len(totals) - 1)]

    def again(self, part: str, current: W, options: Sequence[W]) -> W:
        """What the rerolls of `part` put in place of `current`."""
        if part not in self.rerolls:
            return current
        others = [option for option in options if option is not current]
        for turn in range(min(self.rerolls[part], len(others))):
            current = weighted(self.stream(f"{part}/{turn}"), others)
            others = [option for option in others if option is not current]
        return current

    def _fraction(self, part: str) -> float:
        """One number from 0 up to 1, much more cheaply than by seeding a stream."""
        digest = blake2b(f"{self.seed}/{part}".encode(errors="replace"), digest_size=6).digest()
        return int.from_bytes(digest) / 2**48


def _totals(options: Iterable[Weighted]) -> list[float]:
    return list(accumulate(option.weight for option in options))


def weighted(random: Random, options: Sequence[W]) -> W:
    return random.choices(options, [option.weight for option in options])[0]
