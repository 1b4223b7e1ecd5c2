"""What a problem's generator.py, validator.py and checker.py import.

It mirrors the headers beside it, which describe the requests and how to run each program by hand.
"""
import contextlib
import io
import os
import re
import struct
import sys
import traceback
import unicodedata
from typing import BinaryIO, Callable, List, NamedTuple, NoReturn, Optional, Tuple

Frame = List[bytes]
_ACCEPTED, _REJECTED = 42, 43
_PLACEHOLDER = re.compile(r"\{[a-z_]+\}")


class tr(str):
    """A reason that may be translated. The values fill its {placeholders} in their order."""

    def __new__(cls, text: str, *values: object, zh: str = "") -> "tr":
        names = dict(zip(dict.fromkeys(_PLACEHOLDER.findall(text)), values))
        return super().__new__(cls, _PLACEHOLDER.sub(lambda m: str(names.get(m[0], m[0])), text))

    def __init__(self, text: str, *values: object, zh: str = "") -> None:
        self.text, self.values, self.zh = text, values, zh


def _packed_reason(reason: object) -> bytes:
    """As message.hpp packs one."""
    if not isinstance(reason, tr):
        text = str(reason).encode()
        return b"- 0 0 %d 0\n%s" % (len(text), text)
    text, zh = reason.text.encode(), reason.zh.encode()
    head = b"- 1 %d %d %d\n" % (len(reason.values), len(text), len(zh))
    return head + text + zh + b"".join(map(_packed_reason, reason.values))


def _rejection(error: Exception) -> Frame:
    reason = error.args[0] if len(error.args) == 1 else str(error)
    return [b"rejected", str(error).encode(), _packed_reason(reason)]


class WrongAnswer(Exception):
    """The output is wrong, for this reason."""


class BadAnswer(Exception):
    """The stored answer is at fault: for example, the output beats it."""


class ReadError(Exception):
    def __init__(self, reader: "Reader", reason: str) -> None:
        super().__init__(reason)
        self.reader = reader


class Reader:
    """Reads a text word by word. Every `name` is what a message calls the value."""

    def __init__(self, data: bytes, typed: bool = False) -> None:
        self._typed = typed
        self._text = data.decode("utf-8-sig" if typed else "utf-8", "replace")
        self._start = self._end = 0
        self._lines: List[List[str]] = [[]]
        self.ranges: Optional[List[str]] = None

    def _next(self, is_number: bool) -> str:
        pattern = _TYPED_NUMBER if self._typed and is_number else _WORD
        match = pattern.search(self._text, self._end)
        if not match:
            return ""
        self._start, self._end = match.span()
        token = match[0]
        if self._typed and is_number:
            token = unicodedata.normalize("NFKC", token).replace("\N{MINUS SIGN}", "-")
        self._lines[-1].append(token)
        return token

    def _number(self, name: str, form: str, rule: str) -> str:
        token = self._next(True) or self.fail(tr("{name} is missing", name))
        if len(token) > 4000 or not re.fullmatch(form, token):
            self._fail_found(tr(rule, name), token)
        return token

    def _require_range(self, name: str, value: float, low: float, high: float) -> None:
        if not low <= value <= high:
            self._fail_found(tr("{name} must be from {low} to {high}", name, low, high), str(value))

    def integer(self, name: str, low: int, high: int) -> int:
        value = int(self._number(name, "0|-?[1-9][0-9]*", "{name} must be a whole number"))
        self._require_range(name, value, low, high)
        if self.ranges is not None:
            self.ranges.append(f"{low} {high} {value} {name}\n")
        return value

    def real(self, name: str, low: float, high: float) -> float:
        form = r"-?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?"
        value = float(self._number(name, form, "{name} must be a number"))
        if re.match(",[0-9]", self._text[self._end:self._end + 2]) and value.is_integer():
            rule = "{name} must be a number with a decimal point, or a space after its comma"
            self.fail(tr(rule, name))
        self._require_range(name, value, low, high)
        return value

    def word(self, name: str) -> str:
        while self._end > 0 and self._text.startswith(",", self._end):
            self._end += 1
        return self._next(False) or self.fail(tr("{name} is missing", name))

    def line(self, name: str) -> str:
        """From the next word to the end of its line."""
        self.word(name)
        end = self._text.find("\n", self._start)
        text = self._lines[-1][-1] = self._text[self._start:end if end >= 0 else None].rstrip()
        self._end = self._start + len(text)
        return text

    def take(self, expected: str) -> bool:
        """Reads the next word only if it is the one expected."""
        before = self._end
        token = self._next(True)
        if token and token != expected:
            self._end = before
            self._lines[-1].pop()
        return token == expected

    def end_line(self) -> None:
        self._lines.append([])

    def fail(self, rule: str) -> NoReturn:
        line = self._text.count("\n", 0, self._start) + 1
        column = self._start - self._text.rfind("\n", 0, self._start)
        raise ReadError(self, tr("line {line}, column {column}: {reason}", line, column, rule))

    def _fail_found(self, rule: str, token: str) -> NoReturn:
        self.fail(tr('{reason}, but found "{found}"', rule, token[:24]))

    def finish(self) -> bytes:
        """Requires the text to end here, and gives all that was read in its canonical form."""
        if token := self._next(True):
            self._fail_found(tr("nothing more is expected"), token)
        lines = self._lines if self._lines[-1] else self._lines[:-1]
        return "".join(" ".join(words) + "\n" for words in lines).encode()


_WORD = re.compile(r"[^ \t-\r]+")
_TYPED_NUMBER = re.compile(r"[^\s,\N{FULLWIDTH COMMA}]+")


class Random:
    """The same draws as the C++ generators get, which the judge can replay smaller."""

    def __init__(self, seed: int, replay: Optional[List[int]] = None) -> None:
        self._state = seed
        self._replay = replay
        self.draws: List[int] = []

    def _next(self) -> int:
        mask = 2**64 - 1
        mixed = self._state = (self._state + 0x9E3779B97F4A7C15) & mask
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 & mask
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB & mask
        return mixed ^ mixed >> 31

    def _draw(self, most: int, fresh: int) -> int:
        index = len(self.draws)
        if self._replay is not None:
            fresh = min(self._replay[index], most) if index < len(self._replay) else 0
        self.draws.append(fresh)
        return fresh

    def between(self, low: int, high: int) -> int:
        """A number from `low` to `high`, both included. It shrinks towards `low`."""
        if not 0 <= high - low < 2**64:
            raise ValueError("Random.between needs a range of 1 to 2**64 numbers")
        return low + self._draw(high - low, self._next() % (high - low + 1))

    def chance(self, percent: int) -> bool:
        """True with that probability. It shrinks towards False."""
        return self._draw(1, int(self._next() % 100 < percent)) == 1


class Recipe(NamedTuple):
    size: int
    arguments: List[str]

    def has(self, argument: str) -> bool:
        return argument in self.arguments


def _numbers(data: bytes) -> List[int]:
    return list(struct.unpack(f"{len(data) // 8}Q", data))


def _packed(numbers: List[int]) -> bytes:
    return struct.pack(f"{len(numbers)}Q", *numbers)


def _answer_requests_if_resident(handle: Callable[[Frame], Frame]) -> None:
    if sys.argv[1:] != ["--resident"]:
        return
    requests: BinaryIO = sys.stdin.buffer
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # An author's debug printing must not corrupt a frame.
    while count := _numbers(requests.read(8)):
        request = [requests.read(length) for length in _numbers(requests.read(8 * count[0]))]
        try:
            reply = handle(request)
        except Exception as error:
            calls = traceback.extract_tb(error.__traceback__)
            own = [call for call in calls if call.filename != calls[0].filename]
            where = f"line {own[-1].lineno}: " if own else ""
            reply = [b"fault", f"{where}{type(error).__name__}: {error}".encode()]
        replies.write(_packed([len(reply), *map(len, reply)]) + b"".join(reply))
        replies.flush()
    sys.exit()


def run_generator(generate: Callable[[Recipe, Random], None]) -> None:
    """`generate` prints an input."""

    def handle(request: Frame) -> Frame:
        mode, randomness, size, *arguments = request
        random = Random(0, _numbers(randomness)) if mode == b"replay" else Random(int(randomness))
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            generate(Recipe(int(size), [word.decode() for word in arguments]), random)
        draws = [] if mode == b"seed" else random.draws
        return [b"ok", printed.getvalue().encode(), _packed(draws)]

    _answer_requests_if_resident(handle)
    if len(sys.argv) < 3:
        sys.exit("usage: generator.py SEED SIZE [ARGUMENT...]")
    sys.stdout.buffer.write(handle([b"seed", *map(os.fsencode, sys.argv[1:])])[1])


def run_validator(validate: Callable[[Reader], Tuple[str, int]]) -> None:
    """`validate` reads an input, and returns its group and its size."""

    def handle(request: Frame) -> Frame:
        reader = Reader(request[0], typed=True)
        reader.ranges = [] if len(request) > 1 else None
        try:
            group, size = validate(reader)
            fields = [group, str(size), "".join(reader.ranges or [])]
            return [b"ok", reader.finish(), *map(str.encode, fields)]
        except ReadError as error:
            return _rejection(error)

    _answer_requests_if_resident(handle)
    text = sys.stdin.buffer.read()
    status, reply, *_ = handle([text])
    if (status, reply) == (b"ok", text):
        sys.exit(_ACCEPTED)
    print("the spacing is not canonical" if status == b"ok" else reply.decode(), file=sys.stderr)
    sys.exit(_REJECTED)


def run_checker(check: Callable[[Reader, Reader, Reader], None]) -> None:
    """`check` gets the input, the output and the answer. It returns, or raises WrongAnswer."""

    def handle(request: Frame) -> Frame:
        typed = request[3] == b"typed"
        own_answer = typed and request[1] == request[2]
        output, answer = Reader(request[1], typed), Reader(request[2], own_answer)
        try:
            check(Reader(request[0]), output, answer)
            printed = output.finish()
            return [b"ok", printed] if typed else [b"ok"]
        except WrongAnswer as wrong:
            return _rejection(wrong)
        except ReadError as error:
            if error.reader is not output and not (own_answer and error.reader is answer):
                raise
            return _rejection(error)

    _answer_requests_if_resident(handle)
    if len(sys.argv) < 4:
        sys.exit("usage: checker.py INPUT ANSWER FEEDBACK < OUTPUT")
    with open(sys.argv[1], "rb") as given, open(sys.argv[2], "rb") as stored:
        reply = handle([given.read(), sys.stdin.buffer.read(), stored.read(), b"printed"])
    if reply[0] != b"ok":
        with open(os.path.join(sys.argv[3], "judgemessage.txt"), "wb") as feedback:
            feedback.write(reply[1] + b"\n")
    sys.exit(_ACCEPTED if reply[0] == b"ok" else _REJECTED)
