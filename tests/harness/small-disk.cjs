// Loaded into a shop with --require. While DATA_DIR holds a file "free-megabytes", that is its free space.
const fs = module.require("node:fs");

const { statfsSync } = fs;
fs.statfsSync = (folder) => {
  const file = `${process.env.DATA_DIR}/free-megabytes`;
  if (!fs.existsSync(file)) return statfsSync(folder);
  return { bsize: 1024 * 1024, bavail: Number(fs.readFileSync(file, "utf8")) };
};
