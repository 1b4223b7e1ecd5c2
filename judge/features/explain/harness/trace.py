"""Runs a program that calls lampjudge_note. trace.cpp reads the notes in its output."""
import builtins
import os
import sys


def note(watch: int, *names: str) -> None:
    frame = sys._getframe(1)
    values = (frame.f_locals.get(name, frame.f_globals.get(name)) for name in names)
    shown = (repr(value)[:40] if type(value) in (int, float, bool, str) else "" for value in values)
    sys.stdout.write(f"\1{watch}" + "".join("\2" + text for text in shown) + "\3")


vars(builtins)["lampjudge_note"] = note
with open(os.path.join(os.path.dirname(__file__), "lampjudge_text.py"), "rb") as file:
    exec(compile(file.read(), "program", "exec"), {"__name__": "__main__"})
