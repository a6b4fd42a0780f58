// Next and ONNX Runtime both report to their makers by default. Programs started from here inherit this.
process.env.NEXT_TELEMETRY_DISABLED = "1";
process.env.ORT_DISABLE_TELEMETRY = "1";

export {};
