import json
from fractions import Fraction
from random import Random

import pytest

from whenbook.generators.difficulties import suited_test
from whenbook.generators.lore import Lore
from whenbook.generators.proofing import load_stock
from whenbook.rules.sketches import FIELDS, GIFTS

ROLLABLE = ("vortex2e", "vortex1e", "timelord", "risus")
# In each system, a novice and an expert.
PARTIES = {
    "vortex2e": [f"{{attributes: {{ingenuity: {n}}}, skills: {{science: {n}}}}}" for n in (2, 5)],
    "vortex1e": [f"{{attributes: {{ingenuity: {n}}}, skills: {{science: {n}}}}}" for n in (2, 5)],
    "timelord": [
        f"{{abilities: {{knowledge: {2 * n}}}, special: {{knowledge: {{Science: {n}}}}}}}"
        for n in (1, 3)
    ],
    "risus": [f"{{cliches: {{Golfer: 5, Mad Scientist: {n}}}}}" for n in (2, 5)],
}


def people(run, root, *options):
    return json.loads(run(root, "generate", "npc", "--json", "--seed", 1, *options).stdout)


@pytest.mark.parametrize("system", ROLLABLE)
def test_five_hundred_characters_pass_the_checks_for_players(run, make_campaign, problems, system):
    made = people(run, make_campaign({}, system=system), "--count", 500)
    party = [
        {"name": f"Number {number}", "player": "Sam", "stats": person["stats"]}
        for number, person in enumerate(made)
    ]
    assert {block["system"] for each in party for block in each["stats"]} == {system}
    assert len({json.dumps(each["stats"]) for each in party}) == 500
    assert problems({"characters/all.yaml": json.dumps(party)}, system=system) == []


@pytest.mark.parametrize(("job", "skill"), [("healer", "medicine"), ("rogue", "subterfuge")])
def test_people_are_good_at_their_jobs(run, tmp_path, job, skill):
    made = people(run, tmp_path, "--job", job, "--count", 60)
    levels = [int(str(person["stats"][0]["skills"].get(skill, 0))[0]) for person in made]
    assert sum(level >= 3 for level in levels) >= 45


def test_a_shared_experience_names_somebody_else(run, tmp_path):
    for person in people(run, tmp_path, "--count", 100):
        own, shared = person["experiences"]
        assert own != shared
        assert ", the " in shared
        assert f"{person['name']}, the " not in shared


@pytest.mark.parametrize("system", ["timelord", "risus"])
def test_lines_reach_the_words_that_a_game_adds(run, make_campaign, system):
    def text(**options):
        root = make_campaign({}, system=system, **options)
        return json.dumps(people(run, root, "--count", 150)).lower()

    words = ("poisons", "brawler")
    assert any(word in text() for word in words)
    assert not any(word in text(lines=["poison"], veils=["brawler"]) for word in words)


def test_a_campaigns_archetype_may_bring_its_own_focus(run, make_campaign):
    own = "replace: guard-archetypes\ntables:\n  guard-archetypes: Ogre | conflict (Clubs) | hunger"
    (person,) = people(run, make_campaign({"/generators/a.yaml": own}), "--job", "guard")
    (block,) = person["stats"]
    assert (block["concept"], block["focus"]) == ("Ogre", "Hunger")
    assert int(str(block["skills"]["conflict"])[0]) >= 3


def test_an_archetypes_unknown_skill_is_an_error_with_its_line(run, make_campaign):
    own = "tables:\n  guard-archetypes:\n    - Ogre | Conflict\n    - Troll | Conflcit"
    result = run(make_campaign({"/generators/a.yaml": own}), "generate", "npc")
    assert result.exit_code == 1
    assert 'a.yaml:4: error: unknown skill "Conflcit"; did you mean "Conflict"?' in result.output


def lore_with(view, system, block):
    files = {"characters/ada.yaml": f"player: Sam\nstats: {block}"}
    return Lore(load_stock(), view(files, system=system))


@pytest.mark.parametrize("system", ROLLABLE)
def test_a_better_party_gets_a_harder_test_and_a_fair_chance(view, system):
    difficulties = []
    for block in PARTIES[system]:
        lore = lore_with(view, system, block)
        test = suited_test(lore, "Ingenuity + Science", Random(1))
        assert "Scien" in test
        assert Fraction(1, 2) <= lore.view.party[0].stats[0].chance(test) <= Fraction(9, 10)
        difficulties.append(int(test.split()[-1]))
    assert difficulties[0] < difficulties[1]


def test_a_test_at_the_climax_is_as_hard_as_any(view):
    lore = lore_with(view, "vortex2e", PARTIES["vortex2e"][1])

    def figures(**keys):
        tests = (suited_test(lore, f"{g} + {f}", Random(g), **keys) for g in GIFTS for f in FIELDS)
        return [int(test.split()[-1]) for test in tests]

    rises = [a - b for a, b in zip(figures(is_climax=True), figures(), strict=True)]
    assert min(rises) == 0 < max(rises)


@pytest.mark.parametrize("system", ROLLABLE)
def test_every_task_becomes_a_test_that_the_party_can_roll(view, system):
    lore = lore_with(view, system, PARTIES[system][0])
    tests = [suited_test(lore, f"{g} + {f}", Random(1)) for g in GIFTS for f in FIELDS]
    assert [test for test in tests if lore.view.party[0].stats[0].chance(test) is None] == []


@pytest.mark.parametrize(
    ("system", "typed", "test"),
    [
        ("vortex2e", "Awareness + Survival", "Awareness + Survival 12"),
        ("vortex2e", "Awareness + Survival 21", "Awareness + Survival 21"),
        ("vortex1e", "Strength + Conflict", "Strength + Fighting 12"),
        ("timelord", "Awareness + Survival", "Awareness + Tracking 5"),
        ("risus", "Awareness + Survival", "Hardy Traveller 10"),
        ("custom", "Awareness + Survival", "Awareness + Survival"),
    ],
)
def test_without_a_party_a_test_has_the_usual_difficulty(view, system, typed, test):
    assert suited_test(Lore(load_stock(), view({}, system=system)), typed, Random(1)) == test


@pytest.mark.parametrize("system", ROLLABLE)
def test_a_saved_adventure_has_blocks_and_odds_and_no_problems(run, make_campaign, system):
    files = {"characters/ada.yaml": f"player: Sam\nstats: {PARTIES[system][1]}"}
    root = make_campaign(files, system=system)
    story = json.loads(run(root, "generate", "adventure", "--seed", 3, "--save", "--json").stdout)
    for person in story["cast"]:
        shown = json.loads(run(root, "show", person["name"], "--json").stdout)
        assert shown["stats"][0]["system"] == system
    found = json.loads(run(root, "check", "--json").stdout)
    assert [problem for problem in found if "ada.yaml" not in problem["file"]] == []
    assert "best: ada" in run(root, "flow", story["title"]).stdout
