import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    include: ["{app,components,db,inngest,lib,scripts,tests}/**/*.test.ts"],
    // One more than there are cores, since each also waits for its shop.
    maxWorkers: 3,
    // DINOv2 is slow and needs a download, so the tests that are about it switch it on.
    env: { PRETRAINED_MODELS: "false", ORT_DISABLE_TELEMETRY: "1" },
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
