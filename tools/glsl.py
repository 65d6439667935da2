"""Reads shader files: resolves their includes, and shrinks them for download."""

import re
from pathlib import Path

SHADERS = Path(__file__).resolve().parent.parent / "shaders"

_COMMENT = re.compile(r"//[^\n]*|/\*.*?\*/", re.DOTALL)
_DIRECTIVE = re.compile(r'\s*#\s*(\w+)\s*(?:"([^"]+)")?')


class ShaderError(Exception):
    """A shader file that cannot be joined."""


def strip_comments(text: str) -> str:
    """Removes comments and keeps every line where it was."""
    return _COMMENT.sub(lambda match: "\n" * match[0].count("\n") or " ", text)


def constants(root: Path, header: str, origin: str) -> list[str]:
    """The numbers that a header under src/ defines, as GLSL, so that C and GLSL share one value."""
    file = root.parent / "src" / header
    if not file.is_file():
        raise ShaderError(f'{origin}: cannot find "{header}" under src/')
    numbers = re.findall(r"^#define (\w+) +([\d.]+)F?(?=\s)", file.read_text("utf-8"), re.MULTILINE)
    return [f"#define {name} {value}" for name, value in numbers]


def expand(path: Path, root: Path = SHADERS) -> list[tuple[str, str]]:
    """Returns each line of the joined shader with its origin, as (`file:line`, text).

    An include is skipped if the same file is sure to be there already, so that two files may both
    include a third, and each branch of an #if may have its own copy. `#constants "x.h"` stands for
    the numbers that a C header defines.
    """
    lines: list[tuple[str, str]] = []
    branch: list[int] = []
    included: list[tuple[Path, list[int]]] = []

    def read(file: Path) -> None:
        included.append((file, list(branch)))
        text = strip_comments(file.read_text(encoding="utf-8"))
        for number, line in enumerate(text.splitlines(), 1):
            origin = f"{file.relative_to(root.parent)}:{number}"
            match = _DIRECTIVE.match(line)
            word = match[1] if match else ""
            if match and word == "include":
                include(match[2] or "", file, origin)
                continue
            if match and word == "constants":
                defines = constants(root, match[2] or "", origin)
                lines.extend((origin, define) for define in defines)
                continue
            if word in ("else", "elif", "endif"):
                if not branch:
                    raise ShaderError(f"{origin}: #{word} without #if")
                branch.pop()
            if word in ("if", "ifdef", "ifndef", "else", "elif"):
                branch.append(len(lines))
            lines.append((origin, line.rstrip()))

    def include(name: str, parent: Path, origin: str) -> None:
        found = [folder / name for folder in (root, parent.parent) if (folder / name).is_file()]
        if not found:
            raise ShaderError(f'{origin}: cannot find "{name}" under {root.name}/')
        file = found[0].resolve()
        if not any(file == seen and branch[: len(where)] == where for seen, where in included):
            read(file)

    read(path.resolve())
    return lines


def _tighten(code: str) -> str:
    code = re.sub(r"\s+", " ", code).strip()
    code = re.sub(r"(?<![\w.])0\.(?=\d*[1-9])", ".", code)
    code = re.sub(r"(?<![\w.])(\d*\.\d*?)0+(?![\w.])", r"\1", code)
    # A space stays between two words, and between two signs, which would read as ++ or --.
    return re.sub(r"(\w \b|\+ (?=\+)|- (?=-))| ", lambda match: match[1] or "", code)


def minify(text: str) -> str:
    """Drops the spaces, line breaks and zeros that the compiler does not need."""
    out: list[str] = []
    code: list[str] = []
    for line in text.replace("\\\n", " ").splitlines():
        if line.lstrip().startswith("#"):
            out += [_tighten(" ".join(code)), " ".join(line.split())]
            code = []
        else:
            code.append(line)
    out.append(_tighten(" ".join(code)))
    return "".join(line + "\n" for line in out if line)
