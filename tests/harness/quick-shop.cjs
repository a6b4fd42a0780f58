// Loaded into a test's shop, to spare it work that no test could observe.
const fs = module.require("node:fs");
const { isMainThread } = module.require("node:worker_threads");

if (isMainThread) {
  module.require("./even-priority.cjs");

  // Next would load every page and route as it starts, and a test uses few of them.
  const { default: NextServer } = module.require("next/dist/server/next-server");
  NextServer.prototype.unstable_preloadEntries = async () => {};

  // A killed process loses nothing that it wrote. power-cut.test.ts checks what is flushed.
  fs.fsyncSync = () => {};
  fs.promises.open(process.execPath).then((handle) => {
    Object.getPrototypeOf(handle).sync = async () => {};
    return handle.close();
  });
}
