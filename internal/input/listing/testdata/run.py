"""Runs each file of a JSON list on standard input, and prints what it did as JSON.

Each file defines the function h, which prints its moves, and its last line calls h.
"""

import itertools
import json
import re
import sys
from typing import TypedDict


class File(TypedDict):
    source: str
    call: str  # This call is run in place of the last line, if it is not empty.
    fixed: str  # This is the source with a suggested line in it, or empty.
    order: list[str]  # These are the parameters.


class Result(TypedDict):
    events: list[str]
    output: str
    isEndless: bool
    isRight: bool
    isFixed: bool


class Endless(Exception):
    """Ends a run whose calls go too deep."""


def run(source: str, call: str) -> tuple[list[str], list[str], bool]:
    """Returns the calls and moves, the lines that were printed, and whether the calls never stop."""
    events: list[str] = []
    lines: list[str] = []
    depth = 0

    def show(*values: int | str) -> None:
        line = " ".join(map(str, values))
        lines.append(line)
        events.append("-->".join(re.findall(r"\b[ABC]\b", line)))

    definition, last_line = source.rstrip().rsplit("\n", 1)
    names: dict[str, object] = {"print": show, "A": "A", "B": "B", "C": "C"}
    exec(definition, names)
    written = names["h"]
    assert callable(written)

    def logged(*arguments: int | str) -> None:
        nonlocal depth
        events.append(f"h({', '.join(map(str, arguments))})")
        depth += 1
        if depth > 60:
            raise Endless
        written(*arguments)
        depth -= 1

    names["h"] = logged
    try:
        eval(call or last_line, names)
    except Endless:
        return events, lines, True
    return events, lines, False


def solves(lines: list[str], disks: int) -> bool:
    """Plays printed moves. A move that names a disk must move that disk."""
    pegs: dict[str, list[int]] = {"A": list(range(disks, 0, -1)), "B": [], "C": []}
    for line in lines:
        start, end = re.findall(r"\b[ABC]\b", line)
        if not pegs[start] or pegs[start][-1] >= min(pegs[end], default=99):
            return False
        if re.findall(r"-?\d+", line) not in ([], [str(pegs[start][-1])]):
            return False
        pegs[end].append(pegs[start].pop())
    return len(pegs["C"]) == disks


def is_right(source: str, order: list[str]) -> bool:
    """Tries every way to hand the function its pegs."""

    def is_right_for(disks: int, values: dict[str, str]) -> bool:
        arguments = ", ".join(values.get(name, str(disks)) for name in order)
        _, lines, is_endless = run(source, f"h({arguments})")
        return not is_endless and solves(lines, disks)

    ways = [dict(zip("abc", pegs)) for pegs in itertools.permutations("ABC")]
    return any(all(is_right_for(disks, values) for disks in range(1, 6)) for values in ways)


def judge(file: File) -> Result:
    events, lines, is_endless = run(file["source"], file["call"])
    return {
        "events": events,
        "output": "\n".join(lines),
        "isEndless": is_endless,
        "isRight": is_right(file["source"], file["order"]),
        "isFixed": file["fixed"] != "" and is_right(file["fixed"], file["order"]),
    }


json.dump([judge(file) for file in json.load(sys.stdin)], sys.stdout)
