import numpy as np
import pytest
from pytest import approx

import physics
from physics.analysis.tables import columns_of, read_table

EXPORTS = {
    "Tracker": ("mass A\nt,x,y\n0.000E0,1.250E0,0\n5.000E-1,-2.500E0,0\n", "t", "x"),
    "Tracker, with tracks": (",mass A,,mass B,\nt,x,y,x,y,\n0,1.25,0,,,\n0.5,-2.5,0,1,1,\n", "t", "mass A x"),
    "Tracker, in German": ("Masse A\nt\tx\n0,000E0\t1,250E0\n5,000E-1\t-2,500E0\n", "t", "x"),
    "phyphox": ('"Time (s)","Distance (cm)"\n0.0E0,1.25E2\n5.0E-1,-2.5E2\n', "Time (s)", "Distance (cm)"),
    "phyphox, with semicolons": ('"Zeit (ms)";"Höhe (m)"\n0,0E0;1,25E0\n5,0E2;-2,5E0\n', "Zeit (ms)", "Höhe (m)"),
    "Logger Pro": (
        '"Latest: Time (s)","Latest: Position (m)"\r0,1.25\r0.5,-2.5\r',
        "Latest: Time (s)",
        "Latest: Position (m)",
    ),
    "Logger Pro, as text": (
        "Vernier Format 2\r\ncart.cmbl 3/4/2024 10:02:11 .\r\nLatest\r\n"
        "Time\tPosition\r\nt\tx\r\ns\tmm\r\n\r\n0\t1250\r\n0.5\t-2500\r\n",
        "Time (s)",
        "Position (mm)",
    ),
    "a spreadsheet": (
        "sep=;\nLab 3, 12.10;;\n;;\nt / s;x [mm];note\n0;1.250,0;ok\n0,5;−2.500,0;\n;;\nmean;3;\n",
        "t (s)",
        "x (mm)",
    ),
    "quoted commas": ('t,x\n"0,0","1,25"\n"0,5","-2,5"\n', "t", "x"),
    "three decimals": ("t;x\n0,000;1,250\n0,500;-2,500\n", "t", "x"),
    "a row of units": ("time, place\ns, cm\n0, 125\n0.5, -250\n", "time (s)", "place (cm)"),
    "labels first": ("run,t,x\nA,0,1.25\nB,0.5,-2.5\n", "t", "x"),
    "an accountant's minus": ("t,x\n0,1.25\n0.5,(2.5)\n", "t", "x"),
    "units given twice": ("t (s),x (m)\n(s),(m)\n0,\uff11\uff0e\uff12\uff15\n0.5,2.5-\n", "t (s)", "x (m)"),
    "no heading": ("0  1.25\n0.5  -2.5", "column 1", "column 2"),
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("source", EXPORTS)
def test_each_export_gives_the_same_numbers(source, encoding):
    text, *names = EXPORTS[source]
    time, place = columns_of(text.encode(encoding))[:2]
    assert [str(time), str(place)] == names
    assert time.in_unit("s") == approx([0, 0.5]) and place.in_unit("m") == approx([1.25, -2.5])


@pytest.mark.parametrize("mark", ".,")
def test_a_mark_that_may_set_off_thousands_is_asked_about(mark):
    def second(text, **how):
        column = columns_of(text.replace("_", mark).encode(), **how)[1]
        return column.values.tolist(), column.doubt.replace(mark, "_")

    assert second("0;1_250\n1;950") == ([1.25, 950], "1_250")
    assert second("0;1_250\n1;950", thousands=True) == ([1250, 950], "1_250")
    assert second("0;1_250\n1;0_950", thousands=True) == ([1.25, 0.95], "")
    assert second("0;1_250\n1;2_500_000") == ([1250, 2_500_000], "")


def test_cells_that_are_no_numbers_are_named():
    time, place = columns_of(b"t,x\n0,1\n1,2 cm\nabout 2,3\n3,#DIV/0!\n4,\n")
    assert (time.unread, place.unread) == (("about 2",), ("2 cm", "#DIV/0!"))
    assert time.values.tolist() == [0, 1, 3, 4]


def test_a_windows_code_page_and_empty_cells():
    text = "Zeit (s);Auslenkung (°);Beschleunigung (m/s²)\n0;90;\n1;180;9,81\n"
    _, angle, acceleration = columns_of(text.encode("cp1252"))
    assert angle.in_unit("°") == approx([90, 180])
    assert acceleration.in_unit("m/s²") == approx([np.nan, 9.81], nan_ok=True)
    with pytest.raises(physics.SceneError, match="and the plot in m;"):
        acceleration.in_unit("m")


@pytest.mark.parametrize("content", [b"", b"just words\nand more", b"PK\x03\x04" + bytes(range(256)) * 9, b"1\n2\n"])
def test_a_file_with_no_table_is_refused_by_name(tmp_path, content):
    (path := tmp_path / "data.csv").write_bytes(content)
    with pytest.raises(physics.SceneError, match=r"data\.csv.*no two columns"):
        read_table(path)
    with pytest.raises(physics.SceneError, match="no such file"):
        read_table(tmp_path / "other.csv")
