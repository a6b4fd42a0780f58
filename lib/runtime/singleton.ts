/**
 * One value per process. Next loads a module once per bundle and again on every hot reload, so a
 * module-level variable would open a second database.
 */
export function singleton<Value>(name: string, create: () => Value): Value {
  const slots = globalThis as unknown as Record<symbol, Value | undefined>;
  return (slots[Symbol.for(`heirloom.${name}`)] ??= create());
}

/** The same for a value that takes time to make. A failure is forgotten, so the next call retries. */
export function asyncSingleton<Value>(name: string, create: () => Promise<Value>): Promise<Value> {
  const slot = singleton<{ promise?: Promise<Value> }>(name, () => ({}));
  slot.promise ??= create().catch((error: unknown) => {
    slot.promise = undefined;
    throw error;
  });
  return slot.promise;
}
