from command_line import run
from shop_versions import HOURS, ORDER, add_shop, chat, set_draft, shop
from web_callers import PASSWORD


def test_a_publish_shows_what_changes_and_a_regression_needs_force(installation):
    bot = add_shop(installation, shop(), shop(confused=True))
    chat(installation, bot)(HOURS)
    refused = run("publish", bot, 2)
    assert (refused.exit_code, refused.stdout) == (1, "")
    for line in ("BROKEN hours are told", "after:  greet: 'Hello.'", "give a reason with --force REASON"):
        assert line in refused.stderr
    assert "intent: 'hours' -> 'greet'" in run("diff", bot, 2).stdout
    assert run("publish", bot, 2, "--force", "Meant").stdout == f"Version 2 of {bot} is live.\n"
    assert "Meant" in run("versions", bot, "--history").stdout


def test_the_second_person_is_an_account_that_gives_its_password(installation):
    bot = add_shop(installation, shop(), shop("We open at ten."))
    for name in ("ada", "bo"):
        installation.accounts.create(name, PASSWORD, by="tests")
    assert run("second-person", "on").exit_code == 0
    assert "--as NAME" in run("publish", bot, 2, "--force", "Urgent").stderr
    assert "--as NAME" in run("second-person", "off").stderr
    asked = run("publish", bot, 2, "--as", "ada", stdin=PASSWORD)
    assert (asked.exit_code, "another admin confirms" in asked.stderr) == (1, True)
    assert "asked for by ada" in run("versions", bot).stdout
    assert "do not match" in run("publish", bot, 2, "--as", "bo", stdin="not the password").stderr
    assert run("publish", bot, 2, "--as", "bo", stdin=PASSWORD).exit_code == 0
    assert "ada and bo" in run("versions", bot, "--history").stdout


def test_a_task_and_a_canary_are_switched_from_the_command_line(installation):
    bot = add_shop(installation, shop(), shop("We open at ten."))
    run("task", "off", bot, "order", "--notice", "No cakes today.")
    assert chat(installation, bot)(ORDER)["said"] == "No cakes today."
    assert "No cakes today." in run("task", "list", bot).stdout
    assert [run("task", "on", bot, "order").exit_code for _ in range(2)] == [0, 1]
    run("canary", "start", bot, 2, "--share", 25)
    assert "canary 25%" in run("versions", bot).stdout
    assert [run("canary", "stop", bot).exit_code for _ in range(2)] == [0, 1]


def test_a_version_is_packed_unpacked_restored_and_pruned(installation, tmp_path):
    bot, file = add_shop(installation, shop(), shop("We open at ten.")), tmp_path / "shop.parlance"
    assert (run("pack", bot, 9, file).exit_code, file.exists()) == (1, False)
    assert run("pack", bot, 2, file).exit_code == 0
    assert "exists" in run("pack", bot, 1, file).stderr
    assert run("unpack", file, "--bot", "copy").stdout == "Created copy.\nAdded version 1 of copy.\n"
    set_draft(installation, "copy", shop())
    assert "add --discard" in run("restore-draft", "copy", 1).stderr
    run("restore-draft", "copy", 1, "--discard")
    assert installation.editing.draft("copy") == shop("We open at ten.")
    assert "Pruned version 2" in run("prune", bot, 2).stdout
