import pytest

from admin_pages import use_link
from command_line import run
from parlance.web.app import create_app
from web_callers import PASSWORD


@pytest.fixture(autouse=True)
def shop(installation):
    installation.editing.create("shop", "blank", by="tests")


def stored_bytes(installation):
    return b"".join(file.read_bytes() for file in installation.home.glob("parlance.db*"))


def test_a_key_is_printed_alone_stored_hashed_listed_and_revoked(installation):
    created = run("key", "create", "shop", "--label", "mobile app")
    key = created.stdout.strip()
    assert created.output == f"{key}\n"
    assert installation.access.find_key("shop", key)
    assert key.encode() not in stored_bytes(installation)
    listed = run("key", "list", "shop").stdout
    assert "mobile app" in listed and key not in listed
    run("key", "revoke", "shop", listed.split()[0])
    assert not installation.access.find_key("shop", key)


def test_origins_are_kept_as_browsers_send_them():
    run("origin", "allow", "shop", "HTTPS://Example.com:443/", "https://example.com", "http://[::1]:3000")
    assert run("origin", "list", "shop").stdout.split() == ["http://[::1]:3000", "https://example.com"]
    run("origin", "remove", "shop", "https://example.com/")
    assert run("origin", "list", "shop").stdout.split() == ["http://[::1]:3000"]


def test_a_user_is_created_at_a_prompt_and_can_be_sent_a_link(installation):
    assert run("user", "list").stdout == ""
    run("user", "create", "ada", stdin=f"{PASSWORD}\n" * 2)
    assert installation.accounts.sign_in("ada", PASSWORD).user.name == "ada"
    assert PASSWORD.encode() not in stored_bytes(installation)
    assert "already" in run("user", "create", "ada", "--no-password").stderr
    link = run("user", "link", "ada", "--url", "https://admin.example.com/").stdout.strip()
    assert link.startswith("https://admin.example.com/admin/link/")
    assert (
        use_link(create_app(installation).test_client(), link, headers={"Referer": link}).location
        == "/admin/"
    )


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("key create nobot", "no bot named"),
        ("key revoke shop plk_none", "has no key"),
        ("origin allow shop *", "not an origin"),
        ("origin allow shop example.com", "not an origin"),
        ("origin allow shop https://example.com/page", "not an origin"),
        ("origin remove shop https://example.com", "does not allow"),
        ("user create ada", "at least 12"),
        ("user create <b> --no-password", "lower-case letters"),
        ("user link ada", "no user named"),
    ],
)
def test_a_mistake_names_its_cause(command, cause):
    result = run(*command.split(), stdin="short\nshort\n")
    assert result.exit_code == 1 and cause in result.stderr
