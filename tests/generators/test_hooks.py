import json
import os
import re
import subprocess
import sys
from itertools import islice

import pytest
from support import EXAMPLE, SLIPS

from whenbook.generators.choosing import Filters
from whenbook.generators.dealer import Dealer
from whenbook.generators.grammar import in_sentence
from whenbook.generators.handouts import as_plain_text
from whenbook.generators.lore import Lore
from whenbook.generators.proofing import load_stock

PARTY = {
    "characters/asha.yaml": """
        name: Asha Rao
        player: Sam
        pronouns: she/her
        goals: {long: Find her missing brother}
    """,
    "characters/will.yaml": "{name: Will, player: Jo}",
}


@pytest.fixture(scope="module")
def thousand(example):
    return list(islice(Dealer(example).deal(1), 1000))


@pytest.fixture
def hooks(run):
    def deal(root, *options):
        result = run(root, "generate", "hook", "--json", "--seed", 7, *options)
        assert result.exit_code == 0, result.output
        return json.loads(result.stdout)

    return deal


@pytest.mark.parametrize("slip", SLIPS)
def test_a_thousand_hooks_have_no_slips(thousand, slip):
    texts = (as_plain_text(hook.blocks()) for hook in thousand)
    assert {m[0] for text in texts for m in re.finditer(SLIPS[slip], text)} == set()


def test_verbs_agree_with_the_villain(thousand):
    for hook in thousand:
        villain = hook.stage.villain
        wrong = "is|has|was|needs|means" if villain.is_many else "are|have|were|need|mean"
        pattern = rf"(?:^|[.!?] ){re.escape(villain.called)} (?:{wrong})\b"
        assert not re.search(pattern, hook.as_data()["text"], re.I | re.M), hook.plot.name


def test_a_thousand_hooks_cover_all_22_themes(thousand):
    assert len({hook.plot.theme for hook in thousand}) == 22


@pytest.mark.parametrize("seed", range(5))
def test_a_batch_of_fifty_repeats_no_title_plot_or_setting(example, seed):
    batch = [hook.as_data() for hook in islice(Dealer(example).deal(seed), 50)]
    for part in ("title", "plot", "setting"):
        assert len({hook[part] for hook in batch}) == 50


def test_nine_in_ten_example_hooks_say_which_character_or_thread_they_use(example, thousand):
    ours = {wait.character.name for wait in example.waits} | {t.name for t in example.threads}
    data = [hook.as_data() for hook in thousand]
    said = [
        any(
            name in ours and any(n in hook["text"] for n in (name, in_sentence(name)))
            for name in hook["uses"]
        )
        for hook in data
    ]
    assert sum(said) >= 900


def test_someone_mentioned_only_by_their_job_is_given_a_name(hooks, make_campaign):
    plot = """
        plots:
          - name: Plain
            theme: quest
            opening: <leader> waves from the singers' stand.
            truth: It is <guard>'s doing.
            twists: None.
            deadline: Soon.
            ways: Ask <healer>.
        settings: {name: Nowhere}
    """
    root = make_campaign({"/generators/plain.yaml": plot})
    [hook] = hooks(root, "--plot", "Plain", "--where", "Nowhere")
    assert re.search(r"Also here\. \w+, the sentry; \w+, the healer\.$", hook["text"].strip())


def test_each_character_gets_more_than_one_kind_of_tie(thousand):
    for star in {hook.star for hook in thousand}:
        notes = [hook.ties[0].block.note for hook in thousand if hook.star == star]
        assert 0.2 < sum("goal" in note for note in notes) / len(notes) < 0.8


def test_a_character_with_no_goals_or_friends_gets_the_plots_own_ties(hooks, make_campaign):
    batch = hooks(make_campaign(PARTY), "--for", "Will", "--count", 12)
    ties = {hook["text"].partition("For Will.")[2] for hook in batch}
    assert len(ties) == 12


def test_no_stock_or_example_scheme_has_to_be_quoted_to_fit_a_sentence(example):
    features = frozenset().union(*(setting.features for setting in example.stock.settings))
    phrases = [
        phrase
        for villain in example.villains
        for group in (*villain.schemes, villain.weaknesses_in(features))
        for phrase in group
    ]
    assert len(phrases) > 500
    assert [phrase for phrase in phrases if "“" in phrase] == []


def test_a_stock_tie_never_gives_a_part_to_someone_whom_the_plot_has_killed(example):
    dealer = Dealer(example, Filters(plot="The late leader"))
    remembered = [
        hook for hook in map(dealer.hook, range(400)) if "Experience" in hook.ties[0].block.note
    ]
    assert len(remembered) > 30
    for hook in remembered:
        assert hook.stage.cast["leader"].role.lower() + " " not in hook.ties[0].block.text.lower()


def test_a_batch_repeats_no_stock_spotlight(example):
    for seed in range(10):
        rows = [hook.ties[0].stock_row for hook in islice(Dealer(example).deal(seed), 20)]
        stock = list(filter(None, rows))
        assert len(set(stock)) == len(stock)


@pytest.mark.parametrize(
    ("keys", "allowed"),
    [
        ("tags: any", {"stealing", "posing", "sleepers", "salt"}),
        ("methods: draining", {"stealing", "posing", "salt"}),
        ("methods: [draining, not impersonating]", {"stealing", "salt"}),
        ("clashes: [sleep, salt]", {"stealing", "posing"}),
    ],
)
def test_a_plot_keeps_out_kinds_of_method_and_words_that_clash(hooks, make_campaign, keys, allowed):
    told = "opening: <sign>., truth: <method>., twists: A., deadline: B., ways: <weakness>."
    grue = """
        methods: [stealing fire, posing as cooks and stealing pies, whispering to sleepers]
        weaknesses: [throw salt, ring a bell]
    """
    plots = f"plots: {{name: Mine, theme: quest, {keys}, {told}}}"
    root = make_campaign({"bestiary/Grue.yaml": grue, "/generators/plots.yaml": plots})
    batch = hooks(root, "--plot", "Mine", "--villain", "Grue", "--count", 30)
    text = " ".join(hook["truth"] + hook["ways"][0] for hook in batch).lower()
    assert {w for w in ("stealing", "posing", "sleepers", "salt") if w in text} == allowed


@pytest.mark.parametrize(
    ("method", "feature"),
    [
        ("poisoning wells with a plague", "unhistorical"),
        ("poisoning the tides", "sea"),
        ("haunting the vicar", "machines"),
    ],
)
def test_a_scheme_keeps_to_settings_where_it_belongs(view, method, feature):
    lore = Lore(load_stock(), view({"bestiary/Grue.yaml": f"methods: [{method}, stealing pies]"}))
    hooks = map(Dealer(lore, Filters(villain="Grue")).hook, range(200))
    places = [hook.stage.setting for hook in hooks if hook.stage.words["method"] == method]
    assert places
    assert all(feature in setting.features for setting in places)


@pytest.mark.parametrize("command", ["hook", "adventure", "npc", "name"])
@pytest.mark.parametrize(("when", "is_near"), [("1814", 0), ("1815", 1), ("1815 to 1816", 1)])
def test_a_time_that_is_only_near_is_owned_up_to(run, tmp_path, command, when, is_near):
    result = run(tmp_path, "generate", command, "--where", "Frost Fair", "--when", when)
    assert result.exit_code == 0
    assert result.stderr.count("nearby times are used, such as London") == is_near


def test_every_theme_has_a_plot_for_past_present_and_future(example):
    for theme in {plot.theme for plot in example.stock.plots}:
        for when in ("past", "present", "future"):
            hook = Dealer(example, Filters(theme=theme, when=when)).hook(1)
            assert (hook.plot.theme, when in hook.stage.setting.tags) == (theme, True)


def test_every_villain_can_be_asked_for(example):
    for villain in example.villains:
        assert Dealer(example, Filters(villain=villain.name)).hook(1).stage.villain is villain


def test_a_seed_gives_the_same_text_in_any_process():
    command = [sys.executable, "-m", "whenbook", "-C", EXAMPLE, "generate", "hook", "-n", "20"]
    first, second = (
        subprocess.check_output(
            [*command, "--seed", "4"], env=os.environ | {"PYTHONHASHSEED": salt}
        )
        for salt in "12"
    )
    assert first == second != b""


def test_each_hook_of_a_batch_comes_back_from_its_own_seed(example, thousand):
    dealer = Dealer(example)
    for hook in thousand[:60]:
        assert dealer.hook(hook.chance.seed).blocks() == hook.blocks()


@pytest.mark.parametrize("part", ["title", "twist", "deadline", "ways"])
def test_a_reroll_changes_that_part_alone(hooks, make_campaign, part):
    root = make_campaign(PARTY)
    [before], [after] = hooks(root), hooks(root, "--reroll", part)
    assert {key for key in before if before[key] != after[key]} - {"text"} == {part}


@pytest.mark.parametrize("part", ["plot", "setting", "villain"])
def test_rerolling_one_ingredient_keeps_the_other_two(hooks, tmp_path, part):
    # Some stories have only one villain or plot that fits; this one has several.
    usual = [tmp_path, "--where", "England"]
    [before], [after] = hooks(*usual), hooks(*usual, "--reroll", part)
    assert [key for key in ("plot", "setting", "villain") if before[key] != after[key]] == [part]


def test_filters_narrow_the_draw(hooks, make_campaign):
    options = ["--theme", "Traitor", "--when", "1814", "--where", "london", "--for", "asha"]
    for hook in hooks(make_campaign(PARTY), "-n", 5, *options):
        assert (hook["theme"], hook["setting"]) == ("traitor", "The Frost Fair")
        assert hook["uses"] == ["Asha Rao"]
        assert "her goal (to find her missing brother)" in hook["text"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--theme", "trator"], 'there is no theme "trator"; did you mean "traitor"?'),
        (["--villain", "Zzyzx"], 'there is no villain "Zzyzx"'),
        (["--where", "Timbuktu", "--when", "1814"], "the nearest is Timbuktu, 1510"),
        (["--where", "vortex", "--when", "1066"], 'fits --when "1066" --where "vortex"'),
        (["--when", "teatime"], "can't be read as a date"),
        (["--plot", "endless eve", "--where", "Frost Fair"], "no plot fits --plot"),
        (["--for", "Asha"], "--for needs a campaign"),
        (["--reroll", "twist"], "--reroll needs the --seed"),
    ],
)
def test_a_filter_that_nothing_fits_says_so(run, tmp_path, options, message):
    result = run(tmp_path, "generate", "hook", *options)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


def test_doctor_who_villains_can_be_asked_for_outside_a_campaign(hooks, tmp_path):
    [hook] = hooks(tmp_path, "--villain", "cybermen")
    assert (hook["villain"], hook["uses"]) == ("Cyberman", [])


def test_a_creature_with_only_a_name_gets_a_scheme(hooks, make_campaign):
    [hook] = hooks(make_campaign({"bestiary/a.yaml": "name: Dire Wolf"}), "--villain", "dire wolf")
    assert "he Dire Wolves" in hook["truth"]


def test_a_creatures_own_scheme_is_the_cause(hooks, make_campaign):
    grue = """
        motives: Put out the stars.
        methods: Stealing every flame
        signs: Shadows are colder than they should be.
        weaknesses: Gold
    """
    [hook] = hooks(make_campaign({"bestiary/Grue.yaml": grue}), "--villain", "Grue")
    assert "hadows are colder than they should be" in hook["opening"]
    assert "stealing every flame" in hook["truth"]
    assert "to put out the stars" in hook["truth"]
    assert "xploit a weak point (“Gold”)" in hook["ways"][0]


def test_a_villain_with_no_scheme_takes_that_of_its_species(hooks, make_campaign):
    files = {
        "bestiary/Grue.yaml": "methods: stealing every flame",
        "characters/Gus.yaml": "{role: villain, species: Grue}",
    }
    [hook] = hooks(make_campaign(files), "--villain", "Gus")
    assert "stealing every flame" in hook["truth"]


def test_one_member_of_a_species_is_not_given_a_weakness_of_many(hooks, make_campaign):
    files = {
        "bestiary/Grue.yaml": "{methods: stealing fire, weaknesses: [cut their hair, ring a bell]}",
        "characters/Gus.yaml": "{role: villain, species: Grue, pronouns: he/him}",
    }
    dealt = hooks(make_campaign(files), "-n", 8, "--villain", "Gus")
    assert all("ring a bell" in hook["ways"][0] for hook in dealt)


def test_a_sign_is_not_used_before_its_time(hooks, make_campaign):
    root = make_campaign({"bestiary/Grue.yaml": "signs: [radios hiss all night, dogs won't bark]"})
    dealt = hooks(root, "-n", 12, "--villain", "Grue", "--where", "Timbuktu")
    assert all("ogs won't bark" in hook["opening"] for hook in dealt)


def test_a_campaigns_own_place_can_be_the_setting(hooks, make_campaign):
    root = make_campaign({"places/Hodcombe.yaml": "summary: A village with one [[Well]]."})
    [hook] = hooks(root, "--where", "Hodcombe")
    assert hook["opening"].startswith("A village with one Well. ")


def test_what_the_last_three_sessions_used_is_avoided(hooks, make_campaign):
    files = {f"sessions/Session {n}.yaml": f"cast: Beast{n}" for n in range(1, 5)}
    files |= {f"bestiary/Beast{n}.yaml": "methods: running amok" for n in range(1, 5)}
    villains = {hook["villain"] for hook in hooks(make_campaign(files), "-n", 80)}
    assert {name for name in villains if name.startswith("Beast")} == {"Beast1"}


def test_lines_are_never_used_whatever_their_source(hooks, make_campaign):
    files = PARTY | {
        "bestiary/a.yaml": "{name: Eight-Legs, tags: [spider]}",
        "threads/a.yaml": "{name: The web, summary: Spiders in the loft}",
    }
    root = make_campaign(files, lines=["Spiders", "child", "brothers"])
    text = " ".join(hook["text"] for hook in hooks(root, "-n", 120))
    assert not re.findall(r"(?i)\b(spiders?|eight-legs|“the web”|child|children|brothers?)\b", text)


def test_a_veil_stays_in_the_background_and_the_gm_is_told(hooks, make_campaign):
    grue = """
        motives: to spread a murrain
        methods: stealing every flame
        signs: [a murrain is killing the herds, dogs won't bark]
    """
    root = make_campaign({"bestiary/Grue.yaml": grue}, veils=["murrains"])
    for hook in hooks(root, "-n", 10, "--villain", "Grue"):
        assert "murrain" not in hook["opening"]
        assert hook["text"].endswith("Keep off screen. Murrains.")


def test_a_campaigns_text_is_never_read_as_slots_or_markup(run, make_campaign):
    root = make_campaign({"characters/a.yaml": "{name: A <leader> *B*, player: Sam}"})
    result = run(root, "generate", "hook", "--markdown")
    assert r"**For A \<leader\> \*B\*.**" in result.stdout
