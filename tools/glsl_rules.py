"""GLSL that software rasterizers accept and real GPUs get wrong, found in the source text."""

import random
import re
from collections.abc import Iterator
from typing import Optional

_NUMBER = r"(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
_NEVER_NEGATIVE = {"abs", "distance", "exp", "exp2", "fract", "length", "smoothstep", "sqrt"}


def _arguments(text: str, start: int) -> tuple[list[str], int]:
    """Splits the list that opens just before `start`, and returns where it ends."""
    depth, found = 0, [""]
    for at in range(start, len(text)):
        depth += (text[at] in "([") - (text[at] in ")]")
        if depth < 0:
            return [argument.strip() for argument in found], at + 1
        if text[at] == "," and not depth:
            found.append("")
        else:
            found[-1] += text[at]
    return [], len(text)


def _calls(text: str, name: str, count: int) -> Iterator[tuple[int, list[str]]]:
    for call in re.finditer(rf"\b{name}\s*\(", text):
        arguments, _ = _arguments(text, call.end())
        if len(arguments) == count:
            yield call.start(), arguments


def _never_negative(expression: str) -> bool:
    if re.fullmatch(_NUMBER, expression):
        return True
    call = re.match(r"(\w*)\s*\(", expression)
    if not call:
        return False
    arguments, end = _arguments(expression, call.end())
    if not re.fullmatch(r"(\.\w+)?", expression[end:]):
        return False
    safe = [_never_negative(argument) for argument in arguments]
    if call[1] == "max":
        return any(safe)
    if call[1] == "clamp":
        return any(safe[1:2])
    return call[1] in _NEVER_NEGATIVE or (call[1] in ("", "vec2", "vec3", "vec4") and all(safe))


def _value(expression: str, constants: dict[str, str], trial: int) -> Optional[float]:
    """Evaluates plain arithmetic. Each unknown is a positive number, the same within a trial."""

    def number(match: re.Match[str]) -> str:
        guess = 10 ** random.Random(f"{match[0]} {trial}").uniform(-4, 4)
        return f"({match[1] or constants.get(match[0], guess)})"

    plain = re.sub(rf"({_NUMBER})|[A-Za-z_][\w.\[\]]*", number, re.sub(r"vec\d", "", expression))
    if not re.fullmatch(r"[-+*/().\de\s]+", plain) or re.search(r"\)\s*\(", plain):
        return None
    try:
        return float(eval(" ".join(plain.split())))  # Only digits and operators get here.
    except (ArithmeticError, SyntaxError):
        return None


def constant(expression: str, constants: dict[str, str]) -> Optional[float]:
    """The value of plain arithmetic, unless it depends on something unknown."""
    signed = re.sub(r"(?<=\d)u\b", "", expression)
    value = _value(signed, constants, 0)
    return value if value == _value(signed, constants, 1) else None


def _reversed(low: str, high: str, constants: dict[str, str]) -> bool:
    trials = ((_value(low, constants, n), _value(high, constants, n)) for n in range(100))
    return all(a is not None and b is not None and a >= b for a, b in trials)


def problems(text: str) -> Iterator[tuple[int, str]]:
    """Yields (line, message) for source that has no comments."""

    def line(at: int) -> int:
        return text.count("\n", 0, at) + 1

    for word in re.finditer(r"\blowp\b", text):
        yield line(word.start()), "use mediump or highp: no test runs with as few bits as lowp"
    for at, (base, _) in _calls(text, "pow", 2):
        if not _never_negative(base):
            yield line(at), "pow is undefined for a negative base: wrap it in max(x, 0.0) or abs"
    named = rf"(?:const float (\w+) =|#define (\w+)) (-?{_NUMBER})\s*(?:;|$)"
    constants = {a or b: value for a, b, value in re.findall(named, text, re.MULTILINE)}
    for at, (low, high, _) in _calls(text, "smoothstep", 3):
        if _reversed(low, high, constants):
            yield line(at), "smoothstep is undefined for reversed edges: use 1.0 - smoothstep"
