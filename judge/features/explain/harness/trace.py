"""Runs a program that puts notes in its output. trace.hpp gives their form."""
import builtins
import io
import os
import reprlib
import sys
from collections.abc import Iterable, Iterator

MOST_NOTES = 1000
counts = [0] * 32768
brief = reprlib.Repr()
brief.maxlist = brief.maxtuple = brief.maxset = brief.maxdeque = brief.maxdict = 12
brief.maxstring = brief.maxlong = brief.maxother = 44


def note(watch: int, text: str = "") -> None:
    if counts[watch] < MOST_NOTES:
        counts[watch] += 1
        sys.stdout.write(f"\1{watch}\2{text}\3")
        if counts[watch] == MOST_NOTES:
            sys.stdout.flush()  # The program may never end.


def value(watch: int, seen: object) -> object:
    if counts[watch] < MOST_NOTES:
        is_huge = isinstance(seen, int) and seen.bit_length() > 4000
        try:
            text = "" if is_huge else brief.repr(dict(seen) if isinstance(seen, dict) else seen)
        except ValueError:  # It holds a huge number.
            text = ""
        note(watch, "" if text.startswith("<") else text)
    return seen


def each(condition: int, variable: int, items: Iterable[object]) -> Iterator[object]:
    for item in items:
        note(condition, "True")
        yield value(variable, item)
    note(condition, "False")


if isinstance(sys.stdout, io.TextIOWrapper):
    sys.stdout.reconfigure(write_through=True)  # Or what goes to its buffer would overtake notes.
vars(builtins).update(lampjudge_note=note, lampjudge_value=value, lampjudge_each=each)
with open(os.path.join(os.path.dirname(__file__), "lampjudge_text.py"), "rb") as file:
    code = compile(file.read(), "program", "exec")
try:
    exec(code, {"__name__": "__main__"})
finally:
    try:
        note(0, " ".join(sys.stdin.read(200).split()))
    except (OSError, ValueError):
        pass  # The program has closed it.
