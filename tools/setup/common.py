"""What every install shares: the folder, locking, downloads and commands."""

import contextlib
import fcntl
import http.client
import os
import shutil
import subprocess
import sys
import urllib.error
import urllib.request
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Optional, Union

ROOT = Path(__file__).resolve().parents[2]
TOOLS = Path(os.environ.get("TUSI_TOOLS") or ROOT / ".tools").resolve()


class SetupError(Exception):
    """A failure whose message tells the user the cause."""


def say(message: str) -> None:
    print(f"setup: {message}", file=sys.stderr, flush=True)


def run(
    command: Sequence[Union[str, Path]], cwd: Optional[Path] = None, quiet: bool = False
) -> str:
    """Runs a command. A quiet one returns its output, and shows it only on failure."""
    words = [str(word) for word in command]
    result = subprocess.run(words, cwd=cwd, capture_output=quiet, text=True, check=False)
    if result.returncode:
        detail = f":\n{result.stderr.strip()}" if quiet else ""
        raise SetupError(f"{Path(words[0]).name} failed with status {result.returncode}{detail}")
    return result.stdout or ""


@contextlib.contextmanager
def locked(name: str) -> Iterator[None]:
    """Makes a second build wait while the first installs `name`."""
    folder = TOOLS / "locks"
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / name).open("w") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        yield


def install_once(name: str, fill: Callable[[Path], None]) -> Path:
    """Has `fill` create .tools/NAME, unless it is complete. An interrupted one is redone."""
    folder = TOOLS / name
    with locked(name):
        if not (folder / ".done").exists():
            shutil.rmtree(folder, ignore_errors=True)
            fill(folder)
            (folder / ".done").touch()
    return folder


def trust_system_certificates() -> None:
    """The Python of python.org comes to macOS with no certificates. The emsdk inherits this too."""
    if sys.platform == "darwin":
        os.environ.setdefault("SSL_CERT_FILE", "/etc/ssl/cert.pem")


def download(url: str, target: Path) -> Path:
    """Fetches a file with progress, and carries on where an interrupted run stopped."""
    if target.exists():
        return target
    target.parent.mkdir(parents=True, exist_ok=True)
    part = target.with_name(target.name + ".part")
    have = part.stat().st_size if part.exists() else 0
    request = urllib.request.Request(url, headers={"Range": f"bytes={have}-"} if have else {})
    try:
        with urllib.request.urlopen(request, timeout=30) as response:
            have = have if response.status == 206 else 0
            total = have + int(response.headers.get("Content-Length", 0))
            with part.open("ab" if have else "wb") as file:
                while chunk := response.read(1 << 18):
                    have += file.write(chunk)
                    print(f"\r  {target.name}: {have / 1e6:.1f} MB", end="", file=sys.stderr)
            print(file=sys.stderr)
    except (OSError, http.client.HTTPException) as error:
        if isinstance(error, urllib.error.HTTPError):
            error.close()
            part.unlink(missing_ok=True)
        raise SetupError(f"cannot download {url}: {error}") from error
    if have < total:
        raise SetupError(f"the download of {url} broke off; run the command again to resume")
    return part.rename(target)
