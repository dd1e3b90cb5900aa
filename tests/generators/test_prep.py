import json

CAMPAIGN = {
    "characters/Asha.yaml": "{player: Sam, goals: {short: Get home}}",
    "characters/Will.yaml": "player: Jo",
    "characters/Vicar.yaml": """
        gm:
          - {secret: unmasked, notes: He is the Master.}
          - {secret: told, notes: He keeps bees.}
    """,
    "bestiary/Grue.yaml": "stats: {attributes: {strength: 7}}",
    "threads/all.yaml": "[{name: Who rang?}, {name: Settled, status: closed}]",
    "sessions/Session 1.md": "---\nfacts: {Spotlight: Asha}\n---\nWill, Will and Will.",
    "sessions/Session 2.md": "---\nreveals: told\n---\n[[Will]] fell down the well.",
}
PLANNED = {
    "sessions/Session 3.yaml": "{status: planned, adventure: The Pit}",
    "adventures/A Spare.yaml": "scenes: [Nothing]",
    "adventures/The Pit.yaml": "{villain: Grue, scenes: [{name: Top, leads_to: Bottom}, Bottom]}",
}


def test_the_sheet_has_the_recap_threads_spotlight_and_unrevealed_secrets(run, make_campaign):
    sheet = json.loads(run(make_campaign(CAMPAIGN), "prep", "--json").stdout)
    assert (sheet["title"], sheet["recap"]) == ("Prep for session 3", "Will fell down the well.")
    assert [thread["name"] for thread in sheet["threads"]] == ["Who rang?"]
    assert sheet["spotlight"][0] == {"name": "Asha", "text": "Get home.", "note": "1 session ago"}
    assert sheet["secrets"] == [{"name": "Vicar", "text": "He is the Master.", "note": "unmasked"}]
    assert (len(sheet["hooks"]), len(sheet["names"])) == (3, 3)


def test_a_planned_adventure_takes_the_place_of_the_hooks(run, make_campaign):
    text = run(make_campaign(CAMPAIGN | PLANNED), "prep", "--markdown").stdout
    assert "- **Top.** *(leads to Bottom)*" in text
    assert "- **Grue.** Attributes: Strength 7." in text
    assert "Hook:" not in text


def test_a_long_secret_is_cut_between_words(run, make_campaign):
    note = "A vicar.\n\n> [!secret|for Asha]\n> " + "Never trust bellringers. " * 9
    sheet = run(make_campaign(CAMPAIGN | {"characters/Verger.md": note}), "prep", "--json").stdout
    texts = {secret["name"]: secret["text"] for secret in json.loads(sheet)["secrets"]}
    assert texts["Verger"] == "Never trust bellringers. Never trust bellringers. Never trust…"


def test_a_saved_adventures_people_come_after_the_campaigns_own_secrets(run, make_campaign):
    root = make_campaign(CAMPAIGN | {"places/Crypt.yaml": "secret: true"})
    run(root, "generate", "adventure", "--seed", 1, "--save")
    names = [secret["name"] for secret in json.loads(run(root, "prep", "--json").stdout)["secrets"]]
    assert names[:2] == ["Vicar", "Crypt"]
    assert names[2:]


def test_an_empty_campaign_has_a_sheet(run, make_campaign):
    assert run(make_campaign({}), "prep").stdout.startswith("Prep for session 1\n")


def test_the_printable_page_overwrites_nothing_and_is_never_put_in_public(run, make_campaign):
    root = make_campaign(CAMPAIGN)
    assert run(root, "prep", "--out", root / "prep.html").exit_code == 0
    assert "He is the Master." in (root / "prep.html").read_text(encoding="utf-8")
    for refused in ("prep.html", "site_src/prep.html", "content/prep.md"):
        assert run(root, "prep", "--out", root / refused).exit_code == 2


def test_only_the_gms_edition_has_the_sheet_and_the_deck(build):
    gm = build(CAMPAIGN | PLANNED, "gm")
    assert all(word in gm.page("prep/index").text for word in ("Who rang?", "Bottom", "Grue"))
    assert "whenbook generate adventure --seed" in gm.page("deck/index").text
    for audience in ("players", "Asha"):
        files = build(CAMPAIGN | PLANNED, audience).files
        assert [name for name in files if "prep" in name or "deck" in name] == []
