"""Turns shaders/programs and shaders/paint into C strings.

Usage: python3 -m tools.embed_shaders FOLDER/{shaders.h,shaders.c,shaders.min.c}
"""

import json
import sys
from pathlib import Path

from tools import glsl, glsl_rename

BANNER = "// Generated from shaders/ by tools/embed_shaders.py.\n"


def programs() -> dict[str, Path]:
    """Maps each C name to its shader file."""
    return {
        prefix + path.stem.replace("-", "_"): path
        for folder, prefix in (("programs", "glsl_"), ("paint", "glsl_paint_"))
        for path in sorted((glsl.SHADERS / folder).glob("*.glsl"))
    }


def header() -> str:
    names = "".join(f"extern const char {name}[];\n" for name in programs())
    each = " ".join(
        f"X({path.stem})" for path in programs().values() if path.parent.name != "paint"
    )
    listing = f"#define GLSL_PROGRAMS(X) {each}\n"
    return f"{BANNER}#ifndef TUSI_SHADERS_H\n#define TUSI_SHADERS_H\n{names}{listing}#endif\n"


def texts(small: bool) -> list[str]:
    """Each of programs(), joined with what it includes."""
    joined = ["".join(f"{line}\n" for _, line in glsl.expand(path)) for path in programs().values()]
    return glsl_rename.shorten([glsl.minify(text) for text in joined]) if small else joined


def source(small: bool) -> str:
    parts = [BANNER, '#include "shaders.h"\n']
    for name, text in zip(programs(), texts(small)):
        literal = "".join(f"\n    {json.dumps(line)}" for line in text.splitlines(keepends=True))
        parts.append(f'const char {name}[] = ""{literal};\n')
    return "".join(parts)


def main() -> None:
    out = Path(sys.argv[1])
    try:
        text = header() if out.suffix == ".h" else source(small=".min" in out.suffixes)
    except glsl.ShaderError as error:
        sys.exit(str(error))
    out.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
