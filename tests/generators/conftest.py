import pytest
from support import EXAMPLE

from whenbook.audience import view_for
from whenbook.generators.lore import Lore
from whenbook.generators.proofing import load_stock
from whenbook.loading import load_campaign


@pytest.fixture(scope="module")
def example():
    view = view_for(load_campaign(EXAMPLE), "gm")
    return Lore(load_stock(view.settings.generators), view)
