from contextlib import closing
from datetime import UTC, datetime

import pytest
from sqlalchemy import JSON, Boolean, Float, Integer, LargeBinary, String, null, select, text

from parlance.errors import ParlanceError
from parlance.store import bots, copying, schema
from parlance.store.database import Database, DiskError, StoreError
from parlance.store.draft import drafts
from parlance.store.release import parts

MOMENT = datetime(2027, 1, 2, 3, 4, 5, 678_901, UTC)
VALUES = {
    Boolean: True,
    Integer: 7,
    Float: 0.1,
    String: "Ş'🙂",
    LargeBinary: bytes(range(256)),
    JSON: {"b": [1.5, None], "a": "İ"},
    schema.UtcDateTime: MOMENT,
}


def value_for(column):
    while column.foreign_keys:
        column = next(iter(column.foreign_keys)).column
    if column.type.__visit_name__ in ("date", "DATE"):
        return MOMENT.date()
    return next(value for kind, value in VALUES.items() if isinstance(column.type, kind))


def contents(database):
    with database.read() as c:
        return {table.name: c.execute(select(table)).all() for table in copying.all_tables()}


def copy(source, target):
    with source.read() as reading, target.write() as writing:
        return copying.copy(reading, writing, copying.all_tables())


@pytest.fixture
def file(tmp_path):
    with closing(Database(f"sqlite:///{tmp_path}/copy.db")) as database:
        yield database


@pytest.mark.parametrize("outwards", [True, False])
def test_a_row_of_every_table_arrives_as_it_was(installation, file, outwards):
    source, target = (installation.database, file) if outwards else (file, installation.database)
    with source.write() as c:
        for table in copying.all_tables():
            c.execute(table.insert().values({column: value_for(column) for column in table.c}))
    assert copy(source, target) == sum(map(len, contents(source).values())) >= len(copying.all_tables())
    assert contents(target) == contents(source)
    with target.write() as c:
        assert bots.create(c, "next") == VALUES[Integer] + 1


def test_no_value_stays_apart_from_the_json_null(installation, file):
    table = next(table for table in copying.all_tables() if table.name == "conversations")
    with file.write() as c:
        c.execute(schema.bots.insert().values(id=VALUES[Integer], name="a"))
        row = {column.name: value_for(column) for column in table.c}
        c.execute(table.insert().values({**row, "customer": null(), "hand_off_note": JSON.NULL}))
    copy(file, installation.database)
    with installation.database.read() as c:
        assert c.execute(select(table.c.customer.is_(None), table.c.hand_off_note.is_(None))).one() == (1, 0)


def test_the_id_of_a_deleted_example_is_not_given_out_again(tiny, file):
    with tiny.database.write() as c:
        last = c.execute(select(drafts.examples).order_by(drafts.examples.c.id.desc())).first()._asdict()
        used = last.pop("id")
        c.execute(drafts.examples.delete().filter_by(id=used))
    copy(tiny.database, file)
    with file.write() as c:
        assert c.execute(drafts.examples.insert().values(last)).inserted_primary_key[0] > used


@pytest.mark.only_on("postgresql")
@pytest.mark.parametrize(
    ("change", "told"),
    [(f"name = '{'a':65}'", "differs"), (f"name = '{'x' * 65}'", "Cannot copy the table bots")],
)
def test_a_row_that_postgresql_would_alter_or_refuse_stops_the_copy(installation, file, change, told):
    with file.write() as c:
        bots.create(c, "a")
        c.execute(text(f"UPDATE bots SET {change}"))
    before = contents(installation.database)
    with pytest.raises(ParlanceError, match=told):
        copy(file, installation.database)
    assert contents(installation.database) == before


@pytest.mark.only_on("sqlite")
def test_a_row_that_arrives_changed_in_a_file_stops_the_copy(installation, file):
    with installation.database.write() as c:
        bots.create(c, "a")
    with file.write() as c:
        c.execute(text("CREATE TRIGGER t AFTER INSERT ON bots BEGIN UPDATE bots SET live_version = 0; END"))
    with pytest.raises(ParlanceError, match="bots differs"):
        copy(installation.database, file)


def test_a_copy_is_of_one_moment_and_keeps_no_writer_waiting(installation, file):
    def write_meanwhile(stage, done, total):
        if done % 10 == 1:
            with installation.database.write() as c:
                bots.create(c, f"{stage.lower()}-{done}")
                parts.put(c, f"{stage} {done}", b"later")

    before = contents(installation.database)
    with installation.database.read() as source, file.write() as target:
        copying.copy(source, target, copying.all_tables(), write_meanwhile)
    assert contents(file) == before != contents(installation.database)


@pytest.mark.only_on("sqlite")
def test_a_damaged_file_is_blamed_on_the_database_that_it_holds(installation, file, tmp_path):
    with file.write() as c:
        page = c.scalar(text("SELECT rootpage FROM sqlite_master WHERE name = 'messages'"))
        size = c.scalar(text("PRAGMA page_size"))
    file.close()
    with (tmp_path / "copy.db").open("r+b") as damaged:
        damaged.seek((page - 1) * size)
        damaged.write(bytes(size))
    with pytest.raises(StoreError, match=r"copy\.db.*malformed"):
        copy(file, installation.database)


def test_a_full_disk_is_blamed_on_the_database_that_has_it(installation, file):
    with installation.database.write() as c:
        parts.put(c, "hash", bytes(1_000_000))
    with (
        pytest.raises(DiskError, match=r"copy\.db"),
        file.write() as target,
        installation.database.read() as source,
    ):
        target.exec_driver_sql("PRAGMA max_page_count = 1")
        copying.copy(source, target, copying.all_tables())
