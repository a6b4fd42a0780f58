import type { HubFile } from "./hub-file";

/** `models/describer.onnx` holds only a graph, and finds its weights at offsets in this file. */
export const DINOV2: HubFile = {
  repository: "facebook/dinov2-small",
  revision: "ed25f3a31f01632728cabb09d1542f84ab7b0056",
  name: "model.safetensors",
  sha256: "ae1e99fcefd534ed978cdeb8326f08030c96e28b7a81ffcbc98a857c84d14be1",
};
