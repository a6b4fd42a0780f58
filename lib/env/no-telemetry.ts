// ONNX Runtime reports to Microsoft and keeps a device id unless this is set. It must be set on the
// main thread: a worker's own environment never reaches the library.
process.env.ORT_DISABLE_TELEMETRY = "1";

export {};
