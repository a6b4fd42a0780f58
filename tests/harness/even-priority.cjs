// The engine's thread gives way to all other work. Beside other tests it would starve, and be
// asked after all the while.
const { Piscina } = module.require("piscina");

const { run } = Piscina.prototype;

Piscina.prototype.run = function (task, options) {
  this.options.niceIncrement = 0;
  return run.call(this, task, options);
};
