import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

/** Vitest starts with the largest files. These are short but slow, and would be left to the end. */
const SLOW_FILES = /\/(access|engine-quality|find-photos|hosted-models|adjustments)\.test\.ts$/;

class SlowFilesFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const rank = ({ moduleId }: TestSpecification) =>
      SLOW_FILES.test(moduleId) ? 0 : moduleId.includes("/tests/integration/") ? 1 : 2;
    return (await super.sort(files)).toSorted((first, second) => rank(first) - rank(second));
  }
}

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    include: ["{app,components,db,inngest,lib,scripts,tests}/**/*.test.ts"],
    // Twice the cores, since each also waits for its shop.
    maxWorkers: 4,
    isolate: false,
    setupFiles: ["tests/harness/between-files.ts"],
    sequence: { sequencer: SlowFilesFirst },
    // DINOv2 is slow and needs a download, so the tests that are about it switch it on.
    env: { PRETRAINED_MODELS: "false", ORT_DISABLE_TELEMETRY: "1" },
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
