"""Users' prose as HTML, with its links, pictures and embeds resolved on the View."""

import re
from html import escape
from typing import TYPE_CHECKING, NamedTuple
from zlib import crc32

from markupsafe import Markup

from whenbook import prose
from whenbook.fields import SecretText
from whenbook.model import PLAYERS, Entry
from whenbook.model.names import fold
from whenbook.problems import CampaignError, error
from whenbook.words import clipped

if TYPE_CHECKING:
    from whenbook.pages.wiki import Wiki

MAX_EMBED_DEPTH = 10
MAX_EMBEDDED = 1_000_000
_EXCERPT = 180
_SENTENCE = 50
_LOOK_AHEAD = 20_000
_PARAGRAPH = re.compile(r"<(p|li)>(.*?)</\1>", re.DOTALL)
_FILE_NAME = re.compile(r"[a-z0-9]+([-_][a-z0-9]+)+")
_LABELLED = re.compile(r"[^\w<]*<(strong|em)>[^<:]{0,40}(</\1>( \([^()]*\))?)?:")


class Description(NamedTuple):
    html: str
    headings: list[prose.Heading]
    # The ids of the entries that it links to or embeds.
    targets: tuple[str, ...]


class Texts:
    def __init__(self, wiki: "Wiki") -> None:
        self.wiki = wiki
        self._mark_secrets = wiki.view.audience != PLAYERS
        self._descriptions: dict[str, Description] = {}
        self._excerpts: dict[str, str] = {}
        self._embeds: dict[tuple[str, str], str] = {}
        # The embeds now being rendered, outermost first.
        self._open: list[tuple[str, str]] = []

    def description(self, entry: Entry) -> Description:
        if entry.id not in self._descriptions:
            made = Description("", [], ())
            if entry.description:
                links = _Links(self, entry)
                html, headings = prose.render(
                    entry.description, links, mark_secrets=self._mark_secrets
                )
                made = Description(html, headings, tuple(links.targets))
            self._descriptions[entry.id] = made
        return self._descriptions[entry.id]

    def blocks(self, text: str, near: Entry | None) -> str:
        prefix = f"{crc32(text.encode(errors='replace')):x}-"
        links = _Links(self, near)
        return prose.render(text, links, mark_secrets=self._mark_secrets, id_prefix=prefix).html

    def inline(self, text: str, near: Entry | None) -> Markup:
        return Markup(prose.render_inline(text, _InlineLinks(self, near)))

    def excerpt(self, entry: Entry) -> str:
        if entry.id not in self._excerpts:
            if entry.summary:
                words = _shortened(prose.plain_text(entry.summary), _EXCERPT, entry.summary)
            else:
                words = self.opening(entry, _EXCERPT)
            self._excerpts[entry.id] = words
        return self._excerpts[entry.id]

    def opening(self, entry: Entry, length: int) -> str:
        """The description's first real paragraph, past lines such as "**Type:** village"."""
        best, weight = "", -1
        public = self.description(entry).html.partition(prose.SECRET_MARK)[0]
        for paragraph in _PARAGRAPH.finditer(public, 0, _LOOK_AHEAD):
            words = prose.text_of(paragraph[2])
            if (
                paragraph[1] == "p"
                and len(words) >= _SENTENCE
                and not _LABELLED.match(paragraph[2])
            ):
                best = words
                break
            # In notes that are all labels and bullets, the first with some substance will do.
            if words and (substance := min(len(words) // _SENTENCE, 2)) > weight:
                best, weight = words, substance
        return _shortened(best, length, entry.description)

    def embedded(self, entry: Entry, heading: str, near: Entry) -> str:
        key = (entry.id, heading)
        if key not in self._embeds:
            if key in self._open or len(self._open) == MAX_EMBED_DEPTH:
                raise self._refusal(key, near)
            whole = entry.description or entry.summary
            text = prose.section(whole, heading) if heading else whole
            self._open.append(key)
            html = Markup(self.blocks(text or "", entry))
            self._open.pop()
            secret = entry.secret or getattr(whole, "secret", None)
            source = f'<p class="label">From {self.wiki.link(entry)}</p>'
            framed = Markup(f'<div class="embed">{source}{html}</div>' if html else "")
            self._embeds[key] = self.wiki.marked(framed, secret, "div")
        return self._embeds[key]

    def _refusal(self, key: tuple[str, str], near: Entry) -> CampaignError:
        looping = key in self._open
        chain = [*self._open[self._open.index(key) if looping else 0 :], key]
        names = " → ".join(self.wiki.view[at].title for at, _ in chain)
        fault = "go round in a loop" if looping else f"are over {MAX_EMBED_DEPTH} deep"
        message = f'these embeds {fault}: {names}; take the "!" off one to make it a link'
        return CampaignError(error("embed-loop", near.origin, message))


def _shortened(words: str, length: int, source: str) -> str:
    words = clipped(words, length)
    return SecretText(words, source.secret) if isinstance(source, SecretText) else words


def _names_a_file(typed: str, entry: Entry) -> bool:
    """Whether a link such as [[the-old-mill]] would read better as its entry's title."""
    return bool(_FILE_NAME.fullmatch(typed)) and fold(typed) not in map(
        fold, (entry.title, *entry.aliases)
    )


class _Links:
    def __init__(self, texts: Texts, near: Entry | None) -> None:
        self._texts = texts
        self._near = near
        self._embedded = 0
        self.targets: dict[str, None] = {}

    def _find(self, link: prose.Link) -> Entry | None:
        entry = self._texts.wiki.view.find(link.target, self._near) if link.target else self._near
        if entry:
            self.targets[entry.id] = None
        return entry

    def page(self, link: prose.Link, label: str) -> str | None:
        if entry := self._find(link):
            if not (link.label or link.heading) and _names_a_file(link.text, entry):
                label = escape(entry.title)
            fragment = prose.anchor(link.heading) if link.heading else ""
            return str(self._texts.wiki.anchor(entry, label, fragment=fragment))
        picture = (
            link.is_picture and self._near and self._texts.wiki.picture(link.target, self._near)
        )
        return f'<a href="{picture.url}">{label}</a>' if picture else None

    def picture(self, link: prose.Link) -> str | None:
        picture = self._near and self._texts.wiki.picture(link.target, self._near)
        if not picture:
            return None
        width = link.width or picture.width
        height = max(1, round(picture.height * width / picture.width))
        # Editors fill the label with the file's name, or with words that place the picture.
        stem = link.target.rpartition("/")[2].rpartition(".")[0]
        label = "" if stem.casefold() in link.label.casefold() else link.label.partition("|")[0]
        return (
            f'<img src="{picture.url}" alt="{escape(label)}" width="{width}" height="{height}"'
            ' loading="lazy">'
        )

    def embed(self, link: prose.Link) -> str | None:
        if not (entry := self._find(link)):
            return None
        near = self._near or entry
        html = self._texts.embedded(entry, link.heading, near)
        self._embedded += len(html)
        if self._embedded > MAX_EMBEDDED:
            message = 'embeds add over 1 MB to this page; take the "!" off some to make them links'
            raise CampaignError(error("too-large", near.origin, message))
        return str(html)


class _InlineLinks(_Links):
    def embed(self, link: prose.Link) -> str | None:
        """One line has no room for another entry's prose."""
        return self.page(link, escape(link.text))
