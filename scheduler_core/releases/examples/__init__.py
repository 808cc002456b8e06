"""A small scenario for each switch, whose decisions differ with the switch off and on."""

from pathlib import Path

FOLDER = Path(__file__).parent


def example_of(switch: str) -> str | None:
    """Its text. A switch that is only proposed may have none."""
    path = FOLDER / f"{switch}.yaml"
    return path.read_text("utf-8") if path.exists() else None
