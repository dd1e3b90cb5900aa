import pytest
from hypothesis import given
from hypothesis import strategies as st

from whenbook.generators import phrasing
from whenbook.generators.grammar import article, plural, third_person
from whenbook.generators.slots import CLOSING_COMMA, fill
from whenbook.generators.wording import Subjects


@pytest.mark.parametrize(
    ("one", "many"),
    [
        ("Ossuarch", "Ossuarchs"),
        ("Hive-Matriarch", "Hive-Matriarchs"),
        ("Larch", "Larches"),
        ("Cyberman", "Cybermen"),
        ("Human", "Humans"),
        ("Werewolf", "Werewolves"),
        ("Sister of Karn", "Sisters of Karn"),
        ("Harpy", "Harpies"),
        ("Daleks", "Daleks"),
        ("Judoon", "Judoon"),
        ("Empty Child", "Empty Children"),
    ],
)
def test_plurals(one, many):
    assert plural(one) == many


def test_verbs_take_the_third_person():
    verbs = ["are", "have", "try", "go", "watch", "don't", "obey", "will"]
    assert " ".join(map(third_person, verbs)) == "is has tries goes watches doesn't obeys will"


def test_articles_go_by_sound():
    words = ["hour", "unicorn", "umbrella", "one-eyed cat", "X-ray", "UNIT van", "horse"]
    assert " ".join(map(article, words)) == "an a an a an a a"


def test_filling_mends_capitals_articles_commas_and_possessives():
    values = {"a": f"Ned, the cook{CLOSING_COMMA}", "b": "oil lamp", "c": "the Daleks"}
    text = fill("<a> drops a <b>. <c>'s prize goes to <a>.", lambda slot: values[slot.name])
    assert text == "Ned, the cook, drops an oil lamp. The Daleks' prize goes to Ned, the cook."


def test_a_title_loses_its_article_after_another():
    assert fill("<pc> meets the other <pc>.", lambda _: "the Doctor") == (
        "The Doctor meets the other Doctor."
    )


@pytest.mark.parametrize(
    ("form", "typed", "expected"),
    [
        (phrasing.motive, "To rule", "to rule"),
        (phrasing.motive, "Conquer the galaxy", "to conquer the galaxy"),
        (phrasing.motive, "Revenge", None),
        (phrasing.motive, "Control of the seas", None),
        (phrasing.motive, "They want it all", None),
        (phrasing.method, "By poisoning wells", "poisoning wells"),
        (phrasing.method, "Quietly taking hats", "quietly taking hats"),
        (phrasing.method, "Ghostly singing", None),
        (phrasing.sign, "The dog was here first", "the dog was here first"),
        (phrasing.method, "Lightning", None),
        (phrasing.motive, "Ruling everything", None),
        (phrasing.weakness, "Fears everyone", None),
        (phrasing.sign, "A few burns on the wall", None),
        (phrasing.sign, "Everyone smells of rosemary", "everyone smells of rosemary"),
        (phrasing.sign, "It rained tiles on Sunday", "it rained tiles on Sunday"),
        (phrasing.sign, "A lamp burns all night", "a lamp burns all night"),
        (phrasing.weakness, "Ink yourself onto the map", "ink yourself onto the map"),
        (phrasing.method, "It poisons the wells", None),
        (phrasing.sign, "The milk turns sour", "the milk turns sour"),
        (phrasing.sign, "Dogs howl at nothing", "dogs howl at nothing"),
        (phrasing.sign, "Everyone gargles at noon", "everyone gargles at noon"),
        (phrasing.sign, "The twins posted the same card", "the twins posted the same card"),
        (
            phrasing.sign,
            "The gnomes by the pond now face east",
            "the gnomes by the pond now face east",
        ),
        (phrasing.sign, "The convent smells of toast", "the convent smells of toast"),
        (phrasing.sign, "Everyone's shoes", None),
        (phrasing.sign, "Odd shapes scratched on the doors", None),
        (phrasing.sign, "claw marks on the doors", None),
        (phrasing.sign, "Footprints that lead nowhere", None),
        (phrasing.sign, "A smell of ozone", None),
        (phrasing.sign, "Strange lights in the sky", None),
        (phrasing.weakness, "Tickle its feet", "tickle its feet"),
        (phrasing.weakness, "Fire", None),
        (phrasing.weakness, "Heat is fatal", None),
        (phrasing.weakness, "Vulnerable to silver", None),
        (phrasing.weakness, "Hates the cold", None),
    ],
)
def test_a_phrase_is_used_as_it_is_only_if_it_has_the_right_form(form, typed, expected):
    assert form(typed) == expected if expected else form(typed).endswith(f" (“{typed}”)")


@given(st.text(max_size=40))
def test_any_text_can_be_a_motive_method_sign_or_weakness(text):
    for form in (phrasing.motive, phrasing.method, phrasing.sign, phrasing.weakness):
        assert text[3:] in form(text)


def test_subjects_match_whole_words_in_either_number():
    subjects = Subjects(["rats", "child", "Body horror", "wolves", "!"])
    assert subjects.touched_by(["A RAT's children", "body-horror", "a wolf"]) == [
        "rats",
        "child",
        "Body horror",
        "wolves",
    ]
    assert Subjects(["torture"]).touched_by(["He was tortured."]) == ["torture"]
    assert subjects.touched_by(["pirates, rather childish!"]) == []
