"""Whose a stat block is, as far as the rules care."""

from whenbook.model.entries import Character, Entry, Item, Ship, Statted
from whenbook.model.names import names_in
from whenbook.model.view import View
from whenbook.rules import Holder
from whenbook.rules.base import Belonging


def holder_of(view: View, entry: Entry) -> Holder:
    if isinstance(entry, Ship):
        crew = map(view.get, entry.crew)
        played = any(isinstance(c, Character) and c.player for c in crew)
        return Holder("ship", played, belongings=_belongings(view, entry))
    if isinstance(entry, Item):
        return Holder("gadget")
    if not isinstance(entry, Character):
        return Holder(species=entry.name, player_facing=view.settings.player_facing)
    species = view.get(entry.species) or entry.species
    return Holder(
        played=bool(entry.player),
        species=species.name if species else "",
        player_facing=view.settings.player_facing and not entry.player,
        belongings=_belongings(view, entry) if entry.player else (),
    )


def _belongings(view: View, owner: Statted) -> tuple[Belonging, ...]:
    """Each item once, whether it names its holder, is listed among their gadgets, or both."""
    listed_as: dict[str, set[str]] = {item.id: set() for item, _ in view.referrers(owner, "holder")}
    for gadget in (each for block in owner.stats for each in getattr(block, "gadgets", ())):
        for name in names_in(gadget.name)[:1]:
            if item := view.find(name, owner):
                listed_as.setdefault(item.id, set()).add(gadget.name)
    return tuple(
        Belonging(item.stats, frozenset(names))
        for item_id, names in listed_as.items()
        if isinstance(item := view[item_id], Item)
    )


def stats_owner(view: View, owner: Entry | None) -> Statted | None:
    """Whose stats to use: a Dalek with a name but no block of its own fights as a Dalek."""
    if isinstance(owner, Character) and not owner.stats:
        owner = view.get(owner.species)
    return owner if isinstance(owner, Statted) and owner.stats else None
