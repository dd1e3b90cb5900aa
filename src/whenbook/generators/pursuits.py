"""A chase: a track with a landmark at each range, and how the dice say that it goes."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from whenbook.generators.choosing import one_of
from whenbook.generators.handouts import Block
from whenbook.generators.lore import Lore
from whenbook.generators.tables import Row, tidy_key
from whenbook.generators.telling import Made, Teller
from whenbook.generators.voyages import Actor, actor, stand_in_blocks
from whenbook.model import Creature, Statted
from whenbook.problems import WrongCallError
from whenbook.rules.vortex2e import chases
from whenbook.rules.vortex2e.chases import TERRAINS, VEHICLES, Move, Runner
from whenbook.words import capital, counted

_FOR_DRIVING = ("road", "open ground", "traffic", "ice")


class Side(NamedTuple):
    """The quarry or the pursuer, as asked for."""

    entry: Statted | None = None
    vehicle: str | None = None


def make_chase(
    lore: Lore,
    seed: int,
    quarry: Side,
    pursuer: Side,
    *,
    terrain: str | None = None,
    track: int | None = None,
    head_start: int | None = None,
) -> Made:
    teller, sides = Teller(lore, seed), (quarry, pursuer)
    random = teller.random
    terrain = _terrain(lore, teller, terrain, any(side.vehicle for side in sides))
    head_start = head_start or random.choice(chases.HEAD_STARTS)
    track = track or random.choice([n for n in chases.TRACK_LENGTHS if n >= head_start + 4])
    actors = [_actor(quarry, "the quarry"), _actor(pursuer, "the pursuer")]
    if actors[0].name == actors[1].name:
        actors[1] = actors[1]._replace(name="the pursuer")
    ahead, behind = (Runner(a.stats, _vehicle(s)) for a, s in zip(actors, sides, strict=True))
    chase = chases.run_chase(ahead, behind, terrain, track, head_start, random)
    table = f"{tidy_key(terrain)}-landmarks"
    marks = ["the start", *(teller.parts(table, 1)[0] for _ in range(track))]
    log = [_round(teller, n, actors, sides, each, marks) for n, each in enumerate(chase.rounds, 1)]
    last = min(chase.rounds[-1][0].position, track)
    names = {"pc": actors[0].name, "friend": actors[1].name, "goal": marks[last]}
    ending = teller.say("chase-caught" if chase.caught else "chase-escaped", **names)
    twist = teller.say("chase-twists")
    title = f"{capital(actors[1].name)} chases {actors[0].name}"
    title = title if quarry.entry or pursuer.entry else f"A chase to {marks[-1]}"
    about = [f"{capital(terrain)}, Difficulty {TERRAINS[terrain]}", counted(track, "range")]
    blocks = [
        Block("title", title),
        Block("subtitle", " · ".join([*about, f"a head start of {head_start}", f"seed {seed}"])),
        Block("item", ", ".join(f"{n} {m}" for n, m in enumerate(marks) if n) + ".", "The track"),
        Block("item", twist, "To liven it up"),
        Block("heading", "How it goes"),
        *log,
        Block("text", ending, "Caught" if chase.caught else "Escaped"),
        *stand_in_blocks(*actors),
    ]
    data = {
        "seed": seed,
        "quarry": actors[0].name,
        "pursuer": actors[1].name,
        "terrain": terrain,
        "difficulty": TERRAINS[terrain],
        "track": marks[1:],
        "head_start": head_start,
        "twist": twist,
        "rounds": [{"quarry": _data(a), "pursuer": _data(b)} for a, b in chase.rounds],
        "log": [*(block.text for block in log), ending],
        "caught": chase.caught,
    }
    return Made(blocks, data)


def _actor(side: Side, otherwise: str) -> Actor:
    found = actor(side.entry, otherwise)
    # A creature's entry names a kind, not one of them.
    if isinstance(side.entry, Creature):
        return found._replace(name=f"the {found.name.removeprefix('the ')}")
    return found


def _vehicle(side: Side) -> chases.Vehicle | None:
    return VEHICLES[one_of("vehicle", side.vehicle, VEHICLES)] if side.vehicle else None


def _terrain(lore: Lore, teller: Teller, asked: str | None, driving: bool) -> str:
    if asked is not None:
        return one_of("terrain", asked, TERRAINS)
    names = [n for n in (_FOR_DRIVING if driving else TERRAINS) if not lore.barred([n])]
    if not names:
        raise WrongCallError("lines and veils leave no terrain; choose one with --terrain")
    # Where hardly anyone can pass the roll, a chase is only a trudge.
    weights = [1 if TERRAINS[name] > TERRAINS["busy street"] else 4 for name in names]
    return teller.random.choices(names, weights)[0]


def _round(
    teller: Teller,
    number: int,
    actors: Sequence[Actor],
    sides: Sequence[Side],
    moves: Sequence[Move],
    marks: Sequence[str],
) -> Block:
    told, notes = [], []
    # Nobody runs off the end of the track, and the pursuer stops on drawing level.
    lead = min(moves[0].position, len(marks) - 1)
    for runner, side, move in zip(actors, sides, moves, strict=True):
        place = lead if move.position >= moves[0].position else min(move.position, lead - 1)
        outcome = move.result.outcome if move.result else "Recovering"
        unfit = "foot" if side.vehicle else "driving"

        def fits(row: Row, unfit: str = unfit) -> bool:
            return unfit not in row.tags

        row = teller.row(f"chase-{outcome.lower()}", fits)
        told.append(teller.stage.say(row.text, pc=runner.name, goal=marks[place]))
        notes.append(f"{outcome}, at {place}")
    return Block("item", " ".join(told), f"Round {number}", "; ".join(notes))


def _data(move: Move) -> dict[str, Any]:
    return {"outcome": move.result.outcome if move.result else None, "position": move.position}
