import { createHash } from "node:crypto";
import { InferenceSession, Tensor } from "onnxruntime-node";
import { beforeAll } from "vitest";
import { sum } from "@/lib/domain/numbers";
import { lastingMemory } from "@/lib/runtime/lasting-memory";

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

const bytesOf = (answer: Tensors) =>
  sum(Object.values(answer).map(({ data }) => (data as Uint8Array).byteLength));

/** Several tests of a file may start from one print, and a model takes seconds over each look. */
export function rememberModelAnswers() {
  const answers = new WeakMap<InferenceSession, Map<string, Tensors>>();
  const sessions = (InferenceSession as unknown as { prototype: InferenceSession }).prototype;
  const run = sessions.run as (inputs: Tensors) => Promise<Tensors>;
  let keptBytes = 0;

  async function runOnce(this: InferenceSession, inputs: Tensors) {
    const known = answers.get(this) ?? new Map<string, Tensors>();
    answers.set(this, known);
    const question = hashOf(inputs);
    if (!known.has(question)) {
      const answer = await run.call(this, inputs);
      known.set(question, answer);
      keptBytes += bytesOf(answer);
    }
    return copyOf(known.get(question)!);
  }

  // Not a spy, which would keep every input and every copy.
  beforeAll(() => {
    Object.assign(sessions, { run: runOnce });
    lastingMemory.add(() => keptBytes);
    return () => void Object.assign(sessions, { run });
  });
}
