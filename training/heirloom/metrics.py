"""A run's figures, as one JSON object a line."""

import json
import time
from pathlib import Path


class Metrics:
    def __init__(self, path: Path) -> None:
        self.path = path

    def note(self, event: str, **figures: float | str) -> None:
        rounded = {
            name: round(value, 5) if isinstance(value, float) else value
            for name, value in figures.items()
        }
        line = json.dumps({"event": event, "time": round(time.time()), **rounded})
        with self.path.open("a") as lines:
            print(line, file=lines)
        print(f"{self.path.parent.name}: {line}", flush=True)
