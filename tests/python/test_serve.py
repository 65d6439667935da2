"""serve.py, run as a user runs it, beside a small dist/ of its own."""

import gzip
import http.client
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from unittest import mock

import serve

FILES = {
    "index.html": b"<!doctype html>home",
    "tusi.js": b"export {};" * 50,
    "first.wasm": b"\0asm" * 50,
    "그림 1.png": b"\x89PNG",
}


def checkout(folder):
    shutil.copy(serve.__file__, folder)
    return [sys.executable, str(Path(folder, "serve.py"))]


class Serving(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.root = Path(tempfile.mkdtemp())
        cls.addClassCleanup(shutil.rmtree, cls.root)
        (cls.root / "dist").mkdir()
        for name, body in FILES.items():
            (cls.root / "dist" / name).write_bytes(body)
        (cls.root / "private.txt").write_text("not for the web")
        (cls.root / "dist/link.txt").symlink_to(cls.root / "private.txt")
        cls.command = checkout(cls.root)
        server = subprocess.Popen(
            [*cls.command, "--port", "0"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        )
        cls.addClassCleanup(server.communicate)
        cls.addClassCleanup(server.terminate)
        cls.port = int(re.search(rb"http://127.0.0.1:(\d+)/", server.stdout.readline())[1])

    def get(self, path, accept="identity", method="GET"):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=30)
        self.addCleanup(connection.close)
        connection.request(method, path, headers={"Accept-Encoding": accept})
        response = connection.getresponse()
        return response, response.read()

    def test_the_root_is_the_playground(self):
        self.assertEqual(self.get("/?scene=cloak")[1], FILES["index.html"])

    def test_types(self):
        for path, expected in (
            ("/", "text/html; charset=utf-8"),
            ("/tusi.js", "text/javascript; charset=utf-8"),
            ("/first.wasm", "application/wasm"),
            ("/%EA%B7%B8%EB%A6%BC%201.png", "image/png"),
        ):
            self.assertEqual(self.get(path)[0].getheader("Content-Type"), expected)

    def test_compresses_only_when_asked(self):
        response, body = self.get("/first.wasm", "br, gzip")
        self.assertEqual(response.getheader("Content-Encoding"), "gzip")
        self.assertEqual(gzip.decompress(body), FILES["first.wasm"])
        for accept in ("identity", "gzip;q=0"):
            self.assertEqual(self.get("/first.wasm", accept)[1], FILES["first.wasm"])

    def test_any_origin_may_load_a_file_or_learn_that_it_is_missing(self):
        for path in ("/tusi.js", "/absent.glb"):
            self.assertEqual(self.get(path)[0].getheader("Access-Control-Allow-Origin"), "*")

    def test_head_has_a_length_and_no_body(self):
        response, body = self.get("/tusi.js", method="HEAD")
        self.assertEqual((response.getheader("Content-Length"), body), ("500", b""))

    def test_nothing_outside_dist(self):
        outside = ("/../private.txt", "/%2e%2e/private.txt", "/link.txt", "/serve.py")
        for path in (*outside, f"/{self.root}/private.txt", "/%00", "/" + "a" * 5000):
            self.assertEqual(self.get(path)[0].status, 404, path[:40])

    def test_a_busy_port(self):
        second = subprocess.run([*self.command, "--port", str(self.port)], capture_output=True)
        self.assertEqual(second.returncode, 1)
        self.assertIn(f"port {self.port}: it is in use", second.stderr.decode())


class Starting(unittest.TestCase):
    def refusal(self, *arguments):
        with tempfile.TemporaryDirectory() as folder:
            done = subprocess.run([*checkout(folder), *arguments], capture_output=True, text=True)
        self.assertNotEqual(done.returncode, 0)
        self.assertNotIn("Traceback", done.stderr)
        return done.stderr

    def test_a_missing_build(self):
        self.assertIn("Run `make`", self.refusal())

    def test_a_bad_port(self):
        for port in ("http", "70000", "-1"):
            self.assertIn("0 to 65535", self.refusal(f"--port={port}"))

    def start(self, *arguments, kernel="6.1.0-18-amd64", networking="nat"):
        """Runs main() with no socket, and returns the address to bind and what it printed."""
        interfaces = "inet 127.0.0.1/8 scope host\ninet 169.254.3.4/16\ninet addr:192.0.2.7 Mask"
        server = mock.MagicMock()
        server.return_value.server_port = 8000
        stand_ins = {"ThreadingHTTPServer": server, "describe_interfaces": lambda: interfaces}
        stand_ins["platform"] = mock.Mock(release=lambda: kernel)
        stand_ins["subprocess"] = mock.Mock(check_output=lambda *_, **__: f"{networking}\n")
        with mock.patch.multiple(serve, DIST=mock.MagicMock(), **stand_ins):  # noqa: SIM117
            with mock.patch("sys.argv", ["serve.py", *arguments]), mock.patch("serve.print") as out:
                serve.main()
        self.printed = " ".join(out.call_args.args)
        return server.call_args.args[0][0], re.findall(r"http://\S+", self.printed)

    def test_loopback_by_default(self):
        self.assertEqual(self.start(), ("127.0.0.1", ["http://127.0.0.1:8000/"]))

    def test_lan_prints_the_address_for_a_phone(self):
        addresses = ["http://127.0.0.1:8000/", "http://192.0.2.7:8000/"]
        self.assertEqual(self.start("--lan"), ("0.0.0.0", addresses))

    def test_wsl2_prints_an_address_only_if_a_phone_can_reach_it(self):
        kernel = "5.15.167.4-microsoft-standard-WSL2"
        self.assertEqual(self.start("--lan", kernel=kernel)[1], ["http://127.0.0.1:8000/"])
        self.assertIn("networkingMode=mirrored", self.printed)
        addresses = self.start("--lan", kernel=kernel, networking="mirrored")[1]
        self.assertIn("http://192.0.2.7:8000/", addresses)
