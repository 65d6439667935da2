"""Installs the pinned tools and libraries under .tools/. Run as `python3 -m tools.setup NAME`."""
