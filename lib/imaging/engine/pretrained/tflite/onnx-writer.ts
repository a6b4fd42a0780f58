import protobuf from "protobufjs";

/** As much of ONNX's schema as is written here. */
const SCHEMA = `
  message Model { optional int64 irVersion = 1; optional Graph graph = 7; repeated Opset opsets = 8; }
  message Opset { optional int64 version = 2; }
  message Graph {
    repeated Node nodes = 1; repeated Tensor constants = 5;
    repeated Port inputs = 11; repeated Port outputs = 12;
  }
  message Node {
    repeated string inputs = 1; repeated string outputs = 2;
    optional string operator = 4; repeated Attribute attributes = 5;
  }
  message Attribute {
    optional string name = 1; optional int64 integer = 3; optional string text = 4;
    repeated int64 integers = 8; optional int32 type = 20;
  }
  message Tensor {
    repeated int64 shape = 1; optional int32 type = 2; optional string name = 8; optional bytes bytes = 9;
  }
  message Port { optional string name = 1; optional Type type = 2; }
  message Type { optional TensorType tensor = 1; }
  message TensorType { optional int32 type = 1; }
`;
const VERSIONS = { irVersion: 8, opsets: [{ version: 17 }] };

export const ONNX_TYPES = { float32: 1, uint8: 2, int64: 7, float16: 10 };
type Attribute = number | string | number[];

function attributeOf([name, value]: [string, Attribute]) {
  if (typeof value === "number") return { name, type: 2, integer: value };
  return typeof value === "string"
    ? { name, type: 3, text: value }
    : { name, type: 7, integers: value };
}

const portOf = (name: string, type: number) => ({ name, type: { tensor: { type } } });

/** Collects a graph. Each method gives the name by which later nodes take its value. */
export class OnnxWriter {
  private readonly nodes: object[] = [];
  private readonly constants: object[] = [];
  private readonly inputs: object[] = [];
  private readonly outputs: object[] = [];

  input(name: string, type: number): string {
    this.inputs.push(portOf(name, type));
    return name;
  }

  constant(type: number, shape: number[], values: ArrayBufferView): string {
    const name = `constant ${this.constants.length}`;
    const bytes = new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
    this.constants.push({ name, type, shape, bytes });
    return name;
  }

  floats(...values: number[]): string {
    return this.constant(ONNX_TYPES.float32, [values.length], Float32Array.from(values));
  }

  integers(...values: number[]): string {
    return this.constant(ONNX_TYPES.int64, [values.length], BigInt64Array.from(values, BigInt));
  }

  node(operator: string, inputs: string[], attributes: Record<string, Attribute> = {}): string {
    const name = `value ${this.nodes.length}`;
    const listed = Object.entries(attributes).map(attributeOf);
    this.nodes.push({ operator, inputs, outputs: [name], attributes: listed });
    return name;
  }

  output(name: string, value: string): void {
    this.nodes.push({ operator: "Identity", inputs: [value], outputs: [name] });
    this.outputs.push(portOf(name, ONNX_TYPES.float32));
  }

  encode(): Uint8Array {
    const { nodes, constants, inputs, outputs } = this;
    const model = { ...VERSIONS, graph: { nodes, constants, inputs, outputs } };
    return protobuf.parse(SCHEMA).root.lookupType("Model").encode(model).finish();
  }
}
