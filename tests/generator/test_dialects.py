from pathlib import Path

import pytest

from support import generate, ids, layers, loaded, tsrules, value, write

TYPES = "[VehicleTypes]|0=A|1=B|2=C|"


def costs_and_speeds(rules, names):
    return [
        (value(rules, "vehicle", n, "Cost"), value(rules, "vehicle", n, "Speed")) for n in names
    ]


def test_base_section_inherits_and_an_empty_value_cancels():
    rules = loaded(TYPES + "[C]|BaseSection=B|[B]|BaseSection=A|Speed=|[A]|Cost=5|Speed=4")
    assert costs_and_speeds(rules, "ABC") == [(5, 10), (5, 0), (5, 0)]


def test_inherits_goes_depth_first_and_an_empty_value_shows_through():
    parents = "[L]|$Inherits=Root|[Root]|Cost=1|[R]|Cost=2|Speed=4"
    assert costs_and_speeds(loaded(TYPES + "[A]|$Inherits= L ,,R|Speed=|" + parents), "A") == [
        (1, 10)
    ]


def test_a_list_inherits_no_entries():
    assert "X" not in ids(loaded(TYPES + "$Inherits=More|[More]|9=X"), "vehicle")


def test_a_parent_in_another_layer_is_invisible():
    assert costs_and_speeds(loaded(TYPES + "[A]|Cost=5", "[B]|BaseSection=A"), "B") == [(0, 0)]


def test_based_on_merges_by_key_in_place_and_takes_windows_paths():
    write("Base Files/stock.ini", TYPES + "[A]|Cost=5|Speed=4")
    rules = loaded("[INISystem]|BasedOn=base files\\STOCK.INI|[VehicleTypes]|7=E|1=D|[A]|Speed=")
    assert ids(rules, "vehicle") == ["A", "D", "C", "E"]
    assert costs_and_speeds(rules, "A") == [(5, 0)]


def test_the_client_keeps_a_repeated_keys_position_and_wants_headers_in_column_one():
    rules = loaded(TYPES + "0=D|[B]|BaseSection=X| [C]|Cost=5")
    assert ids(rules, "vehicle") == ["D", "B", "C"]
    assert costs_and_speeds(rules, "BC") == [(5, 0), (0, 0)]


def test_inherited_files_fill_in_and_included_files_overwrite():
    write("first.ini", "[A]|Cost=1|Speed=4|[B]|Cost=1")
    write("second.ini", "[B]|Cost=2|[C]|Cost=2")
    write("sub/third.ini", "[C]|Cost=3|Speed=4|[$Include]|0=fourth.ini")
    write("sub/fourth.ini", "[C]|Cost=4")
    host = "[$Include]|0=sub/third.ini|[$Inherit]|0=first.ini|1=second.ini|[A]|Cost=9|[C]|Cost=9"
    assert costs_and_speeds(loaded(TYPES + host), "ABC") == [(9, 10), (1, 0), (4, 10)]
    generate("1.ini", "--depfile", "rules.d")
    assert Path("rules.d").read_text().count(".ini:") == 5


@pytest.mark.parametrize("key", ["BaseSection", "$Inherits"])
def test_a_loop_of_parents_is_named_with_its_lines(key):
    ran = tsrules("lint", *layers(f"[A]|{key}=B|[B]|{key}=A"))
    assert ran.err == f"1.ini:2: error: {key} makes a loop: [A] (1.ini:2) -> [B] (1.ini:4) -> [A]\n"


@pytest.mark.parametrize("naming", ["[INISystem]|BasedOn=", "[$Include]|0=", "[$Inherit]|0="])
def test_a_missing_file_or_a_loop_of_files_is_an_error(naming):
    ran = tsrules("lint", write("host.ini", naming + "gone.ini"))
    assert ran.status == 2
    assert ran.err.startswith("host.ini:2: error: ")
    assert "gone.ini" in ran.err
    write("gone.ini", naming + "host.ini")
    assert "loop: host.ini:2 -> gone.ini:2 -> host.ini" in tsrules("lint", "host.ini").err
