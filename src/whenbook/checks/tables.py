"""The campaign's own tables for the generators."""

from whenbook.model import View
from whenbook.problems import Problem


def check(view: View) -> list[Problem]:
    if not view.settings.generators.is_dir():
        return []
    from whenbook.generators.miscasts import miscasts
    from whenbook.generators.proofing import read_and_proof

    sources, problems = read_and_proof(view.settings.generators)
    return problems or list(miscasts(sources, view))
