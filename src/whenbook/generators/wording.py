"""What the words of a text say about it: the subjects it touches, and where it can belong."""

import re
from collections.abc import Iterable
from functools import cached_property, lru_cache
from os.path import commonprefix

from whenbook.generators.grammar import plural

# Words that are out of place unless the setting has a feature.
_ONLY_WITH = {
    "computers": "computer|phone|screen|internet|satellite|camera|satnav|wi-?fi|robot",
    "electric": "radio|television|electric|electrical|electricity|telephone|bulb|battery|batteries"
    "|wireless|(stealing|little) power|power station",
    "machines": "engine|factory|factories|photograph|newspaper|machinery|school|classroom"
    "|playground|by post|postbox|diary|diaries|symphony|symphonies|piano|train|railway|chapel"
    "|vicar|war memorial|wallpaper|night shift|high street",
    "clockwork": "clock|clockwork|compass|compasse|gunpowder|portrait|pane|cellar|upstairs|attic"
    "|screw|poster|cobble",
    "metal": "iron|steel|coin|metal|gold|forge|hinge|tax|paid|lending|loan|workshop"
    "|bell|rivet|inventor|surgeon|hired|money|interest|selling|key",
    "writing": "book|letter|paperwork|handwriting|receipt|parcel|package|card|contract|scholar"
    "|label|address",
    "water": "shore|boat|harbour|beach|fishermen|stream|river|ashore|vessel|water monster"
    "|lighthouse",
    "cold": "snow|snowman|snowmen|icicle",
    "sea": "ocean|tide|sea|coast",
    "sky": "sky|rain|snow|cloud|weather|moon|sunset|hill|cave|crop|livestock|grave|turf|soil"
    "|mud|stump|bird|season|star|ground|dug|wells|pit|mine|buried|entombed|volcanic|planet|Mars"
    "|(a|a whole|this) world|the harvest|scarecrow|farmhand|midsummer",
    "city": "the city|the homeless|back-street|dignitaries|public work",
    "past": "stronghold|castle",
    "earth": "(?-i:Earth)|humanity|mankind|human history",
    "britain": "(?-i:Britain)",
    # Real people suffered these, so they are never an alien's doing in Earth's past.
    "unhistorical": r"\w*slave\w*|(forced|stolen) labour|vivisect\w*|sterilis\w*|plague|dosing"
    "|experiment(s|ing)? on|living cell|piece by piece",
}
# Words that sit better with a feature, though a GM who asks for a place without it is obeyed.
_BETTER_WITH = {
    "television": "television|closedown",
    "electric": "war memorial",
    "water": "bay|boathouse|ferry",
    "sea": "beach|pier|lighthouse|sailor|seawater|seaweed|trawler|lifeboat|cliff|shipwreck|gull",
    "summer": "midsummer|in summer",
    "cold": "midwinter|in (winter|December|January)",
    "hills": "hill|valley|high ground",
    "rural": "(an entire|the|this) village",
    "past": "squire|blacksmith|servant|closedown",
    "europe": "barrow|standing stone|tombs of",
    "britain": "vicar|squire|high street|pub|village green|postbox",
}
_ONLY, _BETTER = (
    {tag: re.compile(rf"\b({words})s?\b", re.I) for tag, words in table.items()}
    for table in (_ONLY_WITH, _BETTER_WITH)
)

# The beginnings of words that show what kind of method a villain's is.
METHOD_KINDS = {
    "abducting": "abduct|kidnap|captiv|hostage|prisoner|hunting|harvest|wrapping|cocoon"
    "|picking off|marching|removing everyone|collecting any|keeping whole|snatch|taking wit"
    "|sending \\w+ people|carrying (\\S+ )?off|taking (whoever|one person)"
    "|plucking|dragg(?!ing the (tide|sea|moon))|(luring|singing|pulling|taking|leading|calling) "
    r"(\w+ )?(people|children|travellers|fishermen|sailors|sleepers|swimmers|walkers|anyone)",
    "impersonating": "replacing people|copies|posing|false name|likeness|skins|faces|places of"
    "|trying on|possess(ed|ing)|disguis|imperson|playing the part|visors|infiltrat",
    "controlling": "hypnot|mind|memor|dream|sleep|will\\b(?! all| not)|steering|obey|trance|enslav",
    "building": "build|built|dug|digg|mine\\b|forges?\\b|workshop|tunnel|labour|shaft|fell the"
    "|assembl|skilled hands|growing",
    "draining": "drain|steal|seizing|drawing (heat|power)|swallow|scaveng|raiding|confiscat|chew"
    "|drinking|siphon|repossess|feeding|eating|nesting",
    "tempting": "giving away|gift|offering|trading|selling|deliver|promot|inviting|smuggl|grant"
    "|lending|buying|celebration|luring",
    "poisoning": "plague|fever|spore|poison|dosing|the air|vents|tides|infect|shaking|weather",
    "searching": "search|trace|tracing|catalogu|sifting|following|hunting down|confiscat|survey"
    "|testing|study",
    "meddling": "nudg|goading|talking up|crimes|future|persuading|provok|history|forging|rumour"
    "|opening the door|into a weapon",
    "confining": "sealing|closing off|locking|stringing|sinking|frightening|guarding|enforcing"
    "|intruders|anyone who comes|jurisdiction|walling",
    "overt": "sealing|questioning|arrest|marching|besieg|conquer|enforc|occupy|demand|repossess"
    "|bombard|blockad|rounding up|conscript|patrol|smash|flatten|demolish|ramming|raiding|storming",
    "passing": "walking|migrat|shouldering|travelling|crossing|stamped|trampl|wandering|marching",
    "looping": r"same (day|night|hour|week)|over and over|loop|rewind|replay"
    "|(stopping|freezing|slowing|reversing) time",
}
_KINDS = {kind: re.compile(rf"\b({starts})", re.I) for kind, starts in METHOD_KINDS.items()}


@lru_cache(maxsize=4096)
def kinds_of(method: str) -> frozenset[str]:
    return frozenset(kind for kind, pattern in _KINDS.items() if pattern.search(method))


@lru_cache(maxsize=4096)
def features_needed(text: str) -> frozenset[str]:
    return frozenset(tag for tag, pattern in _ONLY.items() if pattern.search(text))


def features_preferred(text: str) -> frozenset[str]:
    return frozenset(tag for tag, pattern in _BETTER.items() if pattern.search(text))


def _singulars(word: str) -> set[str]:
    endings = {"ies": "y", "ves": "f", "es": "", "s": "", "men": "man", "ren": ""}
    guesses = {word.removesuffix(end) + new for end, new in endings.items() if word.endswith(end)}
    guesses |= {"person", "mouse", "louse", "tooth", "foot", "goose", "fungus", f"{word[:-3]}fe"}
    return {guess for guess in guesses if plural(guess) == word}


def _forms(word: str) -> list[str]:
    forms = {word, plural(word), *_singulars(word)}
    # "Torture" also bars "tortured", and "drowning" bars "drowns".
    if len(stem := re.sub("(e|ing|ion)$", "", word)) > 3:
        forms |= {stem + ending for ending in ("", "e", "es", "s", "ed", "ing", "er", "ers")}
    return sorted(forms)


class Subjects:
    """A table's lines or veils, matched as whole words, singular or plural."""

    def __init__(self, subjects: Iterable[str]) -> None:
        self._subjects = [subject for subject in subjects if re.search(r"[^\W_]", subject)]

    def __bool__(self) -> bool:
        return bool(self._subjects)

    def touched_by(self, texts: Iterable[str]) -> list[str]:
        if not self._subjects:
            return []
        whole = "\n".join(texts).casefold().replace("_", " ")
        return [
            subject
            for subject, (start, pattern) in self._patterns.items()
            if start in whole and pattern.search(whole)
        ]

    @cached_property
    def _patterns(self) -> dict[str, tuple[str, re.Pattern[str]]]:
        """Each with the letters that every match begins with, which are far quicker to look for."""
        patterns = {}
        for subject in self._subjects:
            words = [_forms(word) for word in re.findall(r"[^\W_]+", subject.casefold())]
            phrase = r"[\W_]+".join(f"(?:{'|'.join(forms)})" for forms in words)
            start = commonprefix(words[0])  # noqa: RUF071 (words, not paths)
            patterns[subject] = start, re.compile(rf"\b{phrase}\b")
        return patterns


@lru_cache(maxsize=4096)
def _subject(word: str) -> Subjects:
    return Subjects([word])


@lru_cache(maxsize=65536)
def mentions(texts: tuple[str, ...], words: tuple[str, ...]) -> bool:
    return any(_subject(word).touched_by(texts) for word in words)
