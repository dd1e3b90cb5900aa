"""Writing campaigns and reading built sites."""

import html
import io
import re
from dataclasses import dataclass
from pathlib import Path
from textwrap import dedent

import yaml
from PIL import Image

EXAMPLE = Path(__file__).parent.parent
# Mistakes of grammar in generated text.
SLIPS = {
    "unfilled slot": r"[<>{}\x00]",
    "wrong article": r"\b[Aa] (?!one|once|uni|us[eu]|eu|ewe|ut)[aeiou]|\b[Aa]n [b-df-gj-np-tv-z]\w",
    "doubled word": r"(?i)\b(?!had |that )([a-z]+) \1\b(?![-'])",
    "doubled article": r"\b(?:[Tt]he|[Aa]n?) (?:the|an?)\b(?!-)",
    "stray punctuation": r",,|,[.:;]|(?<!\.)\.\.(?!\.)| [,.](?!\.)",
}


def write_campaign(root, files, **options):
    """Files go under content/, unless their name starts with "/" (the campaign's root)."""
    (root / "content").mkdir(parents=True)
    (root / "site_src").mkdir()
    config = {
        "site_name": "Test Campaign",
        "docs_dir": "site_src",
        "use_directory_urls": False,
        "theme": "whenbook",
        "plugins": [{"whenbook": options}],
    }
    (root / "mkdocs.yml").write_text(yaml.safe_dump(config, sort_keys=False), encoding="utf-8")
    for name, content in files.items():
        path = root / name[1:] if name.startswith("/") else root / "content" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else dedent(content).encode())
    return root


def files_in(root):
    """Every file under a folder, with its bytes."""
    paths = sorted(path for path in root.rglob("*") if path.is_file())
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in paths}


def picture(size=(40, 20), kind="PNG", mode="RGB", colour="red", **options):
    out = io.BytesIO()
    Image.new(mode, size, colour).save(out, kind, **options)
    return out.getvalue()


@dataclass
class Page:
    html: str

    @property
    def main(self):
        return re.search(r"<main\b.*</main>", self.html, re.S)[0]

    @property
    def text(self):
        return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", self.main)).split())

    @property
    def links(self):
        return re.findall(r'<a\b[^>]*\bhref="([^"]*)"', self.main)


@dataclass
class Site:
    root: Path

    @property
    def files(self):
        return files_in(self.root)

    def page(self, address):
        """A page by its address without ".html", such as "bestiary/dalek"."""
        return Page((self.root / f"{address}.html").read_text(encoding="utf-8"))

    def holding(self, word):
        """The files that have `word` in their name or their bytes, in any letter case."""
        word = word.lower()
        return [
            name
            for name, data in self.files.items()
            if word in name.lower() or word.encode() in data.lower()
        ]
