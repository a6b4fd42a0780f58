// Loaded into a test's shop. Most tests restore the same small photo, so the engine does that once,
// and every shop is then handed the finished result.
const { createHash } = module.require("node:crypto");
const fs = module.require("node:fs");
const path = module.require("node:path");
const { deserialize, serialize } = module.require("node:v8");
const { Piscina } = module.require("piscina");

const SMALL_FILE_BYTES = 200_000;
const FOLDER = "node_modules/.cache/heirloom/finished";
const ENGINE = [
  "dist/restore-worker.mjs",
  ...fs.readdirSync("models").map((name) => `models/${name}`),
];

let engineHash;

function fileFor({ source: { file, ...part }, ...request }) {
  engineHash ??= ENGINE.reduce(
    (hash, name) => hash.update(fs.readFileSync(name)),
    createHash("sha256"),
  );
  const choices = JSON.stringify([part, request, process.env.PRETRAINED_MODELS]);
  return path.join(FOLDER, engineHash.copy().update(file).update(choices).digest("hex"));
}

const { run } = Piscina.prototype;

Piscina.prototype.run = async function (task, options) {
  if (task.name !== "restoreSource" || task.input.source.file.length > SMALL_FILE_BYTES)
    return run.call(this, task, options);
  const file = fileFor(task.input);
  if (fs.existsSync(file)) return deserialize(fs.readFileSync(file));
  const result = await run.call(this, task, options);
  fs.mkdirSync(FOLDER, { recursive: true });
  fs.writeFileSync(`${file}.${process.pid}`, serialize(result));
  fs.renameSync(`${file}.${process.pid}`, file);
  return result;
};
