import io
import stat
import zipfile

import pytest

from parlance.errors import ParlanceError, TooLargeError
from parlance.importers import archives

FAQ = "question,answer\nAny fees?,No."
INTENT = "hi:\n  reply: Hello.\n  examples: [hey]"


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(out := io.BytesIO(), "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return out.getvalue()


@pytest.mark.parametrize(
    "files",
    [
        {"intents/a.yml": INTENT},
        {"bot/intents/a.yml": INTENT, "__MACOSX/bot/._a.yml": "\0", ".DS_Store": "\0"},
        {"repo\\src\\bot\\intents\\a.yml": INTENT, "repo/package.json": "{}"},
    ],
)
def test_a_bot_is_found_wherever_the_zip_has_it(bring, files):
    assert bring("a.zip", zipped(files)).answers == {"hey": "Hello."}


def test_messages_name_the_archive_and_what_was_not_read(bring):
    link = zipfile.ZipInfo("link.csv")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    read = bring("a.zip", zipped({"faq.csv": FAQ + "\nany fees,Yes.", "notes.txt": "", link: "faq.csv"}))
    assert read.answers == {"Any fees?": "No."}
    for told in ("a.zip/faq.csv:2: 'Any fees?'", "a.zip/link.csv is a link", "not read: notes.txt"):
        assert told in read.told
    with pytest.raises(ParlanceError, match=r"^b\.zip/intents/a\.yml:1: "):
        bring("b.zip", zipped({"intents/a.yml": "hi: [hey]"}))


@pytest.mark.parametrize("name", ["../out.csv", "a/../../out.csv", "..\\out.csv", "{}/out.csv", "C:/out.csv"])
def test_an_archive_cannot_write_outside_its_folder(tmp_path, name):
    (tmp_path / "a.zip").write_bytes(zipped({name.format(tmp_path): FAQ}))
    with pytest.raises(ParlanceError, match="outside its folder"):
        archives.unpack(tmp_path / "a.zip", tmp_path / "inside", pytest.fail)
    assert not list(tmp_path.rglob("*.csv"))


@pytest.mark.parametrize("files", [{"xl/workbook.xml": "a" * 2000}, dict.fromkeys("abcd", "")])
def test_an_archive_or_workbook_cannot_unpack_without_bound(bring, monkeypatch, files):
    monkeypatch.setattr(archives, "MAX_UNPACKED_BYTES", 1000)
    monkeypatch.setattr(archives, "MAX_FILES", 3)
    with pytest.raises(TooLargeError, match="would unpack"):
        bring("a.zip", zipped(files))


def test_a_member_that_understates_its_size_is_not_unpacked_past_it(tmp_path):
    content = zipped({"a.csv": "a" * 100_000}).replace((100_000).to_bytes(4, "little"), b"\x10\0\0\0")
    (tmp_path / "a.zip").write_bytes(content)
    with pytest.raises(ParlanceError, match="damaged"):
        archives.unpack(tmp_path / "a.zip", tmp_path / "inside", pytest.fail)
    assert (tmp_path / "inside/a.csv").stat().st_size <= 16


@pytest.mark.parametrize(
    ("content", "told"),
    [
        (zipped({"a.csv": FAQ}, zipfile.ZIP_BZIP2), "unusual compression"),
        (zipped({"a.csv": zipped({"b.csv": FAQ})}), "is an archive"),
        (zipped({"a/bot.yml": "", "b/bot.yml": ""}), "several bots"),
        (zipped({"a": "", "a/b.csv": FAQ}), "Cannot unpack"),
        (zipped({"xl/workbook.xml": "<"}), "not a workbook that can be read"),
        (zipped({"parlance-version.json": "{}"}), "a trained version"),
        (zipped({}), "not a bot's folder"),
    ],
    ids=range(7),
)
def test_an_archive_that_cannot_be_imported_says_why(bring, content, told):
    with pytest.raises(ParlanceError, match=told):
        bring("a.zip", content)
