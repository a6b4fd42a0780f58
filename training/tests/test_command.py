"""Runs the whole training command for a few steps."""

import json
import subprocess
import sys

from samples import SHIPPED, WithLibrary


class CommandTest(WithLibrary):
    def run_command(self, *options):
        places = {
            "photos": ".",
            "data": "data.tsv",
            "validation": "validation.tsv",
            "work": "work",
            "out": "out",
        }
        flags = [f"--{flag}={self.folder / place}" for flag, place in places.items()]
        command = [sys.executable, "-m", "heirloom", "--steps=2", "--workers=0", *flags, *options]
        return subprocess.run(command, capture_output=True, text=True, check=False)

    def test_makes_every_shipped_model(self):
        result = self.run_command()
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertIn("sound pixels harmed", result.stdout)
        made = sorted(path.name for path in (self.folder / "out").iterdir())
        self.assertEqual(made, sorted(path.name for path in SHIPPED.iterdir()))

        (metrics,) = self.folder.glob("work/detector-*/metrics.jsonl")
        lines = [json.loads(line) for line in metrics.read_text().splitlines()]
        events = [line["event"] for line in lines]
        self.assertEqual(events, ["validation", "training", "exported", "replaced"])
        self.assertLessEqual({"error", "found", "erased", "spoilt"}, set(lines[0]))

    def test_names_a_missing_photo_and_its_source(self):
        next(self.folder.glob("coffee-*.jpg")).unlink()
        result = self.run_command()
        self.assertEqual(result.returncode, 1)
        self.assertIn("which is coffee in scikit-image", result.stderr)
