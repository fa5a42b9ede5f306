from contextlib import ExitStack, closing

from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, create_engine, select

from parlance import resources
from parlance.services.installation import Installation
from parlance.settings import Settings
from trained_once import add_version


def test_an_earlier_schemas_versions_parse_the_same_and_roll_back_after_every_migration(
    tiny, tmp_path, request
):
    for _ in range(2):
        tiny.releases.publish("tiny", add_version(tiny, "tiny"), by="tests")
    parsed = tiny.models.get("tiny").parse("I lost my wallet").to_json()
    with ExitStack() as stack:
        url = f"sqlite:///{tmp_path}/old.db"
        if not tiny.database.is_sqlite:
            url = stack.enter_context(request.getfixturevalue("postgres").database())
        old = create_engine(url.replace("postgresql:", "postgresql+psycopg:"))
        with old.begin() as c, tiny.database.read() as now:
            config = Config(attributes={"connection": c})
            config.set_main_option("script_location", str(resources.folder("migrations")))
            command.upgrade(config, "0003")  # The first that has versions.
            (first := MetaData()).reflect(c, only=["bots", "parts", "versions", "version_parts", "releases"])
            for table in first.sorted_tables:
                c.execute(table.insert(), [row._asdict() for row in now.execute(select(table))])
            if not tiny.database.is_sqlite:
                c.exec_driver_sql("SELECT setval('releases_id_seq', 2)")
        old.dispose()

        upgraded = stack.enter_context(closing(Installation(Settings(database_url=url))))
        assert upgraded.models.get("tiny").parse("I lost my wallet").to_json() == parsed
        assert upgraded.releases.rollback("tiny", by="tests") == 1
