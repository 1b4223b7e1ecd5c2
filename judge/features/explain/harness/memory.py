"""Runs a program so that running out of memory gives a traceback."""
import os
import resource

with open(os.path.join(os.path.dirname(__file__), "lampjudge_text.py"), "rb") as file:
    code = compile(file.read(), __file__, "exec")
resource.setrlimit(resource.RLIMIT_AS, (int("MEMORY_LIMIT"),) * 2)
exec(code, {"__name__": "__main__"})
