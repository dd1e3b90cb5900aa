import json
import re
import shlex
from collections import Counter
from dataclasses import replace
from itertools import islice
from typing import get_args

import pytest

from whenbook.audience import examine, view_for
from whenbook.editing import save_entries
from whenbook.generators.adventures import grow
from whenbook.generators.choosing import Filters
from whenbook.generators.dealer import Dealer
from whenbook.generators.handouts import as_plain_text
from whenbook.generators.lore import Lore
from whenbook.generators.proofing import load_stock
from whenbook.generators.sheets import sketch_for
from whenbook.generators.tables import Henchman
from whenbook.loading import load_campaign
from whenbook.model import Adventure
from whenbook.model.parts import Act
from whenbook.words import capital

PARTY = {f"characters/{name}.yaml": "player: Someone" for name in ("Asha", "Will", "Zed")}


@pytest.fixture(scope="module")
def stories():
    lore = Lore(load_stock())
    return [grow(hook, lore) for hook in islice(Dealer(lore).deal(2), 200)]


def generated(run, root, *words):
    result = run(root, "generate", *words, "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def test_200_saved_adventures_load_and_check_finds_nothing(make_campaign):
    root = make_campaign(PARTY)
    view = view_for(load_campaign(root), "gm")
    lore = Lore(load_stock(), view)
    for number, hook in enumerate(islice(Dealer(lore).deal(3), 200)):
        entries = grow(hook, lore, parts=1 + number % 2).as_entries(lore)
        # A folder each keeps apart the namesakes that saving one at a time would rename.
        save_entries(view.settings, entries, f"adventures/{number}", together_as="story")
    campaign = load_campaign(root)
    assert len(view_for(campaign, "gm").of(Adventure)) == 200
    assert [str(problem) for problem in examine(campaign)] == []


def test_scenes_run_through_the_eight_acts_in_several_shapes(stories):
    for story in stories:
        assert 8 <= len(story.scenes) <= 12
        assert tuple(dict.fromkeys(scene.act for scene in story.scenes)) == get_args(Act)
    assert len({story.shape.name for story in stories}) == 3


def test_three_clues_lead_to_the_revelation_and_to_the_finale(stories):
    for story in stories:
        clues = [clue for scene in story.scenes for clue in scene.clues]
        towards = Counter(name for clue in clues if not clue.red_herring for name in clue.leads_to)
        needed = [s.name for s in story.scenes if s.act in ("revelation", "conflict")]
        assert [towards[name] >= 3 for name in needed] == [True, True]
        assert any(clue.red_herring for clue in clues)


def test_an_adventure_has_no_unfilled_slot_and_names_everyone(stories):
    for story in stories:
        assert "<" not in as_plain_text(story.blocks())
        named = {ref.name for scene in story.scenes for ref in scene.cast}
        assert named <= {npc.name for npc in story.cast}


def test_a_hooks_seed_grows_that_hook(run, tmp_path):
    [hook] = generated(run, tmp_path, "hook", "--seed", 41)
    adventure = generated(run, tmp_path, "adventure", "--seed", 41)
    assert set(hook["text"].splitlines()) <= set(adventure["text"].splitlines())
    assert adventure["ways"] == hook["ways"]


def test_an_adventure_lists_every_way_out_that_its_finale_has_a_roll_for():
    lore = Lore(load_stock())
    hooks = list(islice(Dealer(lore).deal(4), 30))
    assert any(len(hook.plot.ways) > len(hook.ways) for hook in hooks)
    for hook in hooks:
        ways = list(map(hook.stage.say, hook.plot.ways))
        assert [block.text for block in grow(hook, lore).overview() if block.text in ways] == ways


def test_a_two_parter_breaks_in_the_middle():
    lore = Lore(load_stock())
    for hook in islice(Dealer(lore).deal(4), 70):
        story = grow(hook, lore, parts=2)
        [first] = [n for n, scene in enumerate(story.scenes, 1) if scene.outcome]
        assert (first, len(story.scenes)) == (7, 12)
        assert any("Preparing to face" in clue.text for clue in story.scenes[first].clues)
        assert not {"<", "{"} & set(as_plain_text(story.blocks()))


@pytest.mark.parametrize(
    ("weakness", "means"),
    [("douse them in vinegar", "boiling down"), ("outstare them", "Ask the players what they")],
)
def test_the_means_suit_the_words_of_the_weakness(run, make_campaign, weakness, means):
    root = make_campaign({"bestiary/Grue.yaml": f"weaknesses: {weakness}"})
    scenes = generated(run, root, "adventure", "--villain", "Grue", "--seed", 1)["scenes"]
    assert means in json.dumps([scene for scene in scenes if scene["act"] == "revelation"])


@pytest.mark.parametrize("parts", [1, 2])
@pytest.mark.parametrize(
    ("creature", "found", "undone"),
    [
        ("methods: kidnapping bakers", "who were taken lie here", "The captives wake"),
        ("methods: replacing people with wax", "Two of the originals", "The originals wake"),
        ("methods: knitting", "round a model of", "The marked model"),
        ("methods: kidnapping bakers\ntags: beast", "Something stirs", "is got out"),
    ],
)
def test_the_sign_leads_to_the_scheme_which_is_undone_at_the_end(
    run, make_campaign, creature, found, undone, parts
):
    root = make_campaign({"bestiary/Grue.yaml": f"{creature}\nsigns: the bread is late"})
    plot = "The home-made monster" if "beast" in creature else "The bequest"
    options = ["--villain", "Grue", "--plot", plot, "--seed", 1, "--parts", parts]
    scenes = generated(run, root, "adventure", *options)["scenes"]
    [pointer] = [clue for clue in scenes[1]["clues"] if "the bread is late" in str(clue)]
    [scheme] = [scene for scene in scenes if found in str(scene)]
    assert (scheme["name"] if parts == 1 else "in part two") in str(pointer)
    assert undone in scenes[-2]["description"]


def test_people_have_figures_for_their_parts_in_the_plot():
    lore = Lore(load_stock())
    hook = Dealer(lore, Filters(where="Timbuktu")).hook(1)
    cast = {"elder": "to rest | Secret agent | Subterfuge (Disguise) | Duty", "trader": "to hide"}
    henchman = Henchman(who="guard", text="Obeys.")
    outline = hook.plot.adventure.model_copy(update={"cast": cast, "henchman": henchman})
    plot = hook.plot.model_copy(update={"adventure": outline})
    hook = replace(hook, plot=plot, twist="The salt merchant is a notorious killer.")
    people = {npc.local: npc for npc in grow(hook, lore).cast}
    elder, trader, guard = (people[hook.stage.cast[job]] for job in ("elder", "trader", "guard"))
    assert (elder.want, elder.sheet.sketch.fields) == ("to rest", {"Subterfuge": "Disguise"})
    assert trader.sheet.sketch.archetype == "Deadly past"
    assert guard.sheet.sketch.archetype == "Strong right arm"
    for npc in people.values():
        assert npc in (elder, trader, guard) or npc.sheet.sketch.archetype == capital(npc.job)


def test_every_finale_has_tactics_the_twist_and_a_roll_for_each_way_out(stories):
    for story in stories:
        plot, [finale] = story.hook.plot, [scene for scene in story.scenes if scene.finale]
        unnamed = re.sub(r" \([^)]*\)", "", finale.description)
        for template in (plot.adventure.finale.tactics, story.hook.twist_staging):
            assert re.sub(r" \([^)]*\)", "", story.hook.stage.say(template)) in unnamed
        assert sum(clue.test[-1].isdigit() for clue in finale.clues) == len(plot.ways)


def test_a_plot_with_no_scenes_of_its_own_still_makes_a_two_parter():
    lore = Lore(load_stock())
    hook = Dealer(lore).hook(1)
    hook = replace(hook, plot=hook.plot.model_copy(update={"adventure": None}))
    scenes = grow(hook, lore, parts=2).scenes
    assert "knows another way" not in scenes[6].outcome
    assert "knows another way" in scenes[7].description
    assert "preparations half done" in scenes[8].description


def test_chance_calls_nobody_in_an_adventure_a_crook():
    lore = Lore(load_stock())
    rows = [row for job in ("leader", "trader") for row in lore.rows(f"{job}-archetypes")]
    verdicts = {row.parts[0] for row in rows if "verdict" in row.tags}
    hooks = list(islice(Dealer(lore).deal(4), 30))
    sketches = [sketch_for(lore, hook.stage, "trader", without="verdict")[0] for hook in hooks]
    assert "Smiling schemer" in verdicts - {sketch.archetype for sketch in sketches}
    # An adventure relabels a trader by their job, but keeps that sketch's skills and Focus.
    kept = [
        (npc.sheet.sketch.fields, npc.sheet.sketch.drive) == (sketch.fields, sketch.drive)
        for hook, sketch in zip(hooks, sketches, strict=True)
        for npc in grow(hook, lore).cast
        if npc.local == hook.stage.cast["trader"] and npc.sheet.sketch.archetype == capital(npc.job)
    ]
    assert set(kept) == {True}


def test_a_plots_shortcuts_are_shown_and_saved():
    lore = Lore(load_stock())
    hook = Dealer(lore, Filters(where="Timbuktu")).hook(1)
    outline = hook.plot.adventure.model_copy(update={"shortcuts": ("Bribing <trader>. It works.",)})
    story = grow(replace(hook, plot=hook.plot.model_copy(update={"adventure": outline})), lore)
    for text in (as_plain_text(story.blocks()), story.as_entries(lore)[0]["description"]):
        assert "Bribing the salt merchant. It works." in text


def test_a_scenes_own_look_replaces_the_settings():
    lore = Lore(load_stock())
    hook = Dealer(lore, Filters(where="Timbuktu")).hook(1)
    outline = hook.plot.adventure
    usual = hook.stage.place(outline.arrival.where)[2]
    assert usual in grow(hook, lore).scenes[1].description
    arrival = outline.arrival.model_copy(update={"look": "It is ash."})
    plot = hook.plot.model_copy(
        update={"adventure": outline.model_copy(update={"arrival": arrival})}
    )
    text = grow(replace(hook, plot=plot), lore).scenes[1].description
    assert "It is ash." in text
    assert usual not in text


def test_no_stranger_shares_a_name_with_one_of_the_campaigns_characters(run, make_campaign):
    options = ["name", "--when", "1814", "--count", 30, "--seed", 1]
    for known, is_dealt in (("Aunt Agatha", True), ("Aunt Martha", False)):
        people = generated(run, make_campaign({f"characters/{known}.md": "Kind."}), *options)
        assert any("Martha" in person["name"] for person in people) == is_dealt


def test_a_beast_is_not_to_be_reasoned_with(run, make_campaign):
    grue = "{tags: beast, methods: gnawing, weaknesses: coax them into a box}"
    story = generated(
        run,
        make_campaign({"bestiary/Grue.yaml": grue}),
        "adventure",
        "--villain",
        "Grue",
        "--plot",
        "The home-made monster",
    )
    assert "right words" not in " ".join(story["text"].split())
    assert "coax them into a box" in story["scenes"][-3]["clues"][0]["text"].lower()


def test_no_local_has_a_player_characters_name_for_a_role(run, make_campaign):
    setting = "settings: [{name: Halt, people: {guard: the night porter (she)}}]"
    root = make_campaign({"characters/The Porter.yaml": "player: Someone"})
    (root / "generators").mkdir(exist_ok=True)
    (root / "generators/halt.yaml").write_text(setting)
    hooks = generated(run, root, "hook", "--where", "Halt", "-n", 20, "--seed", 1)
    text = " ".join(hook["text"] for hook in hooks)
    assert ("watchkeeper" in text, "labourer" in text, "porter" in text) == (True, True, False)


@pytest.mark.parametrize("system", ["vortex2e", "vortex1e", "timelord", "risus"])
def test_an_invented_villain_is_saved_with_figures_that_suit_it(run, make_campaign, system):
    root = make_campaign(PARTY, system=system)
    result = run(root, "generate", "adventure", "--villain", "Hoardwyrm", "--seed", 1, "--save")
    assert "Creature" in result.stdout.partition("Stat blocks")[2]
    campaign = load_campaign(root)
    [block] = view_for(campaign, "gm").find("Hoardwyrm").stats
    assert block.system == system
    assert "Has no speech, and uses no tools." in block.notes
    assert [str(problem) for problem in examine(campaign)] == []


def test_a_name_only_creatures_figures_are_saved_with_the_adventure(run, make_campaign):
    root = make_campaign({"bestiary/Grue.yaml": "tags: warrior"})
    run(root, "generate", "adventure", "--villain", "Grue", "--seed", 1, "--save")
    view = view_for(load_campaign(root), "gm")
    assert "Born to battle. Awareness" in view.of(Adventure)[0].description
    assert not view.find("Grue").stats


def test_only_a_two_parter_has_a_cliffhanger(run, tmp_path):
    one, two = (generated(run, tmp_path, "adventure", "--seed", 1, "--parts", n) for n in (1, 2))
    assert ("End of part one" in one["text"], "End of part one" in two["text"]) == (False, True)


@pytest.mark.parametrize("what", ["adventure", "series", "npc", "name", "downtime"])
def test_saving_twice_overwrites_nothing_and_tells_the_players_nothing(run, make_campaign, what):
    root = make_campaign(PARTY)
    kept = {}
    for _ in range(2):
        assert run(root, "generate", what, "--seed", 5, "--save").exit_code == 0
        files = {path: path.read_bytes() for path in root.rglob("*.yaml")}
        assert kept.items() < files.items()
        kept = files
    campaign = load_campaign(root)
    assert [str(problem) for problem in examine(campaign)] == []
    assert [entry.name for entry in view_for(campaign, "players").entries] == [
        "Asha",
        "Will",
        "Zed",
    ]


def test_saving_needs_a_campaign(run, tmp_path):
    result = run(tmp_path, "generate", "adventure", "--save")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "there is no campaign" in result.stderr


def test_a_series_follows_the_thirteen_episode_plan(run, make_campaign):
    series = generated(run, make_campaign(PARTY), "series", "--seed", 9)
    by_number = {episode["number"]: episode for episode in series["episodes"]}
    assert list(by_number) == [*map(str, range(1, 14)), "Special"]
    assert [n for n, e in by_number.items() if e["kind"] == "arc"] == ["1", "4", "6", "9"]
    own = [n for n, episode in by_number.items() if episode["villain"] == series["villain"]]
    assert own == ["10", "12", "13"]
    assert by_number["3"]["uses"][0] != by_number["7"]["uses"][0]
    assert (by_number["5"]["kind"], by_number["11"]["kind"]) == (
        "subplot seeded",
        "subplot paid off",
    )
    assert len({episode["plot"] for episode in series["episodes"]}) == 13


@pytest.mark.parametrize("length", [10, 11, 12])
def test_a_shorter_series_keeps_its_spotlights_subplot_and_finale(run, tmp_path, length):
    episodes = generated(run, tmp_path, "series", "--episodes", length, "--seed", 1)["episodes"]
    kinds = Counter(episode["kind"].split()[0].strip(",") for episode in episodes)
    assert len(episodes) == length + 1
    assert (kinds["spotlight"], kinds["subplot"], kinds["finale"]) == (2, 2, 2)


def test_an_episodes_command_grows_it_even_after_the_campaign_has_changed(run, make_campaign):
    episodes = generated(run, make_campaign(PARTY), "series", "--seed", 2)["episodes"]
    later = make_campaign(PARTY | {"bestiary/Grue.yaml": "methods: stealing every flame"})
    for episode in episodes[:6]:
        grown = generated(run, later, *shlex.split(episode["command"])[2:])
        assert (grown["opening"], grown["truth"]) == (episode["opening"], episode["truth"])


def test_names_and_people_fit_their_setting(run, tmp_path):
    fair = next(setting for setting in load_stock().settings if setting.name == "The Frost Fair")
    people = generated(run, tmp_path, "npc", "--where", "Frost Fair", "-n", 6, "--seed", 1)
    names = generated(run, tmp_path, "name", "--where", "Frost Fair", "-n", 40, "--seed", 1)
    assert len({each["name"] for each in names}) == 40
    for person in people + names:
        given = fair.names.women if person["pronouns"] == "she/her" else fair.names.men
        assert person["name"].split()[0] in given


def test_the_ignored_area_is_in_crisis_when_the_die_is_at_most_the_times_ignored(run, tmp_path):
    options = ["downtime", "--focus", "career", "--ignore", "family", "--times", 3, "--seed"]
    rolls = [generated(run, tmp_path, *options, seed)[0] for seed in range(40)]
    assert {(roll["die"], roll["crisis"]) for roll in rolls} == {(n, n <= 3) for n in range(1, 7)}
    assert {roll["maintained"] for roll in rolls} == {"relationships"}


def test_no_two_of_a_party_share_a_downtime_event(run, make_campaign):
    names = ["Asha", "Bex", "Cal", "Dov", "Edie", "Fitz"]
    root = make_campaign({f"characters/{name}.yaml": "player: Sam" for name in names})
    for seed in range(5):
        options = ["downtime", "--focus", "career", "--ignore", "family", "--seed", seed]
        rolls = generated(run, root, *options)
        events = [e.replace(roll["name"], "") for roll in rolls for e in roll["events"].values()]
        assert len(set(events)) == 18
        assert generated(run, root, *options, "--for", "Dov")[0] in rolls


def test_a_threads_notes_are_shown_with_the_loose_end_but_never_saved(make_campaign):
    thread = "{name: Who rang, gm: {notes: It was the butler.}}"
    lore = Lore(
        load_stock(), view_for(load_campaign(make_campaign({"threads/a.yaml": thread})), "gm")
    )
    story = grow(next(iter(Dealer(lore).deal(1))), lore)
    assert "It was the butler." in as_plain_text(story.blocks())
    assert "It was the butler." not in str(story.as_entries(lore))


def test_a_plots_own_characters_are_listed_with_figures(stories):
    story = next(story for story in stories if "Cricket" in story.hook.opening)
    about, figures = [block.text for block in story.blocks() if block.label == "Cricket"]
    assert "suitor" in about
    assert "Convince" in figures
