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
        assert "taking one shoe from every pair".replace(usual, particular) in hook.truth
        assert "offer a boot" in hook.ways[0].lower()
        slips = [*SLIPS.values(), r"[.!?] ((Ivo|Ursula) (are|have|were)|The Imps (is|has|was))\b"]
        assert [found[0] for slip in slips for found in re.finditer(slip, text)] == []


def test_their_saved_adventures_pass_the_check(root, lore):
    for number, plot in enumerate(PLOTS * 2):
        hook = Dealer(lore, Filters(plot=plot)).hook(number)
        entries = grow(hook, lore, parts=1 + number // len(PLOTS)).as_entries(lore)
        save_entries(lore.view.settings, entries, f"adventures/{number}", together_as="story")
    assert [str(problem) for problem in examine(load_campaign(root))] == []


def hooks_for(make_campaign, keys, files=(), **filters):
    root = make_campaign({"bestiary/Imp.yaml": f"{{{keys}}}"} | dict(files))
    return list(map(Dealer(lore_of(root), Filters(villain="Imp", **filters)).hook, range(60)))


def settings_of(hooks):
    """Of the hooks whose plots are kept for such schemes, which is most of them."""
    settings = [hook.stage.setting for hook in hooks if hook.plot.is_for_new_schemes]
    assert len(settings) > len(hooks) / 2
    return settings


def test_a_gms_scheme_is_set_in_an_ordinary_town_or_the_gms_own_setting(make_campaign):
    own = {"/generators/home.yaml": "settings: [{name: Hodcombe, weight: 5}]"}
    settings = settings_of(hooks_for(make_campaign, "methods: hiding teapots", own))
    assert "Hodcombe" in {setting.name for setting in settings}
    assert sum("familiar" in setting.tags for setting in settings) == len(settings)


def test_a_vicar_keeps_to_britain_unless_another_place_is_asked_for(make_campaign):
    keys = "methods: hiding hats, signs: the vicar is bareheaded"
    settings = settings_of(hooks_for(make_campaign, keys))
    assert sum("britain" in setting.tags for setting in settings) == len(settings)
    elsewhere = hooks_for(make_campaign, keys, where="Kerala")
    assert {hook.stage.setting.where for hook in elsewhere} == {"Kerala"}


def test_a_scheme_whose_words_suit_no_one_setting_still_gets_a_story(make_campaign):
    hooks = hooks_for(make_campaign, "methods: hacking the computers of a castle")
    assert all("hacking the computers of a castle" in hook.truth for hook in hooks)


def test_the_opening_supplies_a_landmark_that_the_setting_lacks(make_campaign):
    keys = "methods: flooding the mine"
    for where, is_added in (("Shropshire", True), ("South Wales", False)):
        for hook in hooks_for(make_campaign, keys, where=where):
            assert ("A deep mine is worked" in hook.opening) == is_added


def test_a_line_keeps_out_a_landmark(make_campaign):
    root = make_campaign({"bestiary/Imp.yaml": "methods: bribing the garrison"}, lines=["soldiers"])
    hook = Dealer(lore_of(root), Filters(villain="Imp", where="Shropshire")).hook(1)
    assert "garrison" in hook.truth
    assert "soldiers" not in hook.opening


@pytest.mark.parametrize(
    ("keys", "plot"),
    [
        ("motives: to find a lost cub, methods: howling", "The luck of the town"),
        ("methods: replaying one day", "Same again"),
        ("methods: luring children away", "The going-away party"),
    ],
)
def test_a_plot_for_one_sort_of_scheme_takes_that_sort_only(make_campaign, keys, plot):
    assert plot in {hook.plot.name for hook in hooks_for(make_campaign, keys)}
    others = hooks_for(make_campaign, "motives: to sleep, methods: howling")
    assert plot not in {hook.plot.name for hook in others}


def test_only_an_uncast_scheme_is_given_rules_of_thumb(lore):
    for villain, is_given in (("Imp", True), ("Tallyman", False)):
        story = grow(Dealer(lore, Filters(villain=villain)).hook(1), lore)
        assert ("When it works" in [block.label for block in story.blocks()]) == is_given


def test_a_gms_plot_that_needs_an_unusual_setting_is_drawn_as_often_as_any(make_campaign):
    plot = """
        plots:
          - {name: Adrift, theme: survival, any-scheme: true, setting: space, weight: 20,
             opening: <sign>., truth: Lost., twists: Found., deadline: Soon., ways: <weakness>.}
    """
    hooks = hooks_for(make_campaign, "methods: hiding teapots", {"/generators/a.yaml": plot})
    assert sum(hook.plot.name == "Adrift" for hook in hooks) > len(hooks) / 5


def test_a_line_keeps_out_a_rule_of_thumb_by_its_tag(make_campaign):
    rule = "tables: {scheme-rules: [{tags: spiders, text: Webs | They stick.}]}"
    for lines, is_given in (([], True), (["spiders"], False)):
        lore = lore_of(make_campaign(FILES | {"/generators/a.yaml": rule}, lines=lines))
        story = grow(Dealer(lore, Filters(villain="Imp")).hook(1), lore)
        assert ("Webs" in [block.label for block in story.blocks()]) == is_given
