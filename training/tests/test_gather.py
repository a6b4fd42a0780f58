"""Gathers from a local server that is laid out as GitHub's raw files are."""

import hashlib
import json
import re
import subprocess
import sys
import tempfile
import unittest
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import cv2
from skimage import data

from heirloom.library import Kind
from heirloom.listing import TRAINING_FOLDER, read_rows


class GatherTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.source = self.folder / "origin/someone/photos/abc123"
        self.source.mkdir(parents=True)
        handler = partial(SimpleHTTPRequestHandler, directory=self.folder / "origin")
        self.server = self.enterContext(ThreadingHTTPServer(("127.0.0.1", 0), handler))
        Thread(target=self.server.serve_forever, daemon=True).start()
        self.addCleanup(self.server.shutdown)

        cv2.imwrite(str(self.source / "a cup.png"), cv2.resize(data.coffee(), (2200, 1400)))
        self.checksum = hashlib.sha256((self.source / "a cup.png").read_bytes()).hexdigest()

    def gather(self, *rows):
        lines = ["file\tkind\tpath_in_source\tsha256\tsource\tcommit"]
        lines += ["\t".join([*row, "someone/photos", "abc123"]) for row in rows]
        (self.folder / "data.tsv").write_text("\n".join(lines) + "\n")
        flags = [
            f"--photos={self.folder / 'photos'}",
            f"--data={self.folder / 'data.tsv'}",
            f"--origin=http://127.0.0.1:{self.server.server_port}",
        ]
        command = [sys.executable, "-m", "heirloom.gather", *flags]
        return subprocess.run(command, capture_output=True, text=True, check=False)

    def test_reduces_photos_and_draws_dust(self):
        corners = [{"x": x, "y": y} for x, y in ((10, 10), (19, 10), (19, 14), (10, 14))]
        (self.source / "dust.json").write_text(json.dumps({"1": {"points": corners}}))
        result = self.gather(
            ("cups/one.jpg", "scene", "a cup.png", self.checksum),
            ("dust.png", "dust", "dust.json", ""),
        )
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertEqual(cv2.imread(str(self.folder / "photos/cups/one.jpg")).shape, (700, 1100, 3))
        self.assertEqual(cv2.countNonZero(cv2.imread(str(self.folder / "photos/dust.png"), 0)), 50)

    def test_names_a_changed_or_missing_file_and_keeps_the_rest(self):
        result = self.gather(
            ("changed.jpg", "scene", "a cup.png", "0" * 64),
            ("gone.jpg", "scene", "gone.png", self.checksum),
            ("sound.jpg", "scene", "a cup.png", self.checksum),
        )
        self.assertEqual(result.returncode, 1)
        self.assertRegex(result.stderr, "changed.jpg.*checksum")
        self.assertRegex(result.stderr, "gone.jpg.*404")
        self.assertEqual([path.name for path in (self.folder / "photos").iterdir()], ["sound.jpg"])


class ListsTest(unittest.TestCase):
    def test_every_training_photo_is_pinned_and_has_a_licence(self):
        for row in read_rows(TRAINING_FOLDER / "data.tsv"):
            if Kind(row["kind"]) not in (Kind.DUST, Kind.VALIDATION):
                pins = f"{row['commit']} {row['sha256']}"
                self.assertTrue(re.fullmatch("[0-9a-f]{40} [0-9a-f]{64}", pins), row["file"])
                self.assertTrue(row["licence"], row["file"])

    def test_the_labelled_prints_are_the_listed_ones(self):
        listed = read_rows(TRAINING_FOLDER / "data.tsv")
        self.assertEqual(
            {row["file"] for row in read_rows(TRAINING_FOLDER / "validation.tsv")},
            {row["file"] for row in listed if row["kind"] == Kind.VALIDATION},
        )
