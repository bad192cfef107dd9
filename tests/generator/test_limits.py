import resource

import pytest

from support import BASE, COMMAND, run, write


def lint_within_a_gibibyte(name):
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))

    return run(*COMMAND, "lint", name, check=False, preexec_fn=cap)


def too_large():
    with open("big.ini", "wb") as file:
        file.truncate(32 * 2**20 + 1)


def types(count):
    write("big.ini", "[VehicleTypes]|" + "".join(f"{n}=V{n}|" for n in range(count)))


def parents(levels, order=1):
    chain = [f"[S{n}]|BaseSection=S{n + 1}|" for n in range(levels)][::order]
    write("big.ini", BASE + "".join(chain) + f"[S{levels}]|Cost=1")


def includes(levels):
    for n in range(levels):
        write(f"{n}.ini" if n else "big.ini", f"[$Include]|0={n + 1}.ini|1=./{n + 1}.ini")
    write(f"{levels}.ini", BASE)


def inherited_keys():
    keys = "".join(f"K{n}=1|" for n in range(3000))
    write("big.ini", f"[Wide]|{keys}" + "".join(f"[S{n}]|$Inherits=Wide|" for n in range(2000)))


def one_long_value_for_many_types():
    listed = "".join(f"{n}=V{n}|" for n in range(20_000))
    heirs = "".join(f"[V{n}]|$Inherits=Long|" for n in range(20_000))
    write("big.ini", f"[VehicleTypes]|{listed}[Long]|Note={'x' * 100_000}|{heirs}")


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (too_large, "32 MiB"),
        (lambda: types(30_001), "30,000 vehicle types"),
        (lambda: parents(101), "100 levels of parents"),
        (lambda: parents(101, -1), "100 levels of parents"),
        (lambda: includes(101), "100 levels of files"),
        (inherited_keys, "5,000,000 keys"),
        (one_long_value_for_many_types, "32 MiB of values"),
    ],
)
def test_past_a_limit_the_file_is_named_and_refused(make, words):
    make()
    ran = lint_within_a_gibibyte("big.ini")
    assert ran.status == 2
    assert ran.err.startswith("big.ini")
    assert words in ran.err


@pytest.mark.parametrize(
    "make", [lambda: types(30_000), lambda: parents(100), lambda: includes(100)]
)
def test_at_a_limit_the_file_loads(make):
    make()
    assert lint_within_a_gibibyte("big.ini").status == 0
