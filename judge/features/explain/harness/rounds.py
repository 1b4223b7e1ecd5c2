"""Counts a program's loops and calls, stops it, and reports as busy_loop.cpp reads it."""
import ast
import builtins
import os
import signal
from types import FrameType

HALF_TIME = int("HALF_TIME_MS") / 1000
rounds = [0] * 32770
reports = 0


def report(_: int, frame: "FrameType | None") -> None:
    global reports
    for line, count in enumerate(rounds):
        if count > 0:
            os.write(2, f"\nlampjudge-rounds {reports} {line} {count}\n".encode())
    while frame is not None and frame.f_code.co_filename != "program":
        frame = frame.f_back
    if frame is not None:
        os.write(2, f"\nlampjudge-place {reports} {frame.f_lineno} 1\n".encode())
    reports += 1
    if reports == 2:
        os._exit(0)


def is_counted(node: ast.AST) -> bool:
    if not isinstance(node, ast.FunctionDef):
        return isinstance(node, (ast.For, ast.While))
    return any(isinstance(part, ast.Name) and part.id == node.name for part in ast.walk(node))


with open(os.path.join(os.path.dirname(__file__), "lampjudge_text.py"), "rb") as file:
    tree = ast.parse(file.read())
for node in list(ast.walk(tree)):
    if isinstance(node, (ast.For, ast.While, ast.FunctionDef)) and is_counted(node):
        count = ast.parse(f"lampjudge_rounds[{node.lineno}] += 1").body[0]
        node.body.insert(0, ast.increment_lineno(count, node.lineno - 1))
vars(builtins)["lampjudge_rounds"] = rounds
signal.signal(signal.SIGPROF, report)
signal.setitimer(signal.ITIMER_PROF, HALF_TIME, HALF_TIME)
exec(compile(tree, "program", "exec"), {"__name__": "__main__"})
