"""Compiles a program with glslangValidator, and measures it against WebGL2's minimum limits."""

import re
import subprocess
import tempfile
from collections import Counter
from pathlib import Path

_TYPES = "float int sampler2D sampler3D samplerCube sampler2DArray sampler2DShadow"
_TYPES += " sampler2DArrayShadow samplerCubeShadow usampler2D"
_PRECISION = "".join(f"precision highp {name};" for name in _TYPES.split())
STAGES = {"vert": "VERTEX", "frag": "FRAGMENT"}

LIMITS = {
    "vertex uniform vectors": 256,
    "fragment uniform vectors": 224,
    "vertex samplers": 16,
    "fragment samplers": 16,
    "vertex uniform blocks": 12,
    "fragment uniform blocks": 12,
    "vertex inputs": 16,
    "fragment inputs": 15,
    "fragment outputs": 4,
    "bytes in a uniform block": 16384,
}


def variants(source: str) -> list[list[str]]:
    """The sets of defines in `// variants: A B=2 | C` comments. An empty set has no defines."""
    rows = re.findall(r"^\s*// variants:(.*)", source, re.MULTILINE)
    return [variant.split() for row in rows for variant in row.split("|")] or [[]]


def stage_source(text: str, stage: str, defines: list[str], version: int = 300) -> str:
    """What the renderer would hand to GL. Lines keep the numbers that they have in `text`."""
    names = [STAGES[stage], *(define.replace("=", " ") for define in defines if define != "-")]
    defined = "".join(f"#define {name}\n" for name in names)
    return f"#version {version} es\n{_PRECISION}\n{defined}#line 1\n{text}\n"


def link(text: str, defines: list[str], stages: tuple[str, ...] = tuple(STAGES)) -> str:
    """Returns the compiler's report: errors, syntax trees and reflection."""
    with tempfile.TemporaryDirectory() as folder:
        for stage in stages:
            Path(folder, f"a.{stage}").write_text(stage_source(text, stage, defines), "utf-8")
        command = ["glslangValidator", "-l", "-i", "-q", *(f"a.{stage}" for stage in stages)]
        return subprocess.run(command, cwd=folder, capture_output=True, text=True).stdout


def preprocess(text: str, stage: str, defines: list[str]) -> str:
    """One stage's code with no directives left. Lines keep the numbers that they have in `text`."""
    command = ["glslangValidator", "-E", "--stdin", "-S", stage]
    source = stage_source(text, stage, defines)
    output = subprocess.run(command, input=source, capture_output=True, text=True).stdout
    return re.sub(r"^ *#.*", "", output.partition("#line 1\n")[2], flags=re.MULTILINE)


def fragment_functions(report: str) -> list[tuple[int, str]]:
    """The functions that the fragment shader's main() reaches, as (line, name)."""
    linked = report.rpartition("Shader version")[2]
    found = re.findall(r"^0:(\d+) +Function Definition: (\w+)", linked, re.MULTILINE)
    return [(int(line), name) for line, name in found]


def errors(report: str) -> list[tuple[int, str]]:
    """As (line, message). A link error has line 0."""
    found = re.findall(r"^(?:ERROR|WARNING): (?:[\w.]+:(\d+): )?(.*)", report, re.MULTILINE)
    noise = r"compilation (terminated|errors)|node is still"
    return [(int(line or 0), text.strip()) for line, text in found if not re.search(noise, text)]


def _vectors(declared: str) -> int:
    """Rows of four floats, with no packing of smaller variables."""
    outer, brace, members = declared.partition("{")
    length = re.search(r"(\d+)-element array", outer)
    columns = re.search(r"(\d)X\d matrix", outer)
    each = sum(map(_vectors, members.split(","))) if brace else int(columns[1] if columns else 1)
    return each * int(length[1] if length else 1)


def usage(report: str) -> Counter[str]:
    """How much of each of LIMITS the program declares."""
    used: Counter[str] = Counter()
    stages = re.findall(r"^Linked (\w+) stage", report, re.MULTILINE)
    for stage, section in zip(
        stages, report.rpartition("\nLinked ")[2].split("Shader version")[1:]
    ):
        objects = section.rpartition("Linker Objects")[2]
        for name, declared in re.findall(r"^0:\? +'([^']+)' (.*)", objects, re.MULTILINE):
            words = set(re.findall(r"\w+", declared.partition("{")[0]))
            if name.startswith("gl_"):
                continue
            if {"uniform", "block"} <= words:
                used[f"{stage} uniform blocks"] += 1
            elif "uniform" in words:
                kind = "samplers" if "sampler" in declared else "uniform vectors"
                used[f"{stage} {kind}"] += _vectors(declared)
            elif words & {"in", "out"}:
                used[f"{stage} {'inputs' if 'in' in words else 'outputs'}"] += _vectors(declared)
    sizes = re.findall(r"type ffffffff, size (\d+)", report)
    used["bytes in a uniform block"] = max(map(int, sizes), default=0)
    return used
