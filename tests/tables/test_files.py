import gzip
from pathlib import Path

import pandas as pd
import pytest

from equivalence import DataError
from equivalence.tables import files
from equivalence.tables import text as text_files
from tests.tables.helpers import groups_of

CLEAN = "dead,dose,sex,n\n1,0.5,F,4\n2,1.5,M,5\n0,0,F,3\n3,2,M,3\n"
FRAME = pd.DataFrame(
    {"dead": [1, 2, 0, 3], "dose": [0.5, 1.5, 0, 2], "sex": list("FMFM"), "n": [4, 5, 3, 3]}
)


def assert_clean(path, **options):
    groups = groups_of(path, "dead ~ dose + sex", trials="n", **options)
    assert (groups.terms, groups.dropped_rows) == (["Intercept", "dose", "sex[T.M]"], 0)
    assert groups.data.X[:, 1:].tolist() == [[0, 0], [0.5, 0], [1.5, 1], [2, 1]]
    assert (groups.data.successes.tolist(), groups.data.records) == ([0, 1, 2, 3], 15)


@pytest.fixture
def save(tmp_path):
    def save(text, name="data.csv", encoding="utf-8"):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(text.encode(encoding))
        return path

    return save


@pytest.mark.parametrize("tidied", [0, text_files.TIDIED_BYTES], ids=["large", "small"])
@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.replace(",", ";"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", ", "),
        CLEAN.replace(",", " "),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", ",\n"),
        CLEAN.replace("\n", "\n\n"),
        CLEAN.replace("0.5", "5E-01").replace(",4", ",4.0"),
        CLEAN.replace("dead,dose", "DEAD,Dose "),
        CLEAN.replace("\n", ',"a,\n""b"""\n'),
        CLEAN + ",,,\n,,,\n",
        CLEAN.replace("M,5", "M\0,5"),
        "\ufeff" + CLEAN,
        '"dead" "dose" "sex" "n"\n"1" 1 0.5 "F" 4\n"2" 2 1.5 "M" 5\n"3" 0 0 "F" 3\n"4" 3 2 "M" 3\n',
        'sex,dead,dose,n\n"F",1,0.5,4\n"M",2,1.5,5\n"","","",""\n"F",0,0,3\n"M",3,2,3\n',
        "Moths, by dose and sex\n\n" + CLEAN,
        "# Exported: today\n# Source: lab\n" + CLEAN.replace("F", '"F"'),
        ("sep=;\n\n" + CLEAN.replace(",", ";")).replace("\n", "\r\n"),
    ],
)
def test_files_as_people_save_them(save, monkeypatch, text, tidied):
    monkeypatch.setattr(text_files, "TIDIED_BYTES", tidied)
    assert_clean(save(text))


def test_mixed_line_ends_and_lines_of_spaces(save):
    assert_clean(save(CLEAN.replace("4\n", "4\r\n   \n").replace("5\n", "5\r")))


@pytest.mark.parametrize("tidied", [0, text_files.TIDIED_BYTES], ids=["large", "small"])
def test_a_path_is_never_a_pattern_or_a_query(save, monkeypatch, tidied):
    monkeypatch.setattr(text_files, "TIDIED_BYTES", tidied)
    save(CLEAN + "1,9,F,1\n", "c1=7/it's 1.csv")
    path = save(CLEAN, "c1=7/it's [1].csv")
    assert_clean(path)
    FRAME.to_parquet(path.with_name("[a].parquet"))
    FRAME.head(2).to_parquet(path.with_name("a.parquet"))
    assert_clean(path.with_name("[a].parquet"))


def test_other_formats(tmp_path, monkeypatch):
    monkeypatch.setattr(text_files, "TIDIED_BYTES", 0)
    (tmp_path / "data.tsv.gz").write_bytes(gzip.compress(CLEAN.replace(",", "\t").encode()))
    FRAME.to_stata(tmp_path / "data.dta")
    FRAME.reindex([0, 1, 9, 2, 3]).to_excel(
        tmp_path / "data.xlsx", startrow=2, startcol=1, index=False
    )
    for path in [*tmp_path.iterdir(), Path(__file__).with_name("moths.xpt")]:
        assert_clean(path)


def test_a_dot_leaves_out_row_names(tmp_path):
    FRAME.to_csv(tmp_path / "data.csv")
    FRAME.set_axis([7, 1, 1, 2]).to_parquet(tmp_path / "data.parquet")
    for path in tmp_path.iterdir():
        assert groups_of(path, "dead ~ .", trials="n").terms == ["Intercept", "dose", "sex[T.M]"]


def test_a_sheet_can_be_named(tmp_path):
    with pd.ExcelWriter(tmp_path / "book.xlsx") as book:
        FRAME.head(2).to_excel(book, sheet_name="draft")
        FRAME.to_excel(book, sheet_name="final")
    assert_clean(tmp_path / "book.xlsx", sheet="final")
    with pytest.raises(DataError, match=r"first sheet.*--sheet.*no column 'age'"):
        groups_of(tmp_path / "book.xlsx", "dead ~ age")


def test_a_late_fraction_is_not_rounded(save):
    groups = groups_of(save("y,x\n" + "0,1\n1,2\n" * 60_000 + "1,1.5\n"), "y ~ x")
    assert groups.data.X[:, 1].tolist() == [1, 1.5, 2]


def test_decimal_commas_are_refused_until_declared(save):
    path = save(CLEAN.replace(",", ";").replace(".", ","))
    with pytest.raises(DataError, match=r"column 'dose', row \d: '\d,5'.*--decimal comma"):
        assert_clean(path)
    assert_clean(path, decimal=",")
    with pytest.raises(DataError, match=r"'\d\.5' is not a plain number"):
        assert_clean(save(CLEAN), decimal=",")


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_another_encoding_must_be_named(save, encoding):
    path = save("Âge and dose\n" + CLEAN, encoding=encoding)
    with pytest.raises(DataError, match="--encoding"):
        assert_clean(path)
    assert_clean(path, encoding=encoding)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CLEAN.replace("1.5", "about 1"), "column 'dose', row 2: 'about 1' is not a plain number"),
        (CLEAN.replace("1.5", "#DIV/0!"), "row 2: '#DIV/0!'.*--missing"),
        (CLEAN.replace(".5", "%").replace(",2,", ",2%,"), "'dose'.*is not a plain number"),
        (CLEAN.replace("M,5", "M,five"), "column 'n', row 2: 'five' is not a number"),
        (CLEAN.replace("M,5", "M"), "line 3 has fewer fields than the header, which has 4"),
        (CLEAN.replace("1.5", "1,5"), "line 3 has more fields than the header, which has 4"),
        (CLEAN.replace("1.5,M", '1.5,"M'), "unterminated quote"),
        (CLEAN + "6,0,Total,15\n", "row 5: 'Total' adds up the other rows"),
        ("dead;dose;sex;n\n1;950;F;2\n1;1.250;M;2\n", "1.250 could be a decimal point"),
        ("dead,dose,sex,n\n1,1,F,2\n1,?,M,2\n1,-,M,2\n", "is not a plain number"),
        (CLEAN.replace("0.5", "9" * 20).replace("1.5", "9" * 19 + "8"), "too large for floats"),
        (CLEAN.replace("sex", "dose"), "2 columns named 'dose'"),
        (CLEAN.partition("\n")[0], "has no rows of data"),
        ("", "is empty"),
    ],
)
def test_a_spoilt_file_is_refused_with_its_cause(save, text, message):
    with pytest.raises(DataError, match=message):
        assert_clean(save(text))


@pytest.mark.parametrize("name", ["a.parquet", "a.xlsx", "a.dta", "a.sas7bdat", "a.csv.gz"])
def test_a_damaged_file_is_refused(save, name):
    with pytest.raises(DataError, match="cannot read"):
        assert_clean(save(CLEAN, name))


def test_an_address_is_not_a_file():
    with pytest.raises(DataError, match="no such file"):
        assert_clean("scheme://data.csv")


def test_missing_values_are_dropped_and_counted(save):
    path = save("y,x,g,note\n0,1,None,\n1,2,NA,\nNA,2,b,\n1,,b,\n,,,why\n1,NaN,b,\n0,-99,b,\n")
    groups = groups_of(path, "y ~ x + g")
    assert (groups.dropped_rows, groups.missing) == (5, {"y": 2, "x": 3, "g": 2})
    assert groups.values.to_dict("list") == {"x": [-99, 1], "g": ["b", "None"]}
    path = save("y,x,g\n0,1,NA\n1,2,EU\n0,-99,EU\n")
    assert groups_of(path, "y ~ x + g", missing=["-99"]).terms[2:] == ["g[T.NA]"]


def test_types_are_those_that_r_wrote(save):
    rows = ['"","y","cyl","on","dose"', '"1","yes","4",TRUE,"1"', '"2","no","6",FALSE,"2"']
    path = save("\n".join([*rows, '"3","no","rotary",TRUE,"3"']).replace('"\n', '",7\n') + ",7")
    assert groups_of(path, "y ~ cyl + on + dose").terms[1:] == [
        "cyl[T.6]",
        "cyl[T.rotary]",
        "on",
        "dose",
    ]


def test_labels_keep_their_leading_zeros_and_numbers_sort_as_numbers(save):
    path = save("y,site,k,band\n0,007,10,0\n1,07,9,1\n1,7,2,2+\n")
    assert groups_of(path, "y ~ C(site)").terms[1:] == ["C(site)[T.07]", "C(site)[T.7]"]
    assert groups_of(path, "y ~ C(k)").terms[1:] == ["C(k)[T.9]", "C(k)[T.10]"]
    assert groups_of(path, "y ~ C(band)").terms[1:] == ["C(band)[T.1]", "C(band)[T.2+]"]


def test_names_with_spaces_and_either_spelling_of_an_accent(save):
    path = save("y,a\u0302ge (ans)\n0,30\n1,40\n")
    assert groups_of(path, "y ~ `âge (ans)`").data.X[:, 1].tolist() == [30, 40]


def test_labels_that_look_alike(save):
    path = save("y,g\n0,a\u0302 b\n1,â\u00a0b\n1,Aa\n0,aa\n")
    with pytest.raises(DataError, match=r"has both 'Aa' and 'aa'.*C\(...\)"):
        groups_of(path, "y ~ g")
    groups = groups_of(path, "y ~ C(g)")
    assert groups.values.g.tolist() == ["Aa", "aa", "â b"]
    assert groups.notes() == ["In 'g', 'Aa' and 'aa' count as two values."]


def test_duckdb_loads_no_extension_and_spills_only_to_its_own_folder(save):
    with files.opened(save(CLEAN), ["dose"], files.Reading()) as source:
        query = """SELECT current_setting('autoinstall_known_extensions'),
            current_setting('autoload_known_extensions'), current_setting('temp_directory')"""
        [(install, load, spill)] = source.frame.to_native().query("rows", query).fetchall()
        assert (install, load, Path(spill).is_absolute()) == (False, False, True)
    assert not Path(spill).exists()


def test_a_level_that_r_quotes_is_not_a_missing_value(save):
    path = save('"y","ear"\n1,"N/A"\n0,"N/A"\n1,"low"\n0,NA\n1,N/A\n0,""\n')
    groups = groups_of(path, "y ~ ear")
    assert (groups.values["ear"].tolist(), groups.dropped_rows) == (["N/A", "low"], 3)
    assert groups_of(path, "y ~ ear", missing=["NA", "N/A"]).dropped_rows == 5
    numbers = groups_of(save('"y","x"\n1,"1.5"\n0,"N/A"\n1,"2"\n'), "y ~ x")
    assert (numbers.terms, numbers.dropped_rows) == (["Intercept", "x"], 1)


def test_dotted_names_need_no_back_quotes(save):
    path = save("y,Rel.Hum,Rel.Hum.2,Rel\n1,1,5,Rel.Hum\n0,3,7,b\n")
    formula = "y ~ 0 + I(Rel.Hum - Rel.Hum.mean()) + I(`Rel.Hum.2` * Rel.Hum) + I(Rel == 'Rel.Hum')"
    groups = groups_of(path, formula)
    assert groups.terms[0] == "I(Rel.Hum - Rel.Hum.mean())"
    assert groups.data.X.tolist() == [[-1, 5, 1], [1, 21, 0]]
