"""Turns src/scenes/*/params.def into a typed JavaScript table.

Usage: python3 -m tools.params OUT.js
"""

import ast
import json
import re
import sys
from pathlib import Path
from typing import Any

from tools.glsl import strip_comments

SCENES = Path(__file__).resolve().parent.parent / "src/scenes"
ORDER = ["occluder", "cloak", "interior", "queues", "outline", "game"]

PREAMBLE = """// Generated from src/scenes by tools/params.py.
/**
 * @typedef {{id: string, kind: "number", default: number, min: number, max: number, step: number}
 *   | {id: string, kind: "switch", default: boolean}
 *   | {id: string, kind: "choice", default: string, choices: string[]}
 *   | {id: string, kind: "color", default: string}} Param
 */
/** @type {Record<string, Param[]>} */
export const SCENES = """


def parse_row(kind: str, arguments: str) -> dict[str, Any]:
    name, _field, rest = arguments.split(",", 2)
    rest = re.sub(r"\b(true|false)(?=\s*$)", lambda word: word[0].title(), rest)
    default, *more = ast.literal_eval(f"({rest},)")
    row = {"id": json.loads(name), "kind": kind.lower()}
    if kind == "NUMBER":
        low, high, step = more
        if not low <= default <= high:
            raise ValueError("the default is out of range")
        return {**row, "default": default, "min": low, "max": high, "step": step}
    if kind == "CHOICE":
        choices = more[0].split()
        return {**row, "default": choices[default], "choices": choices}
    if kind == "SWITCH":
        return {**row, "default": bool(default)}
    if kind == "COLOR":
        return {**row, "default": f"#{default:06x}"}
    raise ValueError("expected NUMBER, SWITCH, CHOICE or COLOR")


def parse(path: Path) -> list[dict[str, Any]]:
    rows = []
    for row in re.finditer(r"(\w+)\((.*?)\)", strip_comments(path.read_text("utf-8")), re.DOTALL):
        try:
            rows.append(parse_row(row[1], row[2]))
        except (ValueError, SyntaxError, IndexError) as error:
            sys.exit(f"{path}: cannot read {row[0]}: {error}")
    return rows


def scenes() -> dict[str, list[dict[str, Any]]]:
    found = {path.parent.name: parse(path) for path in sorted(SCENES.glob("*/params.def"))}
    return {name: found[name] for name in [*ORDER, *found] if name in found}


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(f"{PREAMBLE}{json.dumps(scenes(), indent=2)};\n", encoding="utf-8")
