"""The C libraries: where each comes from, and the checksum of the files that the build uses."""

import hashlib
import re
import shutil
import tarfile
from dataclasses import dataclass
from pathlib import Path

from tools.setup.common import TOOLS, SetupError, download, locked, run, say

DOWNLOADS = TOOLS / "downloads"


@dataclass(frozen=True)
class Source:
    """A library. Its own release and Debian's repacked one hold the same `checked` files."""

    url: str
    debian: str  # The source package in Debian 13.
    unpacked: str  # Which paths to unpack. The pattern's group is the name that a file gets.
    checked: str  # Which of those names the checksum covers.
    sha256: str


SOURCES = {
    "cglm-0.9.6": Source(
        url="https://github.com/recp/cglm/archive/refs/tags/v0.9.6.tar.gz",
        debian="cglm",
        unpacked=r"(include/.*|LICENSE)",
        checked=r".*",
        sha256="4679629b0a93a802cc22494e9a2b0a684f6855de1d48c59c15cdfd9acedc2c22",
    ),
    "cgltf-1.14": Source(
        url="https://github.com/zeux/meshoptimizer/archive/refs/tags/v0.22.tar.gz",
        debian="meshoptimizer",
        unpacked=r"extern/(cgltf\.h)",
        checked=r".*",
        sha256="7d1b3dc414725a45a31ad1b5fdad48a39da0b6e7d6c404a6940283db446ebc7c",
    ),
    "sdl-2.32.4": Source(
        url="https://github.com/libsdl-org/SDL/releases/download/release-2.32.4/SDL2-2.32.4.tar.gz",
        debian="libsdl2",
        unpacked=r"(src/.*|include/.*|LICENSE\.txt)",
        # Debian leaves out some files of other platforms, all of them in deeper folders.
        checked=r"(include|src|src/\w+|src/\w+/(emscripten|dummy|generic|unix))/\w+\.[ch]",
        sha256="e92b67bfa64a32bb306972ea22fcc353048a9685e334f764a81b3b5f463ed6f1",
    ),
}


def checksum(folder: Path, pattern: str) -> str:
    """One SHA-256 over the names and contents of the matching files."""
    digest = hashlib.sha256()
    names = (path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())
    for name in sorted(name for name in names if re.fullmatch(pattern, name)):
        digest.update(name.encode() + b"\0" + hashlib.sha256((folder / name).read_bytes()).digest())
    return digest.hexdigest()


def unpack(source: Source, archive: Path, folder: Path) -> None:
    """Unpacks and checks an archive. A bad one is deleted, so that the next run fetches it anew."""
    try:
        with tarfile.open(archive) as tar:
            for member in tar:
                match = re.fullmatch(source.unpacked, member.name.partition("/")[2])
                if match and member.isfile() and ".." not in Path(match[1]).parts:
                    file = tar.extractfile(member)
                    target = folder / match[1]
                    target.parent.mkdir(parents=True, exist_ok=True)
                    target.write_bytes(file.read() if file else b"")
        found = checksum(folder, source.checked)
        problem = found != source.sha256 and f"its checksum is {found}, not {source.sha256}"
    except (tarfile.TarError, EOFError) as error:
        problem = f"it is damaged ({error})"
    if problem:
        archive.unlink()
        shutil.rmtree(folder, ignore_errors=True)
        raise SetupError(f"refusing {archive.name}: {problem}")


def from_upstream(source: Source) -> Path:
    return download(source.url, DOWNLOADS / f"{source.debian}-{source.url.rpartition('/')[2]}")


def from_debian(source: Source) -> Path:
    """Asks the machine's own Debian mirror, with private lists: no root, and no change to apt."""
    query = ["apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian"]
    mirrors = run(query, quiet=True).split() if shutil.which("apt-get") else []
    if not mirrors:
        raise SetupError("this machine has no Debian mirror to fall back on")
    state = DOWNLOADS / "apt"
    apt = [
        "apt-get",
        f"-oDir::Etc::SourceList={state}/sources.list",
        "-oDir::Etc::SourceParts=-",
        f"-oDir::State::Lists={state}/lists",
        f"-oDir::Cache={state}/cache",
    ]
    with locked("apt"):
        for folder in ("lists/partial", "cache/archives/partial"):
            (state / folder).mkdir(parents=True, exist_ok=True)
        (state / "sources.list").write_text(f"deb-src {mirrors[0]} trixie main\n")
        run([*apt, "update"], quiet=True)
        run([*apt, "source", "--download-only", "--tar-only", source.debian], state, quiet=True)
    return max(state.glob(f"{source.debian}_*.orig.tar.*z"), key=lambda path: path.stat().st_mtime)


def fetch(name: str, folder: Path) -> None:
    fetch_source(name, SOURCES[name], folder)


def fetch_source(name: str, source: Source, folder: Path) -> None:
    """Fills `folder` from the first place that has the pinned files."""
    problems = []
    for place, get in (("its release", from_upstream), ("Debian's sources", from_debian)):
        say(f"getting {name} from {place}")
        try:
            unpack(source, get(source), folder)
            return
        except SetupError as error:
            problems.append(str(error))
    raise SetupError("\n  ".join([f"cannot get {name}:", *problems]))
