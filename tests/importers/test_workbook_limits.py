from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
import pytest
from openpyxl.chart import BarChart

from command_line import run

SHEET = "xl/worksheets/sheet1.xml"


def workbook(folder, part=None, before=b"", inserted=b""):
    book = openpyxl.Workbook()
    book.active.append(["question", "answer"])
    book.active.append(["when do you open", "At nine."])
    book.create_chartsheet().add_chart(BarChart())
    book.save(folder / "plain.xlsx")
    with ZipFile(folder / "plain.xlsx") as plain, ZipFile(folder / "faq.xlsx", "w", ZIP_DEFLATED) as changed:
        for name in plain.namelist():
            xml = plain.read(name)
            changed.writestr(name, xml.replace(before, inserted + before, 1) if name == part else xml)
    return folder / "faq.xlsx"


@pytest.mark.parametrize(
    ("part", "before", "element", "count", "cause"),
    [
        ("xl/styles.xml", b"</cellXfs>", b"<xf/>", 4_000_000, "500,000 styles"),
        ("xl/workbook.xml", b"</sheets>", b"<a/>", 600_000, "500,000 styles"),
        (SHEET, b"<sheetData>", b"<a/>", 600_000, "500,000 styles"),
        (SHEET, b"</row>", b"<c/>", 200_000, "in one row or text"),
        ("xl/workbook.xml", b"</sheets>", b'<sheet name="a" sheetId="9" r:id="rId1"/>', 50, "stored as one"),
    ],
)
def test_a_small_workbook_that_would_take_gigabytes_is_refused(tmp_path, part, before, element, count, cause):
    if b"r:id" in element:
        namespace = b"http://schemas.openxmlformats.org/officeDocument/2006/relationships"
        element = element.replace(b"<sheet ", b'<sheet xmlns:r="%s" ' % namespace)
    result = run("import", "shop", workbook(tmp_path, part, before, element * count))
    assert result.exit_code == 1
    assert cause in result.stderr


def test_a_workbook_with_a_chart_and_many_styles_is_read(tmp_path):
    result = run("import", "shop", workbook(tmp_path, "xl/styles.xml", b"</cellXfs>", b"<xf/>" * 2000))
    assert "1 intent" in result.stdout
