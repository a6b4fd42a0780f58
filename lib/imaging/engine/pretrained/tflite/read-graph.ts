import { ByteBuffer } from "flatbuffers";

export interface TfliteTensor {
  name: string;
  shape: number[];
  /** A number from TFLite's TensorType. */
  type: number;
  /** Empty unless it is a constant. */
  bytes: Uint8Array;
}

export interface TfliteOperator {
  /** A number from TFLite's BuiltinOperator. */
  code: number;
  inputs: TfliteTensor[];
  output: TfliteTensor;
  /** A small whole number, by its place in the operator's table of options. */
  option: (field: number) => number;
}

export interface TfliteGraph {
  input: TfliteTensor;
  outputs: TfliteTensor[];
  constants: TfliteTensor[];
  operators: TfliteOperator[];
}

/** Each field's place in its table, from TFLite's schema. */
const MODEL = { codes: 1, graphs: 2, buffers: 4 };
const GRAPH = { tensors: 0, inputs: 1, outputs: 2, operators: 3 };
const TENSOR = { shape: 0, type: 1, buffer: 2 };
const OPERATOR = { code: 0, inputs: 1, outputs: 2, options: 4 };

/** A FlatBuffers table. A field that is left out reads as 0 or as empty. */
class Table {
  constructor(
    private readonly file: ByteBuffer,
    private readonly start: number,
  ) {}

  private find(field: number): number | undefined {
    const offset = this.file.__offset(this.start, 4 + 2 * field);
    return offset ? this.start + offset : undefined;
  }

  private items(field: number): number[] {
    const at = this.find(field);
    if (!at) return [];
    const first = this.file.__vector(at);
    return Array.from({ length: this.file.__vector_len(at) }, (_, item) => first + 4 * item);
  }

  byte(field: number): number {
    const at = this.find(field);
    return at ? this.file.readUint8(at) : 0;
  }

  integer(field: number): number {
    const at = this.find(field);
    return at ? this.file.readInt32(at) : 0;
  }

  bytes(field: number): Uint8Array {
    const at = this.find(field);
    if (!at) return new Uint8Array();
    const first = this.file.__vector(at);
    return this.file.bytes().subarray(first, first + this.file.__vector_len(at));
  }

  table(field: number): Table | undefined {
    const at = this.find(field);
    return at ? new Table(this.file, this.file.__indirect(at)) : undefined;
  }

  integers(field: number): number[] {
    return this.items(field).map((at) => this.file.readInt32(at));
  }

  tables(field: number): Table[] {
    return this.items(field).map((at) => new Table(this.file, this.file.__indirect(at)));
  }
}

/** The main graph of a .tflite file. */
export function readGraph(bytes: Uint8Array): TfliteGraph {
  const file = new ByteBuffer(bytes);
  if (!file.__has_identifier("TFL3")) throw new Error("This is not a TFLite model");
  const model = new Table(file, file.__indirect(0));
  const [codes, buffers] = [model.tables(MODEL.codes), model.tables(MODEL.buffers)];
  const [graph] = model.tables(MODEL.graphs);

  const tensors = graph.tables(GRAPH.tensors).map((tensor, index) => ({
    name: `tensor ${index}`,
    shape: tensor.integers(TENSOR.shape),
    type: tensor.byte(TENSOR.type),
    bytes: buffers[tensor.integer(TENSOR.buffer)].bytes(0),
  }));
  const tensorsIn = (table: Table, field: number) =>
    table.integers(field).map((index) => tensors[index]);
  return {
    input: tensorsIn(graph, GRAPH.inputs)[0],
    outputs: tensorsIn(graph, GRAPH.outputs),
    constants: tensors.filter((tensor) => tensor.bytes.length > 0),
    operators: graph.tables(GRAPH.operators).map((operator) => ({
      code: codes[operator.integer(OPERATOR.code)].byte(0),
      inputs: tensorsIn(operator, OPERATOR.inputs),
      output: tensorsIn(operator, OPERATOR.outputs)[0],
      option: (field) => operator.table(OPERATOR.options)?.byte(field) ?? 0,
    })),
  };
}
