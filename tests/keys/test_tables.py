import openpyxl
import pytest
from odf import opendocument, table, text

from bookgen.core.errors import Refusal
from bookgen.keys.tables import read_list, read_table

CLASS = {"Name": ["Zoë", "Ana Paz"], "Age": ["7", "8"]}


def read(path, heading=""):
    columns, _ = read_table(path, heading)
    return {top.text: [cell.text for cell in cells] for top, cells in columns}


def workbook(path, *sheets):
    book = openpyxl.Workbook()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


@pytest.mark.parametrize("heading", ["", "name"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "content",
    [
        "Name,Age\nZoë,7\nAna Paz,8",
        "```csv\r\nName,Age\r\nZoë,7\r\nAna Paz,8\r\n```",
        "Name;Age;;\r\nZoë;7.0;;\r\n;;;\r\nAna\xa0Paz ;8;;\r\n",
        "Class 2, spring\n\nName\tAge\nZoë\t7\n\nAna Paz\t8\n",
        'sep=;\r"Name";"Age"\r"Zoë";7\r"Ana\nPaz";8\r',
        ',Class 2,\n,Name, Age\n,Zoë, 7\n, "Ana Paz", 8\n',
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(write, content, encoding, heading):
    assert read(write(content.encode(encoding), "class.csv"), heading) == CLASS


def test_spreadsheets_keep_their_row_numbers(tmp_path):
    rows = [[], ["Class 2"], [], ["Name", "Age"], ["Zoë", 7.0], [], ["Ana Paz", 8]]
    document, sheet = opendocument.OpenDocumentSpreadsheet(), table.Table(name="Class")
    for row in rows:
        sheet.addElement(line := table.TableRow())
        for value in row or [""]:
            line.addElement(cell := table.TableCell(valuetype="string"))
            cell.addElement(text.P(text=str(value)))
    document.spreadsheet.addElement(sheet)
    document.save(tmp_path / "class.ods")
    for path in workbook(tmp_path / "class.xlsx", rows), tmp_path / "class.ods":
        assert read(path) == CLASS
        columns, doubts = read_table(path)
        assert [cell.row for cell in columns[0].cells] == [5, 7]
        assert doubts == []


def test_what_may_be_misread_is_doubted(write, tmp_path):
    two_sheets = workbook(tmp_path / "two.xlsx", [["a"], ["b"]], [["c"], ["d"]])
    for path, said in (
        (two_sheets, "only the sheet"),
        (write("Pets,\ncat,oak\ndog,elm", "a.csv"), 'row 2 of a.csv, "cat, oak"'),
        (write("Week 1\n\nPets\ncat", "b.csv"), 'row 1 of b.csv, "Week 1"'),
        (write("Name\nZoë".encode("cp1252"), "c.csv"), "not UTF-8"),
    ):
        assert said in read_table(path)[1][0].message


def test_a_list_loses_its_bullets_and_keeps_its_line_numbers(write):
    cells, _ = read_list(write("1. cat\r\n\r\n• sea lion \r\n7 up".encode("utf-16"), "a.txt"))
    assert [cell[:2] for cell in cells] == [("cat", 1), ("sea lion", 3), ("7 up", 4)]


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("a.csv", "", "is empty"),
        ("a.csv", "name,age\n", "nothing under its headings"),
        ("a.csv", "pupil\nAna", 'no column "name"'),
        ("a.csv", "name\nAna\nPaz, Ana", 'row 3: "Ana" is in a column with no heading'),
        ("a.csv", 'name\n"Ana\nBo\n', "row 2: a quotation mark"),
        ("a.csv", "name\n#REF!", "row 2: a formula"),
        ("a.csv", "name\n" + "a\n" * 5000, "5,000 rows"),
        ("a.csv", "name" + ",a" * 1000, "1,000 columns"),
        ("a.csv", "a" * 2_000_001, "2 MB"),
        ("a.csv", "{\\rtf1 name}", "formatted document"),
        ("a.xlsx", "name\nAna", "not a spreadsheet"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_table_is_refused(write, name, content, said):
    with pytest.raises(Refusal) as raised:
        read_table(write(content, name), "name")
    assert said in raised.value.message
