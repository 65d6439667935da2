"""Valid GLSL that some drivers get wrong, found in what a program's fragment shader really runs.

Functions that main() never reaches are not judged: browsers drop them before the driver looks.
"""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass

from tools import glsl_compile, glsl_rules

# Direct3D unrolls a loop whose bounds it knows, and may take seconds over a long one.
MOST_UNROLLED_ROUNDS = 32

RULES = {
    r"\bstruct\b": "Adreno 6xx keeps a struct's members in 16 bits: use plain variables",
    r"\w\s*\[[^\[\]]*\]\s*\(": "Mali refuses an array constructor: use a vector, a matrix or bits",
    r"\b(?:inout|out)\b[^,;()]*\[[^;(){}]*[,)]": "Direct3D fails on an inout or out array",
}
FLAT = "Metal and Direct3D emulate a flat varying at each draw: let it be interpolated"
_COUNTED_LOOP = re.compile(
    r"\bfor\s*\(\s*(?:\w+\s+)+(\w+)\s*=([^;]+);\s*\1\s*([<>]=?|!=)([^;]+);"
    r"\s*(?:\1\s*(?:\+\+|--|[-+]=([^)]+))|(?:\+\+|--)\s*\1)\s*\)"
)


@dataclass(frozen=True)
class Declaration:
    """A function or a statement, outside any function."""

    line: int
    text: str

    @property
    def is_function(self) -> bool:
        return self.text.endswith("}")

    def line_at(self, offset: int) -> int:
        return self.line + self.text.count("\n", 0, offset)

    @property
    def names(self) -> set[str]:
        """Of the struct or the initialized variables that it declares."""
        found = re.findall(r"struct\s+(\w+)|(\w+)\s*(?:\[[^\]]*\])?\s*=", self.text)
        return {struct or variable for struct, variable in found}


def _statement_end(text: str, start: int) -> int:
    """Where the statement that begins at `start` ends: at its semicolon, or its block's brace."""
    depth = 0
    for at in range(start, len(text)):
        depth += (text[at] in "({") - (text[at] in ")}")
        head = text[start:at].partition("{")[0] if text[at] == "}" else ""
        # A struct or a uniform block goes on to its semicolon.
        if not depth and (text[at] == ";" or (text[at] == "}" and not re.search(r"\w\s*$", head))):
            return at + 1
    return len(text)


def _declarations(text: str) -> Iterator[Declaration]:
    start = 0
    while start < len(text):
        end = _statement_end(text, start)
        yield Declaration(text.count("\n", 0, start) + 1, text[start:end])
        start = end


def _reached(declarations: list[Declaration], report: str) -> list[Declaration]:
    """The functions that the linker kept, and the structs and constants that those name."""
    kept = glsl_compile.fragment_functions(report)
    reached = [
        it
        for it in declarations
        if it.is_function
        and any(
            it.line <= line <= it.line_at(len(it.text)) and name in it.text.partition("(")[0]
            for line, name in kept
        )
    ]
    reached += [it for it in declarations if re.match(r"\s*(layout.*?)?uniform\b", it.text)]
    for user in reached:  # It grows meanwhile.
        words = set(re.findall(r"\w+", user.text))
        reached += [
            it
            for it in declarations
            if not it.is_function and it.names & words and it not in reached
        ]
    return reached


def _rounds(loop: re.Match[str], constants: dict[str, str]) -> int:
    """1 unless the compiler can tell."""
    first, last, step = (glsl_rules.constant(loop[i] or "1", constants) for i in (2, 4, 5))
    if first is None or last is None or not step:
        return 1
    return math.ceil(abs(last - first) / abs(step)) + (loop[3] in ("<=", ">="))


def _long_loops(text: str, constants: dict[str, str]) -> Iterator[tuple[int, int]]:
    """Yields (offset, rounds), where a loop's rounds count those of the loops around it."""
    loops = [(it, _statement_end(text, it.end())) for it in _COUNTED_LOOP.finditer(text)]
    for loop, _ in loops:
        around = [outer for outer, end in loops if outer.start() <= loop.start() < end]
        rounds = math.prod(_rounds(outer, constants) for outer in around)
        if rounds > MOST_UNROLLED_ROUNDS:
            yield loop.start(), rounds


def problems(text: str, defines: list[str], report: str) -> Iterator[tuple[int, str]]:
    """Yields (line, message) for a program in one variant, given glsl_compile.link()'s report."""
    fragment = glsl_compile.preprocess(text, "frag", defines)
    for flat in re.finditer(r"\bflat\b", fragment):
        yield fragment.count("\n", 0, flat.start()) + 1, FLAT
    constants = dict(re.findall(r"\bconst\b[\w\s]*?(\w+)\s*=\s*(-?\s*[\d.]+)u?\s*;", fragment))
    for it in _reached(list(_declarations(fragment)), report):
        for pattern, message in RULES.items():
            for match in re.finditer(pattern, it.text):
                yield it.line_at(match.start()), message
        for offset, rounds in _long_loops(it.text, constants):
            advice = "take the bound from a uniform"
            yield it.line_at(offset), f"Direct3D would unroll these {rounds} rounds: {advice}"
