import { createHash } from "node:crypto";
import { InferenceSession, Tensor } from "onnxruntime-node";
import { beforeAll } from "vitest";

type Tensors = Record<string, Tensor>;

function hashOf(inputs: Tensors) {
  const hash = createHash("sha256");
  for (const [name, { dims, data }] of Object.entries(inputs))
    hash.update(`${name} ${dims}`).update(data as Uint8Array);
  return hash.digest("hex");
}

/** The engine may write on what a model has answered. */
function copyOf(answer: Tensors): Tensors {
  return Object.fromEntries(
    Object.entries(answer).map(([name, { type, data, dims }]) => [
      name,
      new Tensor(type, data.slice(), dims),
    ]),
  );
}

/** Several tests of a file may start from one print, and a model takes seconds over each look. */
export function rememberModelAnswers() {
  const answers = new WeakMap<InferenceSession, Map<string, Tensors>>();
  const sessions = (InferenceSession as unknown as { prototype: InferenceSession }).prototype;
  const run = sessions.run as (inputs: Tensors) => Promise<Tensors>;

  async function runOnce(this: InferenceSession, inputs: Tensors) {
    const known = answers.get(this) ?? new Map<string, Tensors>();
    answers.set(this, known);
    const question = hashOf(inputs);
    if (!known.has(question)) known.set(question, await run.call(this, inputs));
    return copyOf(known.get(question)!);
  }

  // Not a spy, which would keep every input and every copy.
  beforeAll(() => {
    Object.assign(sessions, { run: runOnce });
    return () => void Object.assign(sessions, { run });
  });
}
