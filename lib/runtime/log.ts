import { AsyncLocalStorage } from "node:async_hooks";
import { singleton } from "./singleton";

const requestIds = singleton("request-ids", () => new AsyncLocalStorage<string>());

/** Whatever `work` logs carries this id, as does any in-process job that it starts. */
export function withRequestId<Result>(requestId: string, work: () => Result): Result {
  return requestIds.run(requestId, work);
}

type Fields = Record<string, string | number | undefined>;

/** Drizzle's own message lists the query's parameters, which can be personal data. */
export function withoutQueryParameters(error: unknown): unknown {
  return error instanceof Error && "params" in error && error.cause ? error.cause : error;
}

function describe(thrown: unknown): string {
  const error = withoutQueryParameters(thrown);
  if (!(error instanceof Error)) return String(error);
  const text = error.stack ?? error.message;
  return error.cause ? `${text}\nCaused by: ${describe(error.cause)}` : text;
}

/** One JSON line per error. Pass ids, never names or addresses. */
export function logError(message: string, error: unknown, fields: Fields = {}): void {
  const time = new Date().toISOString();
  console.error(
    JSON.stringify({
      time,
      level: "error",
      message,
      requestId: requestIds.getStore(),
      ...fields,
      error: describe(error),
    }),
  );
}

/** Next logs every uncaught error, so one failed write to a closed pipe would loop for ever. */
export function surviveClosedLog(): void {
  for (const output of [process.stdout, process.stderr]) output.on("error", () => {});
}

/** One line for an owner at the console, with the same care about a query's parameters. */
export function safeMessageOf(thrown: unknown): string {
  const error = withoutQueryParameters(thrown);
  if (!(error instanceof Error)) return String(error);
  const message = error.message || ("code" in error ? String(error.code) : error.name);
  return error.cause ? `${message} (${safeMessageOf(error.cause)})` : message;
}
