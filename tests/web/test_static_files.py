import re

from parlance.resources import folder


def test_a_browser_keeps_a_style_sheet_only_under_the_address_that_this_server_gave(client):
    address = re.search(r'href="(/static/\w+/base\.css)"', client.get("/admin/", follow_redirects=True).text)[
        1
    ]
    kept = client.get(address)
    assert kept.data == (folder("admin_ui") / "static" / "base.css").read_bytes()
    assert (kept.mimetype, kept.cache_control.max_age) == ("text/css", 365 * 24 * 3600)
    for other in ("/static/base.css", "/static/0123456789ab/base.css"):
        answer = client.get(other)
        assert (answer.data, answer.headers["Cache-Control"]) == (kept.data, "no-cache")
        assert client.get(other, headers={"If-None-Match": answer.headers["ETag"]}).status_code == 304
    assert client.get("/static/../templates/base.html").status_code == 404
