"""A model that reads only another's inputs can lodge in its file, and is then run with it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import onnx
from onnx.utils import Extractor


class Lodging(NamedTuple):
    host: str
    lodger: str  # also the name of its one output
    reads: str


LODGINGS = (Lodging("layout", "regions", "description"), Lodging("stains", "blotches", "pixels"))


def lodging_of(name: str) -> Lodging | None:
    return next((each for each in LODGINGS if name in (each.host, each.lodger)), None)


def parts_of(path: Path, lodging: Lodging) -> dict[str, onnx.ModelProto]:
    """Each of the two that the file holds."""
    if not path.exists():
        return {}
    model = onnx.load(path)
    inputs = [each.name for each in model.graph.input]
    outputs = [each.name for each in model.graph.output]
    ports = {
        lodging.host: (inputs, [name for name in outputs if name != lodging.lodger]),
        lodging.lodger: ([lodging.reads], [name for name in outputs if name == lodging.lodger]),
    }
    extractor = Extractor(model)
    return {name: extractor.extract_model(*ends) for name, ends in ports.items() if ends[1]}


def prefix_of(lodger: onnx.ModelProto) -> str:
    """PyTorch names what is inside a graph after its modules, so a lodger's names get this."""
    return f"{lodger.graph.output[0].name}."


def joined(host: onnx.ModelProto, lodger: onnx.ModelProto) -> onnx.ModelProto:
    ports = {"", *(each.name for each in (*lodger.graph.input, *lodger.graph.output))}
    prefix = prefix_of(lodger)

    def apart(name: str) -> str:
        return name if name in ports or name.startswith(prefix) else prefix + name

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
    shared, lodging = file_of(name, models), lodging_of(name)
    if not lodging:
        yield shared
        return
    host, lodger, _ = lodging
    alone = scratch / "alone" / f"{name}.onnx"
    parts = parts_of(shared, lodging)
    if name == lodger and host not in parts:
        raise SystemExit(f"{lodger} lodges in {shared}, which is missing.")
    alone.parent.mkdir(exist_ok=True)
    alone.unlink(missing_ok=True)
    if name in parts:
        onnx.save(parts[name], alone)
    yield alone
    if (model := onnx.load(alone)) != parts.get(name):
        parts[name] = model
        onnx.save(joined(parts[host], parts[lodger]) if lodger in parts else model, shared)


def file_of(name: str, models: Path) -> Path:
    lodging = lodging_of(name)
    return models / f"{lodging.host if lodging else name}.onnx"
