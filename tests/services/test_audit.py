import json

import pytest
from sqlalchemy import exc, text

import command_line
from parlance.errors import AccessError


@pytest.mark.parametrize("statement", ["UPDATE audit_log SET actor = 'nobody'", "DELETE FROM audit_log"])
def test_the_database_refuses_to_change_an_entry(installation, statement):
    installation.audit.note(None, "ada", "read")
    with pytest.raises(exc.IntegrityError, match="append-only"), installation.database.write() as c:
        c.execute(text(statement))
    assert [entry.actor for entry in installation.audit.entries(None)] == ["ada"]


def test_a_wrong_password_is_noted_but_not_a_name_that_nobody_has(installation):
    installation.accounts.create("ada", None, by="tests")
    for name in ("ada", "a password typed as a name"):
        with pytest.raises(AccessError):
            installation.accounts.sign_in(name, "wrong")
    found = [(entry.actor, entry.action) for entry in installation.audit.entries(None)]
    assert found == [("ada", "gave a wrong password"), ("tests", "added an admin")]


def test_the_command_line_is_audited_and_prints_the_log(tiny):
    def run(*arguments):
        return command_line.run(*arguments).stdout

    run("user", "create", "ada", "--no-password", "--no-admin")
    run("user", "role", "ada", "tiny", "editor")
    assert run("user", "list") == "ada  editor of tiny\n"
    last = json.loads(run("audit", "tiny", "--json").splitlines()[-1])
    assert (last["action"], last["subject"]) == ("set a role", "ada: editor")
    assert "command line" in last["actor"]
    assert "exported the audit log" in run("audit")
