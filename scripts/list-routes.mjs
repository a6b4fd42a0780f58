// `npm run routes`: lists the route files in app/api/routes.ts, for the API document and the client.
import { readdirSync, writeFileSync } from "node:fs";
import path from "node:path";

/** The reply for unknown routes, and the document, which adds itself. */
const UNLISTED = ["[[...unknown]]", "openapi.json"];

const entries = readdirSync("app/api", { recursive: true, encoding: "utf8" })
  .filter((file) => path.basename(file) === "route.ts")
  .map((file) => path.dirname(file).replaceAll(path.sep, "/"))
  .filter((folder) => !UNLISTED.includes(folder))
  .sort()
  .map(
    (folder) => `  "/${folder.replace(/\[(\w+)\]/g, "{$1}")}": () => import("./${folder}/route"),`,
  );

writeFileSync(
  "app/api/routes.ts",
  ["// Written by `npm run routes`.", "export const ROUTES = {", ...entries, "};", ""].join("\n"),
);
