"""An adventure's page in the GM's edition: its flow, plot holes, clues, scenes and clock."""

import json
from collections.abc import Iterator
from hashlib import blake2b
from typing import Any

from markupsafe import Markup

from whenbook.diagrams.flow import MOST_SCENES_DRAWN, MOST_WAYS_DRAWN, Flow, wants
from whenbook.diagrams.flow_layout import lay_across, lay_down
from whenbook.diagrams.flow_svg import badge_sort, flow_svg
from whenbook.diagrams.lettering import LEAST_SCALE
from whenbook.model import Adventure, Entry
from whenbook.model.holder import stats_owner
from whenbook.pages.parts import Panel
from whenbook.pages.statblocks import COMPACT_ASSETS, compact_block
from whenbook.pages.wiki import Wiki
from whenbook.plots import ClueList, Lead, Step, clue_lists
from whenbook.plots.reach import explore_without_each_step

FLOW_ASSETS = ("diagrams.css", "legend.css", "flow.css", "flow.js")


def panels(wiki: Wiki, entry: Entry) -> Iterator[Panel]:
    if not (wiki.view.is_gm and isinstance(entry, Adventure)):
        return
    if entry.scenes:
        run = _Run(wiki, entry, page_url="")
        yield Panel("wide", 10, run.diagram(), "Scene flow", FLOW_ASSETS)
        if run.flow.plot.leads:
            yield Panel("wide", 12, run.checklist(3), "Clues")
        yield Panel("wide", 16, run.scene_cards(), "Scenes", COMPACT_ASSETS)
    if entry.clock:
        html = wiki.render("flow/clock.html", adventure=entry, ticks=_ticks(entry))
        yield Panel("wide", 14, html, "If nobody interferes", FLOW_ASSETS)


def embedded_flow(wiki: Wiki, adventure: Adventure) -> Markup:
    """The diagram, trouble and clue checklist for another of the GM's pages, with FLOW_ASSETS."""
    if not adventure.scenes:
        return Markup()
    run = _Run(wiki, adventure, wiki.url(adventure))
    clues = Markup("<h3>Clues</h3>") + run.checklist(4) if run.flow.plot.leads else ""
    return run.diagram() + clues


def _key(*texts: str) -> str:
    """What a tick is saved under, so that it stays put when other scenes or clues are added."""
    return blake2b("\n".join(texts).encode(errors="replace"), digest_size=6).hexdigest()


def _anchor(owner: Entry) -> str:
    return f"_stats-{owner.id.replace('/', '-')}"


def _ticks(adventure: Adventure) -> list[tuple[str, Any]]:
    return [(_key("clock", tick.time, tick.event), tick) for tick in adventure.clock]


class _Run:
    def __init__(self, wiki: Wiki, adventure: Adventure, page_url: str) -> None:
        self.wiki = wiki
        self.adventure = adventure
        self.flow = Flow.of(wiki.view, adventure)
        self.plot = self.flow.plot
        self._page_url = page_url

    def _url(self, step: Step) -> str:
        return f"{self._page_url}#_scene-{step.number + 1}"

    def _link(self, step: Step) -> Markup:
        return Markup('<a href="{}">{}</a>').format(self._url(step), step.name)

    def _render(self, name: str, **context: object) -> Markup:
        return self.wiki.render(f"flow/{name}.html", adventure=self.adventure, **context)

    def diagram(self) -> Markup:
        flow = self.flow
        layouts = (lay_across(flow), lay_down(flow)) if flow.can_be_drawn else ()
        pictures = [
            {
                "svg": Markup(flow_svg(flow, layout, self._url)),
                "direction": "across" if layout.across else "down",
                "least_width": round(layout.size.real * LEAST_SCALE) + 1,
            }
            for layout in layouts
        ]
        holes = [(hole.problem, self._link(self.plot.steps[hole.step])) for hole in flow.holes]
        return self._render(
            "diagram",
            pictures=pictures,
            limit=f"{MOST_SCENES_DRAWN} scenes or {MOST_WAYS_DRAWN} ways",
            holes=[(problem.severity, problem.message, link) for problem, link in holes],
            odds=flow.odds,
            page_url=self._page_url,
            plot=json.dumps(self._data(), separators=(",", ":")),
        )

    def _data(self) -> dict[str, Any]:
        """What the page's script needs to work out which scenes are open."""
        without = explore_without_each_step(self.plot).entered
        steps = [
            {
                # Bit N is set if the party can get here without going through scene N.
                "avoids": hex(without[step.number]),
                "key": _key(step.name),
                "name": step.name,
                "url": self._url(step),
                "ways": step.ways,
                "gives": [thing.key for thing in step.gives],
                "needs": [thing.key for thing in step.needs],
                "needsAny": [thing.key for thing in step.needs_any],
            }
            for step in self.plot.steps
        ]
        leads = [
            {
                "key": self._lead_key(lead),
                "source": lead.source,
                "ways": lead.targets,
                "gives": [thing.key for thing in lead.gives],
            }
            for lead in self.plot.leads
        ]
        carried = sorted(thing.key for thing in self.plot.carried)
        ends = {"starts": self.plot.starts, "finales": self.plot.finales}
        return {"steps": steps, "leads": leads, "carried": carried, **ends}

    def _lead_key(self, lead: Lead) -> str:
        return _key(self.plot.step_of(lead).name, lead.clue.text)

    def _clue(self, lead: Lead) -> dict[str, object]:
        text = self.wiki.inline(lead.clue.text, self.adventure)
        return {
            "number": lead.number,
            "key": self._lead_key(lead),
            "sort": badge_sort(lead),
            "text": self.wiki.marked(text, lead.clue.secret),
            "scene": self._link(self.plot.step_of(lead)),
            "test": self.wiki.inline(lead.clue.test, self.adventure),
            "chance": self.flow.chance(lead),
            "targets": [self._link(self.plot.steps[target]) for target in lead.targets],
            "gives": [thing.name for thing in lead.gives],
        }

    def checklist(self, level: int) -> Markup:
        def shown(clues: ClueList) -> dict[str, object]:
            return {
                "title": clues.title,
                "clues": [self._clue(lead) for lead in clues.leads],
                "free": [self._link(step) for step in clues.free],
                "can_move": clues.goal is not None,
            }

        return self._render("checklist", lists=map(shown, clue_lists(self.plot)), level=level)

    def scene_cards(self) -> Markup:
        cast = [self.adventure.villain, *(r for step in self.plot.steps for r in step.scene.cast)]
        view = self.wiki.view
        owners = {
            ref.id: owner for ref in cast if ref and (owner := stats_owner(view, view.get(ref)))
        }
        blocks = {
            owner.id: (_anchor(owner), owner, block)
            for owner in owners.values()
            if (block := compact_block(self.wiki, owner))
        }
        anchors = {at: _anchor(owner) for at, owner in owners.items() if owner.id in blocks}
        cards = [
            {
                "number": step.number,
                "key": _key(step.name),
                "name": step.name,
                "scene": step.scene,
                "about": [each for each in (act, self.flow.role(step), step.scene.type) if each],
                "role": self.flow.role(step),
                "cast": [(ref, anchors.get(ref.id)) for ref in step.scene.cast],
                "wants": list(wants(step)),
                "clues": [self._clue(lead) for lead in step.leads],
                "ways": [self._link(self.plot.steps[target]) for target in step.ways],
                "trouble": [hole.brief for hole in self.flow.trouble(step)],
            }
            for act, steps in self.flow.acts.items()
            for step in steps
        ]
        return self._render("scenes", cards=cards, blocks=blocks.values())
