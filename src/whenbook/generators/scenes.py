"""A plot's scene seeds, wired into a flow with three clues towards each scene that matters."""

from collections.abc import Callable, Iterable
from typing import Any

from whenbook.fields import Ref
from whenbook.generators.grammar import in_sentence, sentence
from whenbook.generators.hooks import Hook
from whenbook.generators.opposition import Means, Workings
from whenbook.generators.shapes import Shape
from whenbook.generators.slots import slots_in
from whenbook.generators.tables import Beat, Lead, Outline
from whenbook.model import Clue, Scene
from whenbook.words import capital

THE_TRUTH = "The truth"
_SIGN_SEEN = "It is true that <sign>. Asking where and when gives a trail to follow."
_SIGN_TRACED = (
    "Word is that <sign>. The trail ends in a hiding place near <{near}>. {found} "
    "(Let the players guess what it means: <villain are> <method>.)"
)
_SPOILT = (
    "In the hiding place. {task} This won't end the scheme, but it earns a reroll in the finale."
)
_UNDONE = "{resolution}\n\nIf the scheme has been stopped: {undone}"
_PERSUADE = "Presence + Convince"
_NO_WAY_OUT = "any bold idea works, at the cost of something dropped."
_ESCAPE = (
    "{peril} Here is what the travellers have to work with: {way_out} Give each player a turn "
    "to act on it, or on a better idea, by speed, stealth or talk. Each failure costs something: "
    "an hour, a belonging, or somebody's trust."
)
_ALLIES = (
    "The clock's last step falls now. {step} Word gets round that the travellers know "
    "something, and each faction wants to hear it. "
    "{factions} Let the players make their case to each. Whichever they court lends hands for the "
    "finale, and a rival gets in the way once."
)
_MEANS = (
    "The travellers have learnt one thing that would work: <weakness>. {means} Give everyone a "
    "job. A party that prefers another of the ways out prepares that here instead."
)
_MEANS_FAILED = "Failure still gets it, but late, or noticed, or good for only one try."
_HENCHMAN = (
    "<{who}> finds the travellers with their preparations half done, and could ruin them. "
    "If already won over, <{who}.he> brings a warning instead, and has been followed.\n\n"
    "Wants {want}. {text}"
)
_HENCHMAN_TURNED = (
    "Won over, <{who}> gets the travellers close to <villain> unseen. If not, they are expected."
)
_TYPES = {"Convince": "social", "Intuition": "social", "Athletics": "action", "Conflict": "action"}


class Scenes:
    """Writes the scenes of one adventure. `test_for` gives a test its Difficulty."""

    def __init__(
        self,
        hook: Hook,
        outline: Outline,
        shape: Shape,
        means: Means,
        workings: Workings,
        test_for: Callable[[str], str],
    ) -> None:
        self._hook = hook
        self._say = hook.stage.say
        self._outline = outline
        self._shape = shape
        self._means = means
        self._workings = workings
        self._test_for = test_for
        self._random = hook.chance.stream("scenes")
        self._leads = dict(zip("abc", self._random.sample(outline.leads, 3), strict=True))
        self._names = _distinct(
            prologue="Before the Titles",
            arrival=self._say(outline.arrival.name) or "Arrival",
            **{key: self._say(lead.name) for key, lead in self._leads.items()},
            scheme="Behind the Signs",
            personal="Close to Home",
            trouble=self._say(outline.trouble.name) or "Trouble",
            revelation=self._say(outline.revelation.name) or "The Truth",
            escape="Moments Later",
            means="What It Takes",
            finale=self._say(outline.finale.name) or "The Reckoning",
            resolution="What Now?",
            aftermath="Leaving",
        )

    def in_one_part(self) -> list[Scene]:
        personal = self._personal(clues=(self._pointer("c"),))
        return [
            *self._opening(scheme_in="scheme"),
            *(self._lead(key, lead) for key, lead in self._leads.items()),
            self._scheme(self._pointer("a")),
            self._trouble(leads_to=self._named("personal") if personal else ()),
            *personal,
            self._revelation(clues=(self._means_clue(), *self._last_clues())),
            *self._ending(),
        ]

    def in_two_parts(self) -> list[Scene]:
        """Part one finds the truth. Part two gathers the means and the allies, and uses them."""
        peril, _, way_out = self._outline.cliffhanger.partition("(Next time")
        first, *others = (self._lead(key, lead) for key, lead in self._leads.items())
        return [
            *self._opening(scheme_in="a"),
            _joined(first, self._scheme()),
            *others,
            self._trouble(),
            self._revelation(
                clues=self._last_clues(),
                outcome=f"End of part one. {self._say(peril.strip())}",
                leads_to=self._named("escape"),
            ),
            *self._fightback(peril.strip(), way_out.strip(":,() ") or _NO_WAY_OUT),
            *self._ending(),
        ]

    def _fightback(self, peril: str, way_out: str) -> Iterable[Scene]:
        """Two long scenes, each in two movements."""
        outline = self._outline
        who = outline.henchman.who
        factions = " ".join(f"{name}: {text}" for name, text in outline.factions.items())
        escape = _ESCAPE.format(peril=peril, way_out=way_out)
        allies = _ALLIES.format(step=outline.clock[-1], factions=factions)
        spotlights = (
            Clue(text=" ".join([s.purpose, *s.description.split()])) for s in self._personal()
        )
        yield self._scene(
            "escape",
            f"{escape}\n\n{allies}",
            act="rising action",
            type="action",
            purpose="Part two begins. Replay the cliffhanger; then the travellers look for allies.",
            clues=(
                self._task("Winning a faction over takes proof, or a promise.", _PERSUADE),
                *spotlights,
            ),
            leads_to=self._named("means"),
        )
        want = outline.cast.get(who, "to come out of this safely")
        henchman = _HENCHMAN.format(who=who, want=want, text=outline.henchman.text)
        yield self._scene(
            "means",
            f"{_MEANS.format(means=self._means.text)}\n\n{henchman}",
            act="rising action",
            type="investigation",
            purpose="The travellers get ready, and the other side strikes back. "
            "Spring the twist here, if it fits.",
            clues=(
                self._task(_MEANS_FAILED, self._means.test),
                self._task(_HENCHMAN_TURNED.format(who=who), _PERSUADE),
            ),
            leads_to=self._named("finale"),
        )

    def _task(self, text: str, test: str) -> Clue:
        return Clue(text=self._say(text), test=self._test_for(test) if test else "")

    def _means_clue(self) -> Clue:
        return self._task(f"What it takes. {self._means.text} {_MEANS_FAILED}", self._means.test)

    def _opening(self, scheme_in: str) -> Iterable[Scene]:
        outline = self._outline
        yield self._scene(
            "prologue",
            outline.prologue,
            act="prologue",
            type="cut scene",
            purpose="Tell this to the players; their characters aren't there.",
            leads_to=self._named("arrival"),
        )
        herring = (
            f"{self._say(outline.herring.clue)} (In truth: {self._say(outline.herring.truth)})"
        )
        yield self._scene(
            "arrival",
            outline.arrival,
            act="arrival",
            type="social",
            purpose="Read the opening aloud, and draw the travellers in.",
            clues=(
                *self._pointers("arrival"),
                Clue(text=self._say(_SIGN_SEEN), leads_to=self._named(scheme_in)),
                Clue(text=herring, red_herring=True),
            ),
            leads_to=self._trouble_after("arrival"),
        )

    def _lead(self, key: str, lead: Lead) -> Scene:
        # One of the three clues needs no roll, so bad dice can't end the story.
        test = self._test_for(lead.test) if lead.test and key != "c" else ""
        clues = [Clue(text=self._say(lead.clue), leads_to=self._named("revelation"), test=test)]
        if key == "b" and self._hook.hint:
            clues.append(Clue(text=f"{self._hook.hint} (This hints at the twist.)"))
        return self._scene(
            key,
            lead,
            act="investigation",
            type=_TYPES.get(lead.test.rpartition(" ")[2], "investigation"),
            purpose=f"Follow up a lead: {self._say(lead.pointer)}",
            clues=(*clues, *self._pointers(key)),
            leads_to=self._trouble_after(key),
        )

    def _scheme(self, *clues: Clue) -> Scene:
        workings = self._workings
        return self._scene(
            "scheme",
            _SIGN_TRACED.format(near=workings.near, found=workings.found),
            act="investigation",
            type="discovery",
            purpose="For players who chase the sign: one part of the scheme, left unattended.",
            clues=(self._task(_SPOILT.format(task=workings.task), workings.test), *clues),
        )

    def _trouble(self, **keys: Any) -> Scene:
        return self._scene(
            "trouble",
            self._outline.trouble,
            act="rising action",
            type="action",
            purpose="Danger comes to the travellers. Move the clock on a step.",
            clues=(*self._pointers("trouble"), self._to_finale(1)),
            **keys,
        )

    def _personal(self, **keys: Any) -> list[Scene]:
        return [
            Scene(
                name=self._names["personal"],
                act="rising action",
                type="character",
                cast=(Ref(tie.uses[0]),),
                purpose=f"The spotlight for {in_sentence(tie.uses[0])}. Move it to suit.",
                description=f"{tie.block.text}\n\n{self._say(tie.staging)}".strip(),
                **keys,
            )
            for tie in self._hook.ties
            if tie.is_personal and tie.uses
        ]

    def _last_clues(self) -> tuple[Clue, ...]:
        return tuple(map(self._to_finale, [0, *range(2, len(self._outline.finale.clues))]))

    def _revelation(self, **keys: Any) -> Scene:
        return self._scene(
            "revelation",
            self._outline.revelation,
            act="revelation",
            type="discovery",
            purpose="The travellers learn what is really going on, and how it might be stopped. "
            "Anyone who tells them has only what was seen or overheard, and uses homely words.",
            gives=(THE_TRUTH,),
            **keys,
        )

    def _ending(self) -> Iterable[Scene]:
        outline, undone = self._outline, self._workings.undone
        yield self._scene(
            "finale",
            outline.finale,
            act="conflict",
            type="confrontation",
            purpose="Spring the twist, if it isn't out. Any way out can win, or a better idea.",
            needs=(THE_TRUTH,),
            leads_to=self._named("resolution"),
            finale=True,
        )
        yield self._scene(
            "resolution",
            _UNDONE.format(resolution=outline.resolution, undone=undone)
            if undone
            else outline.resolution,
            act="resolution",
            type="social",
            purpose="Leave the last decision to the players.",
            leads_to=self._named("aftermath"),
        )
        yield self._scene(
            "aftermath",
            outline.aftermath,
            act="aftermath",
            type="cut scene",
            purpose="A last image.",
        )

    def _scene(self, key: str, seed: Beat | str, **keys: Any) -> Scene:
        stage = self._hook.stage
        template = seed if isinstance(seed, str) else seed.text
        text = "\n\n".join(map(self._say, template.split("\n\n")))
        if isinstance(seed, Beat):
            preposition, place, look = stage.place(seed.where)
            text = "\n\n".join([f"{sentence(f'{preposition} {place}')} {look}".strip(), text])
        roles = dict.fromkeys(slot.name for slot in slots_in(template) if slot.name in stage.cast)
        cast = tuple(Ref(stage.cast[role].name) for role in roles)
        return Scene(name=self._names[key], description=text, cast=cast, **keys)

    def _named(self, key: str) -> tuple[str]:
        return (self._names[key],)

    def _trouble_after(self, key: str) -> tuple[str, ...]:
        return self._named("trouble") if key in self._shape.trouble_after else ()

    def _pointers(self, key: str) -> list[Clue]:
        return [self._pointer(lead) for lead in self._shape.pointers.get(key, "")]

    def _pointer(self, lead: str) -> Clue:
        return Clue(text=self._say(self._leads[lead].pointer), leads_to=self._named(lead))

    def _to_finale(self, index: int) -> Clue:
        text = self._say(self._outline.finale.clues[index])
        return Clue(text=text, leads_to=self._named("finale"))


def _joined(scene: Scene, more: Scene) -> Scene:
    """One scene in two movements."""
    text = f"{scene.description}\n\n{more.purpose} {more.description}"
    return scene.model_copy(update={"description": text, "clues": (*scene.clues, *more.clues)})


def _distinct(**names: str) -> dict[str, str]:
    taken: dict[str, str] = {}
    for key, name in names.items():
        while name.casefold() in map(str.casefold, taken.values()):
            name = f"{name} Again"
        taken[key] = capital(name)
    return taken
