"""The one way into the models folder."""

import shutil
from pathlib import Path

from heirloom.metrics import Metrics
from heirloom.runners import Comparison, Runner, file_runner
from heirloom.trials.trial import Trial


def replace_if_better(
    shipped: Path, candidate: Path, in_torch: Runner, trial: Trial, metrics: Metrics
) -> None:
    comparison = Comparison(file_runner(candidate), in_torch)
    scores = trial(comparison)
    metrics.note("exported", gap_from_torch=comparison.widest_gap, **scores)
    if not comparison.agrees:
        raise SystemExit(f"{candidate} does not answer as its network does in PyTorch.")

    if shipped.exists():
        shipped_scores = trial(file_runner(shipped))
        metrics.note("shipped", **shipped_scores)
        if not scores["error"] < shipped_scores["error"]:
            metrics.note("kept", file=shipped.name)
            return
    shutil.copy(candidate, shipped)
    metrics.note("replaced", file=shipped.name)
