"""Read the input from stdin and print the answer on stdout.

Print debug text on stderr. One print of a joined line is far faster than many.
"""

import sys


def solve(numbers: "list[int]") -> None:
    """Your solution goes here."""


solve([int(token) for token in sys.stdin.buffer.read().split()])
