import type { Logger } from "inngest";
import { logError, withoutQueryParameters } from "@/lib/runtime/log";

/** The SDK passes a message and, before it, an object that may hold the error as `err`. */
function logProblem(...parts: unknown[]): void {
  const message = parts.find((part) => typeof part === "string") ?? "Inngest reported a problem";
  const details = parts.find((part) => typeof part === "object" && part !== null);
  logError(message, details && "err" in details ? details.err : message);
}

/** In place of the SDK's own, which prints whole errors over many lines. */
export const INNGEST_LOGGER: Logger = {
  debug: () => {},
  info: () => {},
  warn: logProblem,
  error: logProblem,
};

/** Inngest stores what a step throws and shows it on its dashboard. */
export function rethrowForInngest(error: unknown): never {
  throw withoutQueryParameters(error);
}
