"""Runs a Python program many times, each in a fork of one started interpreter.

warm_runner.hpp describes the arguments and the protocol.
"""
import atexit
import gc
import os
import sys
from types import CodeType, ModuleType

# Importing these costs more than a small case, and leaves no state that forks would share:
# `random` seeds itself again in each.
PRELOADED = """array bisect collections copy dataclasses datetime decimal enum fractions functools
heapq itertools math operator queue random re signal statistics string threading
typing""".split()
READY, SUCCEEDED, FAILED = b"\x01", b"\x02", b"\x03"


def names_in(code: CodeType) -> "set[str]":
    inner = (names_in(part) for part in code.co_consts if isinstance(part, CodeType))
    return set(code.co_names).union(*inner)


def run(code: CodeType, main: ModuleType) -> bool:
    """Does what the interpreter does from a script's start to its exit, without tearing it down."""
    try:
        exec(code, vars(main))
    except SystemExit as end:
        if end.code not in (None, 0):
            return False
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.__stdout__):
        if stream is not None and not getattr(stream, "closed", False):
            stream.flush()
    # A file that the program left open is flushed as it is freed.
    vars(main).clear()
    gc.collect()
    return True


def serve(folder: str, source: str) -> None:
    control = os.dup(2)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    os.chdir(folder)
    path = os.path.join(folder, source)
    with open(path, "rb") as file:
        code = compile(file.read(), path, "exec", dont_inherit=True)
    before = set(sys.modules)
    for name in names_in(code).intersection(PRELOADED):
        __import__(name)
    own_modules = {os.path.splitext(name)[0] for name in os.listdir(folder)}
    if own_modules.intersection(set(sys.modules) - before):
        return  # A fresh run would import the program's own file of that name.
    sys.path[0] = os.path.dirname(path)
    main = sys.modules["__main__"] = ModuleType("__main__")
    main.__file__ = path
    vars(main)["__builtins__"] = sys.modules["builtins"]
    # Or each fork's collector would copy every page. PyPy has no such call.
    getattr(gc, "freeze", gc.collect)()

    os.write(control, READY)
    while request := os.read(control, 1 << 16):
        child = os.fork()
        if child == 0:
            succeeded = False
            try:
                os.close(control)
                sys.argv[:] = [path, *os.fsdecode(request).split("\0")[1:]]
                succeeded = run(code, main)
            finally:
                os._exit(0 if succeeded else 1)
        os.write(control, SUCCEEDED if os.waitpid(child, 0)[1] == 0 else FAILED)


serve(sys.argv[1], sys.argv[2])
