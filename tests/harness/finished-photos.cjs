// Loaded into a test's shop. Most tests restore and buy the same small photo, so the engine does
// each such task once, and every shop is then handed the finished files.
const { createHash } = module.require("node:crypto");
const { once } = module.require("node:events");
const fs = module.require("node:fs");
const path = module.require("node:path");
const { deserialize, serialize } = module.require("node:v8");
const { Piscina } = module.require("piscina");

const SMALL_FILE_BYTES = 200_000;
const SMALL_PICTURE_BYTES = 2_000_000;
const FOLDER = "node_modules/.cache/heirloom/finished";
const ENGINE = [
  "dist/restore-worker.mjs",
  "dist/decoder.mjs",
  "node_modules/sharp/package.json",
  "node_modules/onnxruntime-node/package.json",
  ...fs.readdirSync("models").map((name) => `models/${name}`),
];

let engineHash;

function fileFor({ name, input }) {
  engineHash ??= ENGINE.reduce(
    (hash, part) => hash.update(fs.readFileSync(part)),
    createHash("sha256"),
  );
  const request = serialize([name, input, process.env.PRETRAINED_MODELS]);
  return path.join(FOLDER, engineHash.copy().update(request).digest("hex"));
}

const { run } = Piscina.prototype;

/** Runs the task for real, and keeps a copy of each file that it hands over. */
async function record(pool, task) {
  const files = [];
  const { port1: between, port2: port } = new MessageChannel();
  task.port.on("message", (cancellation) => between.postMessage(cancellation));
  between.on("message", (news) => {
    if (news.file) files.push(news.file);
    task.port.postMessage(news, news.receipt ? [news.receipt] : []);
  });
  const running = run.call(pool, { ...task, port }, { transferList: [port] });
  return { files, result: await running.finally(() => between.close()) };
}

async function replay({ files, result }, { port }) {
  const cancelling = new AbortController();
  port.on("message", () => cancelling.abort());
  for (const file of files) {
    const { port1: ours, port2: receipt } = new MessageChannel();
    port.postMessage({ file, receipt }, [receipt]);
    await once(ours, "message", { signal: cancelling.signal }).finally(() => ours.close());
  }
  return result;
}

Piscina.prototype.run = async function (task, options) {
  const { source, recipe, picture } = task.input ?? {};
  const bytes = (source ?? recipe?.source)?.file ?? picture?.data;
  if (!bytes || bytes.length > (picture ? SMALL_PICTURE_BYTES : SMALL_FILE_BYTES))
    return run.call(this, task, options);

  const file = fileFor(task);
  if (fs.existsSync(file)) return replay(deserialize(fs.readFileSync(file)), task);
  const recording = await record(this, task);
  fs.mkdirSync(FOLDER, { recursive: true });
  fs.writeFileSync(`${file}.${process.pid}`, serialize(recording));
  fs.renameSync(`${file}.${process.pid}`, file);
  return recording.result;
};
