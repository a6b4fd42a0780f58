import { DrizzleQueryError } from "drizzle-orm";
import { expect, it, vi } from "vitest";
import { logError, safeMessageOf, withoutQueryParameters } from "./log";

it("keeps a failed query's parameters out of logs and messages", () => {
  const cause = new Error("connection closed");
  const failure = new DrizzleQueryError("select $1", ["zoe@example.com"], cause);
  const printed = vi.spyOn(console, "error").mockImplementation(() => {});
  logError("A job failed", new Error("The step failed", { cause: failure }));

  for (const text of [printed.mock.calls[0][0], safeMessageOf(failure)]) {
    expect(text).toContain("connection closed");
    expect(text).not.toContain("zoe@");
  }
  expect(withoutQueryParameters(failure)).toBe(cause);
});
