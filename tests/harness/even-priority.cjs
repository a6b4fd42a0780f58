// The engine's thread gives way to all other work. Beside other tests it would starve, and be
// asked after all the while. In return it takes one core at most.
const { Piscina } = module.require("piscina");

const { run } = Piscina.prototype;

Piscina.prototype.run = function (task, options) {
  this.options.niceIncrement = 0;
  this.options.execArgv = ["--require", require.resolve("./one-model-thread.cjs")];
  return run.call(this, task, options);
};
