import json

import pytest

from whenbook.audience import view_for
from whenbook.generators import reading
from whenbook.generators.adventures import grow
from whenbook.generators.choosing import Filters
from whenbook.generators.dealer import Dealer
from whenbook.generators.lore import Lore
from whenbook.generators.miscasts import miscasts
from whenbook.generators.proofing import load_stock
from whenbook.generators.tables import Casting
from whenbook.loading import load_campaign

PLOTS = """
replace: plots, villains
villains:
  - {name: Extra, tags: beast}
plots:
  - name: Heist
    theme: chase
    villain: schemer
    opening: <sign>.
    cause: Somehow <villain are> <method>, in order <motive>.
    truth: It is in the cellar.
    twists: A fake.
    deadline: It hatches <due>.
    ways: [Just <weakness>., Run.]
    scheme:
      motive: to hatch an egg
      method: stealing blankets
      sign: beds are bare
      cause: <villain are> <method> for the nest.
    castings:
      - villain: Grue
        method: Every  Flame
        weakness: a bell
        cause: To see by, <villain are> <method>.
        way: Find a gong, or <weakness>.
        roll: Ringing it hard. | Strength + Craft
        workings: A jar of flames. | Open it. | Strength + Craft | The flames fly home.
        means: The bell is <at shrine>. | Presence + Convince
  - name: Siege
    theme: survival
    villain: schemer
    opening: <sign>.
    truth: <villain are> <method>, in order <motive>.
    twists: A trick.
    deadline: It falls <due>.
    ways: Just <weakness>.
    castings:
      - {villain: Grue, method: walling up, setting: city}
"""
GRUE = """
    tags: schemer
    motives: [to see, to be alone]
    methods: [stealing every flame, walling up doors]
    signs: [fires go out, doors are gone]
    weaknesses: [ring a bell, tell a joke]
"""
IMP = {"bestiary/Imp.yaml": "{tags: schemer, methods: hiding keys}"}
RUMOUR = """
  - name: Rumour
    theme: intrigue
    any-scheme: true
    villain: any, not peaceful
    opening: <sign>.
    truth: <villain are> <method>.
    twists: A lie.
    deadline: It spreads <due>.
    ways: Just <weakness>.
"""


@pytest.fixture
def campaign(make_campaign):
    def make(files=(), plots=PLOTS, **options):
        usual = {"/generators/plots.yaml": plots, "bestiary/Grue.yaml": GRUE}
        return make_campaign(usual | dict(files), **options)

    return make


@pytest.fixture
def deal(run):
    def hooks(root, *options, count=12):
        result = run(root, "generate", "hook", "--json", "--seed", 7, "-n", count, *options)
        assert result.exit_code == 0, result.output
        return json.loads(result.stdout)

    return hooks


def test_a_casting_chooses_the_scheme_and_weakness_and_words_them(campaign, deal):
    told = {(hook["truth"], hook["ways"][0]) for hook in deal(campaign(), "--plot", "Heist")}
    truth = "To see by, the Grues are stealing every flame. It is in the cellar."
    assert told == {(truth, "Find a gong, or ring a bell.")}


def test_a_casting_overrides_the_plots_tags(campaign, deal):
    root = campaign({"bestiary/Grue.yaml": GRUE.replace("schemer", "peaceful")})
    assert {hook["villain"] for hook in deal(root)} == {"Grue"}


def test_a_casting_keeps_to_the_settings_that_it_asks_for(campaign, deal):
    settings = {hook["setting"] for hook in deal(campaign(), "--plot", "Siege", count=40)}
    assert "The Frost Fair" in settings
    assert "The stone village" not in settings


def test_a_scheme_cast_elsewhere_is_used_when_nothing_better_fits(campaign, deal):
    [hook] = deal(campaign(), "--plot", "Siege", "--where", "stone village", count=1)
    assert "stealing every flame" in hook["truth"]


def test_a_batch_takes_a_lesser_fit_before_it_repeats_a_plot(campaign, deal):
    root = campaign()
    assert len({hook["plot"] for hook in deal(root, "--where", "stone village", count=2)}) == 2


def test_a_plot_for_any_scheme_takes_a_new_one_by_its_general_cause(campaign, deal):
    plots = PLOTS.replace("theme: chase", "theme: chase\n    Any scheme: yes")
    root = campaign(IMP, plots=plots)
    truths = [hook["truth"] for hook in deal(root, "--plot", "Heist", count=20)]
    assert any(truth.startswith("Somehow the Imps are hiding keys") for truth in truths)
    assert any(truth.startswith("To see by") for truth in truths)


def test_a_creature_with_only_a_name_takes_the_plots_own_scheme(campaign, deal):
    root = campaign({"bestiary/a.yaml": "- name: Imp\n- name: Ogre"})
    for name in ("Imp", "Ogre"):
        [hook] = deal(root, "--plot", "Heist", "--villain", name, count=1)
        assert hook["opening"].endswith("Beds are bare.")
        assert hook["truth"].startswith(f"The {name}s are stealing blankets for the nest.")


def test_a_rerolled_scheme_leaves_the_castings_words_behind(campaign, deal):
    [hook] = deal(campaign(), "--plot", "Heist", "--reroll", "scheme", count=1)
    assert hook["truth"].startswith("Somehow the Grues are walling up doors")
    assert hook["ways"][0].startswith("Just ")


def test_a_way_is_dropped_with_the_weakness_that_it_was_written_for(campaign, deal):
    [hook] = deal(campaign(lines=["bells"], plots=PLOTS.replace("The bell", "It")), count=1)
    assert hook["ways"][0] == "Just tell a joke."


@pytest.mark.parametrize("option", ["lines", "veils"])
def test_a_line_or_veil_bars_a_casting_or_lent_scheme_but_not_its_plot(campaign, deal, option):
    root = campaign({"bestiary/a.yaml": "name: Imp"}, **{option: ["gong", "nest"]})
    for villain in ("Grue", "Imp"):
        text = str(deal(root, "--plot", "Heist", "--villain", villain))
        assert "Somehow" in text
        assert "gong" not in text
        assert "the nest" not in text


def test_one_of_a_species_takes_its_cast_scheme_but_not_the_words(campaign, deal):
    root = campaign({"characters/Gus.yaml": "{role: villain, species: Grue, pronouns: he/him}"})
    for hook in deal(root, "--plot", "Heist", "--villain", "Gus"):
        assert hook["truth"].startswith("Somehow Gus is stealing every flame")


def test_an_adventure_stages_the_castings_workings_and_means(campaign, run):
    options = ["--plot", "Heist", "--where", "Timbuktu", "--json"]
    text = json.loads(run(campaign(), "generate", "adventure", *options).stdout)["text"]
    for words in ("A jar of flames.", "The flames fly home.", "The bell is in the burial ground."):
        assert words in " ".join(text.split())
    finale = " ".join(text.split("In the Open")[-1].split())
    assert "Find a gong, or ring a bell." in finale
    assert "Ringing it hard." in finale


def test_a_finale_gives_each_way_with_its_roll_and_the_casting_words_the_first(example):
    for hook in map(Dealer(example).hook, range(100)):
        finale = next(scene for scene in grow(hook, example).scenes if scene.finale)
        ways = [hook.stage.say(way) for way in hook.plot.ways]
        assert [clue.text.partition(" The roll: ")[0] for clue in finale.clues] == ways
        own_roll = hook.stage.say(hook.tailoring.roll.partition("|")[0].strip())
        assert finale.clues[0].text.endswith(own_roll)
        assert own_roll or not hook.tailoring.way


def test_a_plot_can_bar_a_setting_by_name(campaign, run):
    root = campaign(
        plots=PLOTS.replace("theme: chase", "theme: chase\n    setting: not The Frost Fair")
    )
    codes = [
        run(root, "generate", "hook", "--plot", "Heist", "--where", where).exit_code
        for where in ("Frost Fair", "Timbuktu")
    ]
    assert codes == [2, 0]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("- villain: Grue", "- villain: Grew", 'no villain called "Grew"'),
        ("Every  Flame", "any flame", 'Grue has no method with the words "any flame"'),
        ("weakness: a bell", "weakness: a horn", 'Grue has no weakness with the words "a horn"'),
        ("beds are bare", "<leader> is cold", "a sign is plain words"),
    ],
)
def test_check_points_at_a_casting_that_cannot_work(problems, old, new, message):
    files = {"/generators/plots.yaml": PLOTS, "bestiary/Grue.yaml": GRUE}
    assert problems(files) == []
    text = PLOTS.replace(old, new)
    [problem] = problems(files | {"/generators/plots.yaml": text})
    assert message in problem.message
    assert new in text.splitlines()[problem.at.line - 1]


def test_a_plots_preferences_give_way_only_to_what_is_asked_for(campaign, deal):
    root = campaign(plots=PLOTS.replace("theme: chase", "theme: chase\n    prefers: vortex"))
    assert {hook["where"] for hook in deal(root, "--plot", "Heist")} == {"The Time Vortex"}
    [hook] = deal(root, "--plot", "Heist", "--where", "Timbuktu", count=1)
    assert hook["truth"].startswith("To see by")


def test_a_setting_gets_the_plots_that_it_asks_for_whatever_they_prefer(campaign, deal):
    plots = PLOTS.replace("theme: chase", "theme: chase\n    prefers: vortex")
    home = {"/generators/home.yaml": "settings: [{name: Hodcombe, plots: HEIST}]"}
    hooks = deal(campaign(home, plots=plots), "--plot", "Heist")
    assert {hook["where"] or hook["setting"] for hook in hooks} == {"The Time Vortex", "Hodcombe"}


def test_check_points_at_a_setting_that_asks_for_no_known_plot(problems):
    [problem] = problems({"/generators/a.yaml": "settings:\n- name: Hod\n  plots: The queu"})
    assert (problem.at.line, "The queue" in problem.message) == (3, True)


def test_every_built_in_setting_is_drawn_without_being_asked_for(example):
    drawn = {hook.stage.setting.name for hook in map(Dealer(example).hook, range(3000))}
    assert {setting.name for setting in example.stock.settings} - drawn == set()


def test_a_plot_with_castings_takes_another_scheme_only_when_asked(campaign, deal):
    root = campaign(IMP)
    assert {hook["villain"] for hook in deal(root, "--plot", "Heist", count=20)} == {"Grue"}
    assert "hiding keys" in deal(root, "--plot", "Heist", "--villain", "Imp")[0]["truth"]


def test_an_uncast_plot_for_any_scheme_is_kept_for_the_gms_own(campaign, deal):
    creatures = {
        "bestiary/Mite.yaml": "{tags: [beast, tiny], methods: hoarding pins}",
        "bestiary/Dove.yaml": "{tags: peaceful, methods: cooing}",
        "bestiary/Ogre.yaml": "name: Ogre",
    }
    root = campaign(IMP | creatures, plots=PLOTS + RUMOUR)
    assert {h["villain"] for h in deal(root, "--plot", "Rumour", count=30)} == {"Imp", "Mite"}
    assert deal(root, "--plot", "Rumour", "--villain", "Grue", count=1)[0]["villain"] == "Grue"


@pytest.mark.parametrize(
    "unfit",
    [
        "{summary: A burrower the size of a bus., methods: hiding keys}",
        "{tags: Huge, methods: hiding keys}",
        "methods: running the same day over and over",
        "methods: arresting everybody",
    ],
)
def test_a_plot_can_bar_what_is_too_big_or_too_plain_to_be_a_mystery(campaign, deal, unfit):
    rumour = RUMOUR.replace("not peaceful", "not giant\n    methods: not overt, not looping")
    root = campaign(IMP | {"bestiary/Ogre.yaml": unfit}, plots=PLOTS + rumour)
    assert {hook["villain"] for hook in deal(root, "--plot", "Rumour")} == {"Imp"}


def test_a_campaign_with_no_schemes_of_its_own_is_dealt_no_such_plot(campaign, deal):
    assert {hook["plot"] for hook in deal(campaign(plots=PLOTS + RUMOUR))} == {"Heist", "Siege"}


@pytest.mark.parametrize(("creatures", "least", "most"), [(0, 0, 0), (1, 3, 12), (8, 20, 40)])
def test_the_more_creatures_a_gm_writes_the_more_hooks_are_theirs(
    make_campaign, creatures, least, most
):
    files = {f"bestiary/Imp{n}.yaml": "methods: hiding hats" for n in range(creatures)}
    view = view_for(load_campaign(make_campaign(files | {"note.md": "Hello"})), "gm")
    hooks = list(map(Dealer(Lore(load_stock(), view)).hook, range(400)))
    assert least <= sum(hook.plot.is_for_new_schemes for hook in hooks) / 4 <= most


@pytest.mark.parametrize(
    ("keys", "force"),
    [
        ("tags: warrior", "Eight, under"),
        ("tags: [beast, tiny]", "Hundreds"),
        ("kind: character, role: villain, pronouns: she/her, tags: warrior", "Alone"),
    ],
)
def test_a_villain_that_is_not_cast_is_numbered_by_its_tags(campaign, run, keys, force):
    root = campaign({"bestiary/Imp.yaml": f"{{{keys}, methods: hiding keys}}"}, PLOTS + RUMOUR)
    result = run(root, "generate", "adventure", "--plot", "Rumour", "--villain", "Imp")
    assert f"On the spot. {force}" in result.stdout


def test_every_built_in_casting_names_a_scheme_and_weakness_that_exist(example):
    sources, _ = reading.read_folder(reading.BUILT_IN / "plots", "plots")
    assert all((p.castings and p.scheme) or p.any_scheme for p in example.stock.plots)
    assert [str(problem) for problem in miscasts(sources, example.view)] == []


def test_no_hook_from_the_example_joins_a_scheme_to_a_plot_by_keywords(example):
    hooks = map(Dealer(example).hook, range(1000))
    assert [h.subtitle for h in hooks if not isinstance(h.tailoring, Casting)] == []


def test_a_scheme_that_names_britain_is_set_there_whatever_the_plot(example):
    hooks = map(Dealer(example, Filters(villain="Welsh Silurian")).hook, range(200))
    assert all("britain" in hook.stage.setting.features for hook in hooks)
