"""Runs each function of a JSON list on standard input, and prints what it did as JSON."""

import itertools
import json
import sys
from typing import TypedDict


class Case(TypedDict):
    source: str
    call: str  # the first, as code; empty if the reader refused the function
    order: list[str]  # of the parameters


class Stop(Exception):
    """Ends a run, and says how."""


def run(source: str, call: str, disks: int, stops_at_illegal: bool) -> tuple[list[str], str]:
    """Returns the calls and moves, and "solved", "unsolved", "illegal" or "endless"."""
    pegs: dict[str, list[int]] = {"A": list(range(disks, 0, -1)), "B": [], "C": []}
    events: list[str] = []
    depth = 0

    def move(start: str, end: str) -> None:
        events.append(f"{start}-->{end}")
        if pegs[start] and pegs[start][-1] < min(pegs[end], default=99):
            pegs[end].append(pegs[start].pop())
        elif stops_at_illegal:
            raise Stop("illegal")

    names: dict[str, object] = {"move": move, "A": "A", "B": "B", "C": "C"}
    exec(source, names)
    written = names["h"]
    assert callable(written)

    def logged(*arguments: int | str) -> None:
        nonlocal depth
        events.append(f"h({', '.join(map(str, arguments))})")
        depth += 1
        if depth > 60:
            raise Stop("endless")
        written(*arguments)
        depth -= 1

    names["h"] = logged
    try:
        eval(call, names)
    except Stop as stop:
        return events, str(stop)
    return events, "solved" if len(pegs["C"]) == disks else "unsolved"


def is_right(case: Case) -> bool:
    """Tries every way to hand the function its pegs."""
    for pegs in itertools.permutations("ABC"):
        values = dict(zip("abc", pegs))
        calls = {n: f"h({', '.join(values.get(name, str(n)) for name in case['order'])})" for n in range(1, 6)}
        if all(run(case["source"], call, n, True)[1] == "solved" for n, call in calls.items()):
            return True
    return False


def main() -> None:
    results = []
    for case in json.load(sys.stdin):
        events, end = run(case["source"], case["call"] or "0", 3, True)
        is_endless = run(case["source"], case["call"] or "0", 3, False)[1] == "endless"
        results.append({"Events": events, "End": end, "IsEndless": is_endless, "IsRight": is_right(case)})
    json.dump(results, sys.stdout)


main()
