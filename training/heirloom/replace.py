"""The one way into the models folder."""

import shutil
from pathlib import Path

from heirloom.halfway import write_halfway
from heirloom.metrics import Metrics
from heirloom.runners import Comparison, Runner, file_runner
from heirloom.trials.trial import Trial


def replace_if_better(
    shipped: Path,
    candidate: Path,
    in_torch: Runner,
    trial: Trial,
    metrics: Metrics,
    predecessor: Path | None = None,
) -> None:
    comparison = Comparison(file_runner(candidate), in_torch)
    scores = trial(comparison)
    metrics.note("exported", gap_from_torch=comparison.widest_gap, **scores)
    if not comparison.agrees:
        raise SystemExit(f"{candidate} does not answer as its network does in PyTorch.")

    def error_of(event: str, graph: Path) -> float:
        graph_scores = trial(file_runner(graph))
        metrics.note(event, **graph_scores)
        return graph_scores["error"]

    # The shipped graph comes first, so it wins a tie.
    errors = {shipped: error_of("shipped", shipped)} if shipped.exists() else {}
    errors[candidate] = scores["error"]
    if predecessor:
        halfway = candidate.with_stem("halfway")
        write_halfway(predecessor, candidate, halfway)
        errors[halfway] = error_of("halfway", halfway)

    best = min(errors, key=lambda graph: errors[graph])
    if best == shipped:
        metrics.note("kept", file=shipped.name)
    else:
        shutil.copy(best, shipped)
        metrics.note("replaced", file=shipped.name, by=best.name)
