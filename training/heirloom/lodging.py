"""A model that reads only another's inputs can lodge in its file, and is then run with it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import onnx
from onnx.utils import Extractor

HOST, LODGER = "layout", "regions"


def parts_of(path: Path) -> dict[str, onnx.ModelProto]:
    """Each of the two that the file holds. The lodger's output has its own name."""
    if not path.exists():
        return {}
    model = onnx.load(path)
    inputs = [each.name for each in model.graph.input]
    outputs = [each.name for each in model.graph.output]
    ports = {
        HOST: (inputs, [name for name in outputs if name != LODGER]),
        LODGER: (["description"], [name for name in outputs if name == LODGER]),
    }
    extractor = Extractor(model)
    return {name: extractor.extract_model(*ends) for name, ends in ports.items() if ends[1]}


def joined(host: onnx.ModelProto, lodger: onnx.ModelProto) -> onnx.ModelProto:
    """PyTorch names what is inside a graph after its modules, so the lodger's get a prefix."""
    ports = {"", *(each.name for each in (*lodger.graph.input, *lodger.graph.output))}

    def apart(name: str) -> str:
        return name if name in ports or name.startswith(LODGER) else f"{LODGER}.{name}"

    for each in (*lodger.graph.node, *lodger.graph.initializer):
        each.name = apart(each.name)
    for node in lodger.graph.node:
        node.input[:], node.output[:] = map(apart, list(node.input)), map(apart, list(node.output))
    for field in ("node", "initializer", "output"):
        getattr(host.graph, field).extend(getattr(lodger.graph, field))
    return host


@contextmanager
def own_file(name: str, models: Path, scratch: Path) -> Iterator[Path]:
    """A file with that model alone, if there is one yet. What is written to it is shipped."""
    if name not in (HOST, LODGER):
        yield models / f"{name}.onnx"
        return
    shared, alone = models / f"{HOST}.onnx", scratch / "alone" / f"{name}.onnx"
    parts = parts_of(shared)
    if name == LODGER and HOST not in parts:
        raise SystemExit(f"{LODGER} lodges in {shared}, which is missing.")
    alone.parent.mkdir(exist_ok=True)
    alone.unlink(missing_ok=True)
    if name in parts:
        onnx.save(parts[name], alone)
    yield alone
    if (model := onnx.load(alone)) != parts.get(name):
        parts[name] = model
        onnx.save(joined(parts[HOST], parts[LODGER]) if LODGER in parts else model, shared)


def file_of(name: str, models: Path) -> Path:
    return models / f"{HOST if name == LODGER else name}.onnx"
