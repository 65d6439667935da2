"""Installs the pinned tools and libraries under .tools/. Run as `python3 -m tools.setup NAME`."""

import sys

# Here, because the modules import what Windows lacks.
if sys.platform == "win32":
    sys.exit("setup: on Windows, Tusi builds inside WSL. Run `wsl --install`, and clone it there.")
