// MediaPipe's models are published for TFLite, whose runtime for JavaScript is made for browsers,
// takes one size of picture and is several times slower than the onnxruntime that is here anyway.
import { ONNX_TYPES, OnnxWriter } from "./onnx-writer";
import { readGraph, type TfliteOperator, type TfliteTensor } from "./read-graph";

/** TFLite keeps a picture's channels last, and ONNX keeps them first. */
const CHANNELS_FIRST = { perm: [0, 3, 1, 2] };
const CHANNELS_LAST = { perm: [0, 2, 3, 1] };
/** By TFLite's TensorType. */
const WEIGHT_TYPES = [ONNX_TYPES.float32, ONNX_TYPES.float16];

/** `values` are the names of the operator's inputs. Gives that of its output. */
type Translation = (onnx: OnnxWriter, values: string[], operator: TfliteOperator) => string;

const integersIn = ({ bytes }: TfliteTensor) => [...new Int32Array(new Uint8Array(bytes).buffer)];

const slidingOf = ({ option }: TfliteOperator) => ({
  auto_pad: option(0) === 0 ? "SAME_UPPER" : "VALID",
  strides: [option(2), option(1)],
});

const convolution: Translation = (onnx, [picture, weights, bias], operator) =>
  onnx.node(
    "Conv",
    [picture, onnx.node("Transpose", [weights], CHANNELS_FIRST), bias],
    slidingOf(operator),
  );

const depthwiseConvolution: Translation = (onnx, [picture, weights, bias], operator) =>
  onnx.node("Conv", [picture, onnx.node("Transpose", [weights], { perm: [3, 0, 1, 2] }), bias], {
    ...slidingOf(operator),
    group: operator.inputs[0].shape[3],
  });

const maxPool: Translation = (onnx, values, operator) =>
  onnx.node("MaxPool", values, {
    ...slidingOf(operator),
    kernel_shape: [operator.option(4), operator.option(3)],
  });

/** Into one row of channels for each pixel, however large the picture is. */
const reshape: Translation = (onnx, [picture], { output }) =>
  onnx.node("Reshape", [
    onnx.node("Transpose", [picture], CHANNELS_LAST),
    onnx.integers(-1, output.shape.at(-1)!),
  ]);

const resizeBilinear: Translation = (onnx, [picture], { inputs, output }) => {
  const zoom = output.shape[1] / inputs[0].shape[1];
  return onnx.node("Resize", [picture, "", onnx.floats(1, 1, zoom, zoom)], { mode: "linear" });
};

const pad: Translation = (onnx, [picture], { inputs }) => {
  const margins = integersIn(inputs[1]);
  const pads = [0, 1].flatMap((end) => CHANNELS_FIRST.perm.map((axis) => margins[2 * axis + end]));
  return onnx.node("Pad", [picture, onnx.integers(...pads)]);
};

const leakyRelu: Translation = (onnx, [picture, slopes]) =>
  onnx.node("PRelu", [picture, onnx.node("Transpose", [slopes], { perm: [2, 0, 1] })]);

/** By TFLite's BuiltinOperator: those that our models use, none of them with a fused activation. */
const TRANSLATIONS: Record<number, Translation | undefined> = {
  0: (onnx, values) => onnx.node("Add", values),
  3: convolution,
  4: depthwiseConvolution,
  6: (onnx, values) => onnx.node("Cast", values, { to: ONNX_TYPES.float32 }),
  17: maxPool,
  19: (onnx, values) => onnx.node("Relu", values),
  22: reshape,
  23: resizeBilinear,
  34: pad,
  54: leakyRelu,
};

export interface Signature {
  /** What the model is given for black and for white. */
  range: [number, number];
  /** A name for each output, in the file's order. */
  outputs: string[];
}

/** The same network as an ONNX file, which takes a raster as `pixels`. */
export function toOnnx(tflite: Uint8Array, { range: [black, white], outputs }: Signature) {
  const graph = readGraph(tflite);
  const onnx = new OnnxWriter();
  const names = new Map<TfliteTensor, string>();
  const nameOf = (tensor: TfliteTensor) => names.get(tensor) ?? "";

  const pixels = onnx.input("pixels", ONNX_TYPES.uint8);
  const batch = onnx.node("Unsqueeze", [pixels, onnx.integers(0)]);
  const planes = onnx.node("Transpose", [batch], CHANNELS_FIRST);
  const levels = onnx.node("Cast", [planes], { to: ONNX_TYPES.float32 });
  const scaled = onnx.node("Mul", [levels, onnx.floats((white - black) / 255)]);
  names.set(graph.input, onnx.node("Add", [scaled, onnx.floats(black)]));

  for (const tensor of graph.constants) {
    const type = WEIGHT_TYPES[tensor.type];
    if (type) names.set(tensor, onnx.constant(type, tensor.shape, tensor.bytes));
  }
  for (const operator of graph.operators) {
    const translate = TRANSLATIONS[operator.code];
    if (!translate) throw new Error(`TFLite's operator ${operator.code} has no translation`);
    names.set(operator.output, translate(onnx, operator.inputs.map(nameOf), operator));
  }
  graph.outputs.forEach((tensor, index) => onnx.output(outputs[index], nameOf(tensor)));
  return onnx.encode();
}
