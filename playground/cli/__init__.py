"""The `volcano-playground` command. Only `serve` imports Django."""

from playground.cli.dispatch import main

__all__ = ["main"]
