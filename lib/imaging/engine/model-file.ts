import path from "node:path";

export const modelFile = (name: string) => path.join(process.cwd(), "models", `${name}.onnx`);
