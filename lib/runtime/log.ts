type Fields = Record<string, string | number | undefined>;

/** Drizzle's own message lists the query's parameters, which can be personal data. */
function describe(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if ("params" in error && error.cause) return describe(error.cause);
  const text = error.stack ?? error.message;
  return error.cause ? `${text}\nCaused by: ${describe(error.cause)}` : text;
}

/** One JSON line per error. Pass ids, never names or addresses. */
export function logError(message: string, error: unknown, fields: Fields = {}): void {
  const time = new Date().toISOString();
  console.error(
    JSON.stringify({ time, level: "error", message, ...fields, error: describe(error) }),
  );
}
