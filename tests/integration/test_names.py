"""The generator's hash and the library's lookup, together."""

import random

from support import generate, output_of, write

LOOK_UP = """#include <fstream>
#include <iostream>
#include <string>
int main() {
  std::ifstream queries{"queries.txt"};
  for (std::string name; std::getline(queries, name);)
    std::cout << game::rules.vehicles.index_of(name) << ' ';
}"""


def assert_found_as_by_a_scan(names, queries):
    listed = b"".join(b"%d=%s\n" % entry for entry in enumerate(names))
    generate(write("names.ini", b"[VehicleTypes]\n" + listed))
    write("queries.txt", b"\n".join(queries) + b"\n")
    indices = {name.lower(): index for index, name in enumerate(names)}
    found = [int(index) for index in output_of(LOOK_UP).split()]
    assert found == [indices.get(query.lower(), -1) for query in queries]


def test_names_of_every_length_are_told_from_their_neighbours():
    dice = random.Random(6)
    names = {b"A" * length for length in range(1, 25, 2)}  # their overlapping loads are alike
    while len(names) < 600:
        names.add(bytes(dice.choices(b"AAAAB1_", k=dice.randint(1, 24))))
    queries = [b"", b"A" * 25]
    for name in sorted(names):
        queries += (name, name.swapcase(), name[1:], name[:-1], name + name[-1:], name + b"\0")
        for at, byte in enumerate(name):
            queries += (name[:at] + bytes([byte ^ bit]) + name[at + 1 :] for bit in (1, 32, 128))
    assert_found_as_by_a_scan(sorted(names), queries)


def test_names_that_no_seed_tells_apart_are_found():
    endings = (b"1D_1", b"qF_q")  # their differences cancel under half of all seeds
    names = [b"TYPE%04d___%s_%s" % (n, e[:2], e[2:]) for n in range(40) for e in endings]
    assert_found_as_by_a_scan(names, [*names, b"OTHER"])
