import { beforeAll, beforeEach, vi } from "vitest";
import { fetchPretrained } from "@/scripts/restore/fetch-pretrained";
import { rememberModelAnswers } from "./model-answers";

/** Runs a file's tests on the default engine. Without DINOv2 they fail in CI, and elsewhere skip. */
export function requireDinov2() {
  rememberModelAnswers();
  beforeAll(async () => {
    vi.stubEnv("PRETRAINED_MODELS", "true");
    await fetchPretrained();
  });
  beforeEach(({ skip }) => {
    if (process.env.PRETRAINED_MODELS === "true") return;
    if (process.env.CI) throw new Error("DINOv2 cannot be downloaded, and CI must test with it");
    skip("DINOv2 cannot be downloaded");
  });
}
