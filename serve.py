#!/usr/bin/env python3
"""Serves dist/, and nothing else, to this machine or to a phone on the same network."""

import argparse
import contextlib
import errno
import functools
import gzip
import ipaddress
import platform
import re
import socket
import subprocess
import sys
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Optional
from urllib.parse import unquote, urlsplit

DIST = Path(__file__).resolve().parent / "dist"

# Fixed here, because the system's table may be wrong about .js and .wasm.
COMPRESSIBLE = {
    ".css": "text/css; charset=utf-8",
    ".gltf": "model/gltf+json",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
}
TYPES = {
    **COMPRESSIBLE,
    ".glb": "model/gltf-binary",
    ".jpg": "image/jpeg",
    ".png": "image/png",
    ".webp": "image/webp",
}

WSL_ADVICE = """A phone cannot reach WSL2's own network. To share that of Windows 11, write
    [wsl2]
    networkingMode=mirrored
in %UserProfile%\\.wslconfig, run `wsl --shutdown`, and allow the port in the Hyper-V firewall.
Or run `python serve.py --lan` in this folder from Windows itself."""


def find(target: str) -> Optional[Path]:
    """The file that a request names, if it really lies in dist/."""
    try:
        name = unquote(urlsplit(target).path)
        path = (DIST / (name + "index.html" if name.endswith("/") else name).lstrip("/")).resolve()
        return path if path.is_relative_to(DIST.resolve()) and path.is_file() else None
    except (OSError, ValueError):
        return None


@functools.lru_cache(maxsize=32)
def compressed(body: bytes) -> bytes:
    return gzip.compress(body, mtime=0)


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # A closed tab is not worth a traceback.
            super().handle()

    def end_headers(self) -> None:
        # Embed code loads tusi.js as a module. A page on another origin needs this to do so.
        self.send_header("Access-Control-Allow-Origin", "*")
        super().end_headers()

    def do_GET(self) -> None:
        path = find(self.path)
        if not path:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        body = path.read_bytes()
        self.send_response(HTTPStatus.OK)
        accepted = self.headers.get("Accept-Encoding", "")
        if path.suffix in COMPRESSIBLE and re.search(r"\bgzip\b(?!; ?q=0[.0]*(,|$))", accepted):
            body = compressed(body)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Type", TYPES.get(path.suffix, "application/octet-stream"))
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "no-cache")
        self.send_header("Vary", "Accept-Encoding")
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body)

    do_HEAD = do_GET

    def log_request(self, code: object = "-", size: object = "-") -> None:
        """Leaves only errors in the log."""


def lan_addresses(interfaces: str) -> list[str]:
    """Picks the addresses that another device could use from what `ip` or `ifconfig` printed."""
    found = map(ipaddress.IPv4Address, re.findall(r"\binet (?:addr:)?([\d.]+)", interfaces))
    return [str(address) for address in found if not (address.is_loopback or address.is_link_local)]


def describe_interfaces() -> str:
    for command in (["ip", "-4", "address", "show", "up"], ["ifconfig"]):
        with contextlib.suppress(OSError, subprocess.CalledProcessError):
            return subprocess.check_output(command, text=True)
    with contextlib.suppress(OSError):
        return f"inet {socket.gethostbyname(socket.gethostname())}"
    return ""


def behind_wsl_nat() -> bool:
    """WSL2 has a private network, unless it is set to mirror that of Windows."""
    if "microsoft-standard" not in platform.release().lower():
        return False
    with contextlib.suppress(OSError, subprocess.CalledProcessError):
        return "mirrored" not in subprocess.check_output(
            ["wslinfo", "--networking-mode"], text=True
        )
    return True


def port_number(text: str) -> int:
    if not (text.strip().isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{text!r} is not a number from 0 to 65535")
    return int(text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=port_number, default=8000, help="8000; 0 takes a free one")
    parser.add_argument("--lan", action="store_true", help="let other devices connect")
    args = parser.parse_args()
    if not (DIST / "index.html").is_file():
        sys.exit("There is no build in dist/ yet. Run `make`, or `make run` to build and serve.")
    try:
        server = ThreadingHTTPServer(("0.0.0.0" if args.lan else "127.0.0.1", args.port), Handler)
    except OSError as error:
        cause = "it is in use" if error.errno == errno.EADDRINUSE else error.strerror
        sys.exit(f"Cannot serve on port {args.port}: {cause}. Try --port 0, or `make run PORT=0`.")
    lines = [f"Tusi is at http://127.0.0.1:{server.server_port}/"]
    if args.lan and behind_wsl_nat():
        lines.append(WSL_ADVICE)
    elif args.lan:
        for address in lan_addresses(describe_interfaces()) or ["THIS-MACHINE'S-ADDRESS"]:
            lines.append(f"On a phone on this network: http://{address}:{server.server_port}/")
    print(*lines, "Ctrl+C stops the server.", sep="\n", flush=True)
    with server, contextlib.suppress(KeyboardInterrupt):
        server.serve_forever()


if __name__ == "__main__":
    main()
