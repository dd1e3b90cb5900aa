import json
from collections import Counter

import pytest

from whenbook.generators import reading
from whenbook.generators.proofing import load_stock, proof
from whenbook.generators.tables import PEOPLE, PLACES, THINGS

PLOT = """
plots:
  - name: Mine
    theme: heist
    opening: <leader> has lost a <loot>.
    truth: <villain have> it <at depths>, and <~mean> <motive>.
    twists: It is a fake.
    deadline: It hatches <due>.
    ways: Ask <any faction> for help.
tables:
  loot: egg
"""


def test_the_built_in_tables_have_no_mistakes():
    sources, problems = reading.read_folder(reading.BUILT_IN, "stock")
    assert [str(problem) for problem in problems + proof(sources)] == []


def test_the_stock_has_three_plots_a_theme_and_sixty_whole_settings():
    stock = load_stock()
    themes = Counter(plot.theme for plot in stock.plots if plot.adventure)
    assert len(themes) == 22
    assert min(themes.values()) >= 3
    sizes = [(len(s.people), len(s.places), len(s.things)) for s in stock.settings]
    assert len(sizes) >= 60
    assert set(sizes) == {(len(PEOPLE), len(PLACES), len(THINGS))}


def test_a_campaign_adds_a_plot_that_uses_its_tables_and_entries(run, make_campaign):
    root = make_campaign({"/generators/mine.yaml": PLOT, "factions/UNIT.yaml": "tags: army"})
    result = run(root, "generate", "adventure", "--theme", "heist", "--json")
    story = json.loads(result.stdout)
    assert story["opening"].endswith(", has lost an egg.")
    assert story["ways"] == ["Ask UNIT for help."]
    assert len(story["scenes"]) >= 10


def test_a_campaign_extends_replaces_and_removes(make_campaign):
    own = """
        Replace: [Wants, plots]
        remove: The Frost Fair
        tables: {traits: Squints., wants: to fly}
    """
    root = make_campaign({"/generators/a.yml": own, "/generators/more/b.yaml": PLOT})
    usual, stock = load_stock(), load_stock(root / "generators")
    assert stock.tables["traits"][:-1] == usual.tables["traits"]
    assert [row.text for row in stock.tables["wants"]] == ["to fly"]
    assert [plot.name for plot in stock.plots] == ["Mine"]
    assert {s.name for s in usual.settings} - {s.name for s in stock.settings} == {"The Frost Fair"}


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ("tables:\n  a:\n    - ok\n    - <trats>", 4, 'called "trats"; did you mean "traits"?'),
        ("tables:\n  a: <b>\n  b:\n    - ok\n    - <a>", 2, "go round in a loop"),
        ("tables:\n  a: <leader", 2, "never closed"),
        ("tables:\n  a: <villain needs>", 2, 'as it follows "they"'),
        ("tables:\n  a: <hall.he>", 2, 'has no form "he"'),
        ("tables:\n  a: <pc> falls", 2, "<pc> has no value"),
        ("tables:\n  leader: x", 2, "already means something"),
        ("tables:\n  a:\n    - text: x\n      weight: 0", 4, "a number above 0"),
        ("tables:\n  a:\n    - Rule one: run", 3, "put it in quotes"),
        ("tables:\n  a: " + "<b>" * 20 + "\n  b: " + "<c>" * 20 + "\n  c: x", 2, "over 100"),
        ("tabels:\n  a: x", 1, 'did you mean "tables"?'),
        ("- a list", 1, "a table file starts with"),
        ("replace: plots", 1, "replaced by nothing"),
        ("remove: The Frost Fare", 1, 'did you mean "The Frost Fair"?'),
        ("settings:\n  - name: X\n    people:\n      king: the king", 4, "one of leader,"),
        ("format: 2", 1, "a later Whenbook"),
        (PLOT.replace("    deadline: It hatches <due>.\n", ""), 3, 'this needs "deadline"'),
    ],
)
def test_a_mistake_is_an_error_with_its_file_and_line(run, make_campaign, text, line, message):
    root = make_campaign({"/generators/mine.yaml": text})
    for command in (["check"], ["generate", "hook"]):
        result = run(root, *command)
        assert result.exit_code == 1
        said = [each for each in result.output.splitlines() if message in each]
        assert said[0].startswith(f"generators/mine.yaml:{line}: error: ")


def test_a_players_build_reads_no_plots_or_settings(build, monkeypatch):
    texts = []
    compose = reading.compose
    reading.built_in.cache_clear()
    monkeypatch.setattr(reading, "compose", lambda *a: texts.append(a[0]) or compose(*a))
    build({"note.md": "Hello"})
    assert texts == []
    build({"note.md": "Hello", "/generators/mine.yaml": PLOT})
    assert set(texts) == {file.read_bytes() for file in (reading.BUILT_IN / "tables").iterdir()}
