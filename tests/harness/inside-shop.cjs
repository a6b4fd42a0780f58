// Loaded into a test's shop. It lets the test reach what only that process holds, and saves it work.
const crypto = module.require("node:crypto");
const { isMainThread } = module.require("node:worker_threads");

const held = (name) => globalThis[Symbol.for(`heirloom.${name}`)];
/** Drizzle parses dates and times itself. These are their types in PostgreSQL. */
const UNPARSED = Object.fromEntries([1082, 1114, 1184, 1186].map((type) => [type, (text) => text]));

const ERRANDS = {
  /** PGlite lives in the shop's process, and no other can open it meanwhile. */
  async query(sql, params, rowMode) {
    const { db } = await held("database").promise;
    return db.$client.query(sql, params, { rowMode, parsers: UNPARSED });
  },
  sweep: () => held("job-runner").queues.get("sweep").job.steps[0].run("start"),
};

if (isMainThread && process.send) {
  process.on("message", ({ id, errand, inputs }) =>
    ERRANDS[errand](...inputs).then(
      (answer) => process.send({ id, answer }),
      (error) => process.send({ id, failure: error.message }),
    ),
  );
  process.channel.unref();
}

// Hundreds of accounts are made, and a real hash takes a sixth of a second on purpose.
if (process.env.QUICK_PASSWORDS) {
  const { scrypt } = crypto;
  crypto.scrypt = (password, salt, length, _cost, done) =>
    scrypt(password, salt, length, { N: 16 }, done);
}
