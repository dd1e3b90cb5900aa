"""A plot's scene seeds, wired into a flow with three clues towards each scene that matters."""

from collections.abc import Iterable
from typing import Any

from whenbook.fields import Ref
from whenbook.generators.grammar import in_sentence
from whenbook.generators.hooks import Hook
from whenbook.generators.opposition import Means, Workings
from whenbook.generators.scene_writer import SceneWriter, TestFor
from whenbook.generators.shapes import Shape
from whenbook.generators.tables import Lead, Outline
from whenbook.model import Clue, Scene

THE_TRUTH = "The truth"
_SIGN_SEEN = "The travellers learn that <sign>. They can look into this."
_SIGN_NOTED = "The travellers learn that <sign>. They can look into this in part two."
_SIGN_TRACED = (
    "The travellers have learnt that <sign>. Looking into it brings them near <{near}>. {found} "
    "(What it means: <villain are> <method>.)"
)
_SPOILT = "{task} Success earns a reroll in the finale, and a failure moves the clock on a step."
_MEANS = (
    "Preparing to face <villain>. {means} On a failure the travellers are ready all the same, "
    "but the clock moves on a step."
)
_UNDONE = "If the scheme has been stopped: {undone}"
_PERSUADE = "Presence + Convince"
_NO_WAY_OUT = "any bold idea works, at the cost of something dropped."
_ESCAPE = (
    "{peril} Here is what the travellers have to work with: {way_out} Give each player a turn "
    "to act on it, or on a better idea, by speed, stealth or talk. Each failure costs something: "
    "an hour, a belonging, or somebody's trust."
)
_RESPITE = "Once clear, they have time to trace the sign, prepare the weakness and win an ally."
_ALLIES = "Winning an ally. Showing proof to one of the factions wins its help in the finale."
_COUNTERSTRIKE = (
    "<{who}> finds the travellers with their preparations half done, and could ruin them. "
    "If already won over, <{who}.he> brings a warning instead, and has been followed."
)
_TYPES = {"Convince": "social", "Intuition": "social", "Athletics": "action", "Conflict": "action"}


class Scenes:
    """Writes the scenes of one adventure."""

    def __init__(
        self,
        hook: Hook,
        outline: Outline,
        shape: Shape,
        force: str,
        means: Means,
        workings: Workings,
        test_for: TestFor,
    ) -> None:
        self._hook = hook
        self._say = hook.stage.say
        self._outline = outline
        self._shape = shape
        self._force = force
        self._means = means
        self._workings = workings
        self._sign_traced = _SIGN_TRACED.format(near=workings.near, found=workings.found)
        leads = hook.chance.stream("scenes").sample(outline.leads, 3)
        self._leads = dict(zip("abc", leads, strict=True))
        names = {
            "prologue": "Before the Titles",
            "arrival": outline.arrival.name or "Arrival",
            **{key: lead.name for key, lead in self._leads.items()},
            "scheme": "Behind the Signs",
            "personal": "Close to Home",
            "trouble": outline.trouble.name or "Trouble",
            "revelation": outline.revelation.name or "The Truth",
            "escape": getattr(outline.escape, "name", "") or "Moments Later",
            "counterstrike": getattr(outline.counterstrike, "name", "") or "The Other Side Moves",
            "finale": outline.finale.name or "The Reckoning",
            "resolution": "What Now?",
            "aftermath": "Leaving",
        }
        self._write = SceneWriter(hook.stage, names, test_for)

    def in_one_part(self) -> list[Scene]:
        write = self._write
        personal = self._personal(clues=(self._pointer("c"),))
        return [
            *self._opening(write.clue(_SIGN_SEEN, "scheme")),
            *(self._lead(key, lead) for key, lead in self._leads.items()),
            write.scene(
                "scheme",
                self._sign_traced,
                act="investigation",
                type="discovery",
                purpose="For players who chase the sign: one part of the scheme, at work.",
                clues=(self._sabotage(), self._pointer("a")),
            ),
            self._trouble(leads_to=write.named("personal") if personal else ()),
            *personal,
            self._revelation(clues=(self._preparation(), *self._last_clues())),
            *self._ending(),
        ]

    def in_two_parts(self) -> list[Scene]:
        """Part one finds the truth. Part two gathers the means and the allies, and uses them."""
        peril, _, way_out = self._outline.cliffhanger.partition("(Next time")
        prologue, arrival = self._opening(Clue(text=self._say(_SIGN_NOTED)))
        # Twelve scenes leave the spotlight none of its own, so the GM is given it early.
        spotlights = (f"{each.purpose} {each.description}" for each in self._personal())
        with_spotlight = "\n\n".join([arrival.description, *spotlights])
        return [
            prologue,
            arrival.model_copy(update={"description": with_spotlight}),
            *(self._lead(key, lead) for key, lead in self._leads.items()),
            self._trouble(),
            self._revelation(
                clues=self._last_clues(),
                outcome=f"End of part one. {self._say(peril.strip())}",
                leads_to=self._write.named("escape"),
            ),
            self._escape(peril.strip(), way_out.strip(":,() ") or _NO_WAY_OUT),
            self._counterstrike(),
            *self._ending(),
        ]

    def _escape(self, peril: str, way_out: str) -> Scene:
        outline, write = self._outline, self._write
        traced = f"Tracing the sign. {self._sign_traced} "
        allies = write.roll(_ALLIES, _PERSUADE)
        return write.scene(
            "escape",
            outline.escape or _ESCAPE.format(peril=peril, way_out=way_out),
            _RESPITE,
            act="rising action",
            type="action",
            purpose="Part two begins. Replay the cliffhanger, and go on from there.",
            clues=(self._sabotage(traced), self._preparation(), allies),
            leads_to=write.named("counterstrike"),
        )

    def _counterstrike(self) -> Scene:
        outline = self._outline
        return self._write.scene(
            "counterstrike",
            outline.counterstrike or _COUNTERSTRIKE.format(who=outline.henchman.who),
            act="rising action",
            type="confrontation",
            purpose="The other side strikes back. Move the clock on a step.",
            leads_to=self._write.named("finale"),
        )

    def _sabotage(self, found: str = "") -> Clue:
        workings = self._workings
        return self._write.roll(found + _SPOILT.format(task=workings.task), workings.test)

    def _preparation(self) -> Clue:
        return self._write.roll(_MEANS.format(means=self._means.text), self._means.test)

    def _opening(self, sign: Clue) -> Iterable[Scene]:
        outline, write = self._outline, self._write
        yield write.scene(
            "prologue",
            outline.prologue,
            act="prologue",
            type="cut scene",
            purpose="Tell this to the players; their characters aren't there.",
            leads_to=write.named("arrival"),
        )
        herring = (
            f"{self._say(outline.herring.clue)} (In truth: {self._say(outline.herring.truth)})"
        )
        yield write.scene(
            "arrival",
            outline.arrival,
            act="arrival",
            type="social",
            purpose="Read the opening aloud, and draw the travellers in.",
            clues=(*self._pointers("arrival"), sign, Clue(text=herring, red_herring=True)),
        )

    def _lead(self, key: str, lead: Lead) -> Scene:
        # One of the three clues needs no roll, so bad dice can't end the story.
        clues = [self._write.clue(lead.clue, "revelation", "" if key == "c" else lead.test)]
        if key == "b" and self._hook.hint:
            clues.append(Clue(text=f"{self._hook.hint} (This hints at the twist.)"))
        return self._write.scene(
            key,
            lead,
            act="investigation",
            type=_TYPES.get(lead.test.rpartition(" ")[2], "investigation"),
            purpose=f"Follow up a lead: {self._say(lead.pointer)}",
            clues=(*clues, *self._pointers(key)),
            leads_to=self._trouble_after(key),
        )

    def _trouble(self, **keys: Any) -> Scene:
        to_finale = self._write.clue(f"For later. {self._outline.finale.clues[1]}", "finale")
        return self._write.scene(
            "trouble",
            self._outline.trouble,
            act="rising action",
            type="action",
            purpose="Danger comes to the travellers. Move the clock on a step.",
            clues=(*self._pointers("trouble"), to_finale),
            **keys,
        )

    def _personal(self, **keys: Any) -> list[Scene]:
        return [
            Scene(
                name=self._write.named("personal")[0],
                act="rising action",
                type="character",
                cast=(Ref(tie.uses[0]),),
                purpose=f"The spotlight for {in_sentence(tie.uses[0])}. "
                "Play it once the players have met whoever is in it, which may be much later.",
                description=f"{tie.block.text}\n\n{self._say(tie.staging)}".strip(),
                **keys,
            )
            for tie in self._hook.ties
            if tie.is_personal and tie.uses
        ]

    def _last_clues(self) -> tuple[Clue, ...]:
        first, _, *others = self._outline.finale.clues
        return tuple(self._write.clue(text, "finale") for text in (first, *others))

    def _revelation(self, **keys: Any) -> Scene:
        return self._write.scene(
            "revelation",
            self._outline.revelation,
            act="revelation",
            type="discovery",
            purpose="The travellers learn what is really going on, and how it might be stopped. "
            "If a local tells them, use homely words, and only what was seen or overheard.",
            gives=(THE_TRUTH,),
            **keys,
        )

    def _ending(self) -> Iterable[Scene]:
        outline, write, undone = self._outline, self._write, self._workings.undone
        staging = self._hook.twist_staging
        spring = "" if staging else "Spring the twist, if it isn't out. "
        ways, rolls = self._hook.plot.ways, outline.finale.rolls
        if len(rolls) == len(ways):
            rolls = tuple(f"{way} The roll: {roll}" for way, roll in zip(ways, rolls, strict=True))
        yield write.scene(
            "finale",
            outline.finale.model_copy(update={"rolls": rolls}),
            f"<villain> on the spot. {self._force} {outline.finale.tactics}",
            "" if len(rolls) == len(ways) else f"One way out. {ways[0]}",
            staging and f"The twist, if it isn't out yet. {staging}",
            act="conflict",
            type="confrontation",
            purpose=f"{spring}Any way out can win, or a better idea. Play it out in words first, "
            "then make that way's roll. Unless the scene gives a number, allow three tries in all.",
            needs=(THE_TRUTH,),
            leads_to=write.named("resolution"),
            finale=True,
        )
        yield write.scene(
            "resolution",
            outline.resolution,
            undone and _UNDONE.format(undone=undone),
            act="resolution",
            type="social",
            purpose="After a win, leave the last decision to the players. After a defeat, tell "
            "them of the deadline instead; they get away with whoever is beside them, and "
            "putting it right is another adventure.",
            leads_to=write.named("aftermath"),
        )
        yield write.scene(
            "aftermath",
            outline.aftermath,
            act="aftermath",
            type="cut scene",
            purpose="A last image.",
        )

    def _trouble_after(self, key: str) -> tuple[str, ...]:
        return self._write.named("trouble") if key in self._shape.trouble_after else ()

    def _pointers(self, key: str) -> list[Clue]:
        return [self._pointer(lead) for lead in self._shape.pointers.get(key, "")]

    def _pointer(self, lead: str) -> Clue:
        return self._write.clue(self._leads[lead].pointer, lead)
