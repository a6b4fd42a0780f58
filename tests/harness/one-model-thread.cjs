// Other tests keep every core busy, so a model's second thread would only be waited for.
const { InferenceSession } = module.require("onnxruntime-common");

const { create } = InferenceSession;

InferenceSession.create = (graph, options) =>
  create.call(InferenceSession, graph, { ...options, intraOpNumThreads: 1 });
