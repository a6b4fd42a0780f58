// Loaded with --require: a system for which onnxruntime-node has no build.
const loaders = module.constructor._extensions;
const load = loaders[".node"];
loaders[".node"] = (addon, file) => {
  if (file.includes("onnxruntime")) throw new Error("No build for this system");
  return load(addon, file);
};
