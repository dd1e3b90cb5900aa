"""Castings in a campaign's own plots that name no villain, method or weakness that it has."""

from collections.abc import Iterator, Sequence

from whenbook.generators.casting import has_words
from whenbook.generators.lore import Lore
from whenbook.generators.reading import Source, built_in, merge
from whenbook.generators.tables import Casting, Invented
from whenbook.model import Being, View
from whenbook.problems import Problem, did_you_mean, warning
from whenbook.prose import plain_text


def miscasts(sources: Sequence[Source], view: View) -> Iterator[Problem]:
    castings = [
        (casting, source, ("plots", plot_number, "castings", number))
        for source in sources
        for plot_number, plot in enumerate(source.content.plots)
        for number, casting in enumerate(plot.castings)
    ]
    if not castings:
        return
    stock = merge([*built_in("tables"), *built_in("villains")], [s.content for s in sources])
    lore, named = Lore(stock, view), {casting.villain.casefold() for casting, _, _ in castings}
    beings = view.of(Being)
    own = [lore.villain_from(being).record for being in beings if being.name.casefold() in named]
    villains = {record.name.casefold(): record for record in (*stock.villains, *own)}
    for casting, source, path in castings:
        if villain := villains.get(casting.villain.casefold()):
            faults = _missing_words(casting, villain)
        else:
            names = [*(each.name for each in stock.villains), *(being.name for being in beings)]
            hint = did_you_mean(casting.villain, names) or "; add it, or take this casting out"
            faults = {"villain": f'there is no villain called "{casting.villain}"{hint}'}
        for key, fault in faults.items():
            yield warning("miscast", source.at(*path, key), fault)


def _missing_words(casting: Casting, villain: Invented) -> dict[str, str]:
    asked = {"method": (casting.method, villain.methods)}
    if casting.weakness:
        asked["weakness"] = (casting.weakness, villain.weaknesses)
    return {
        key: f'{villain.name} has no {key} with the words "{words}"; copy some words from one'
        for key, (words, own) in asked.items()
        if not any(has_words(plain_text(text), words) for text in own)
    }
