"""The sample page that `parlance demo` shows for a starter."""

import pytest

from parlance.web.app import create_app
from trained_once import add_version


@pytest.mark.parametrize(("bot", "name"), [("insurance", "Sample Insurance"), ("bank-en", "Sample Bank")])
def test_the_page_and_its_widget_are_named_for_the_starter(tiny, tmp_path, bot, name):
    tiny.editing.import_paths(bot, [tmp_path / "tiny.csv"], by="tests")
    tiny.releases.publish(bot, add_version(tiny, bot), by="tests")
    page = create_app(tiny, demo_bot=bot).test_client().get("/").text
    assert f"<title>{name}</title>" in page and f'data-title="{name}"' in page
