"""Runs one of several programs. variants.hpp tells how it is chosen."""
import os
import signal

choice, time = map(int, os.read(0, 10).split())
with open(os.path.join(os.path.dirname(__file__), "lampjudge_texts.py"), "rb") as file:
    text = file.read().split(b"\n# The next variant\n")[choice]
code = compile(text, "variant", "exec")
signal.setitimer(signal.ITIMER_PROF, time / 1000)
exec(code, {"__name__": "__main__"})
