"""The plots that are kept for a GM's own schemes, which the example never draws."""

import re
from itertools import islice

import pytest
from support import SLIPS

from whenbook.audience import examine, view_for
from whenbook.editing import save_entries
from whenbook.generators.adventures import grow
from whenbook.generators.choosing import Filters
from whenbook.generators.dealer import Dealer
from whenbook.generators.lore import Lore
from whenbook.generators.proofing import load_stock
from whenbook.loading import load_campaign

SCHEME = """
motives: to furnish a nest
methods: taking one shoe from every pair
signs: everybody is hopping
weaknesses: offer a boot
"""
FILES = {
    "characters/Asha.yaml": "{player: Sam, goals: {long: Find her brother}}",
    "threads/Who sent the letter.yaml": "summary: Nobody knows.",
    "bestiary/Imp.yaml": SCHEME,
    "characters/Ivo.yaml": f"role: villain\npronouns: he/him{SCHEME}",
    "bestiary/Otter.yaml": f"tags: beast{SCHEME}",
    "characters/Ursula.yaml": f"role: villain\npronouns: she/her\ntags: schemer, predator{SCHEME}",
}
PLOTS = [plot.name for plot in load_stock().plots if plot.is_for_new_schemes]
# The plots that take only one sort of scheme, each with the words that make the scheme that sort.
PARTICULAR = {
    "The luck of the town": ("to furnish a nest", "to find a calf"),
    "The going-away party": ("taking one shoe", "abducting one person"),
    "Same again": ("taking one shoe", "replaying one day and taking one shoe"),
}


@pytest.fixture
def root(make_campaign):
    return make_campaign(FILES)


def lore_of(root):
    return Lore(load_stock(root / "generators"), view_for(load_campaign(root), "gm"))


@pytest.fixture
def lore(root):
    return lore_of(root)


def test_every_theme_has_a_plot_that_takes_any_scheme(lore):
    assert len({plot.theme for plot in lore.stock.plots if plot.any_scheme}) == 22


@pytest.mark.parametrize("plot", PLOTS)
def test_each_reads_properly_with_one_villain_or_many(make_campaign, plot):
    usual, particular = PARTICULAR.get(plot, ("", ""))
    lore = lore_of(make_campaign({n: text.replace(usual, particular) for n, text in FILES.items()}))
    hooks = list(islice(Dealer(lore, Filters(plot=plot)).deal(1), 8))
    assert {hook.stage.villain.is_many for hook in hooks} == {True, False}
    for number, hook in enumerate(hooks):
        text = "\n".join(block.text for block in grow(hook, lore, parts=1 + number % 2).blocks())
        assert "everybody is hopping" in hook.opening.lower()
        assert "from every pair, in order to f" in hook.truth
        assert "offer a boot" in hook.ways[0].lower()
        slips = [*SLIPS.values(), r"[.!?] ((Ivo|Ursula) (are|have|were)|The Imps (is|has|was))\b"]
        assert [found[0] for slip in slips for found in re.finditer(slip, text)] == []


def test_their_saved_adventures_pass_the_check(root, lore):
    for number, plot in enumerate(PLOTS * 2):
        hook = Dealer(lore, Filters(plot=plot)).hook(number)
        entries = grow(hook, lore, parts=1 + number // len(PLOTS)).as_entries(lore)
        save_entries(lore.view.settings, entries, f"adventures/{number}", together_as="story")
    assert [str(problem) for problem in examine(load_campaign(root))] == []
