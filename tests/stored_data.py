"""All that an installation has stored, as one text to search."""

from sqlalchemy import select

from parlance.store.schema import metadata


def stored(installation):
    """Every row but the models', and on SQLite the files' bytes too."""
    with installation.database.read() as c:
        rows = [
            c.execute(select(table)).all() for name, table in metadata.tables.items() if "part" not in name
        ]
    files = (path.read_bytes().decode("latin-1") for path in installation.home.glob("parlance.db*"))
    return "".join([*(str(tuple(row)) for table in rows for row in table), *files])
