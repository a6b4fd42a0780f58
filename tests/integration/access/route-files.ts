import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";

/** Every route that app/api really serves, as `GET /orders/{id}`. */
export function routesInApp() {
  const files = readdirSync("app/api", { recursive: true, encoding: "utf8" }).filter(
    (file) => path.basename(file) === "route.ts" && !file.includes("unknown"),
  );
  return files.flatMap((file) => {
    const folder = `/${path.dirname(file).replaceAll(path.sep, "/")}`;
    const address = folder.replace(/\[(\w+)\]/g, "{$1}");
    const methods = new Set(
      readFileSync(path.join("app/api", file), "utf8").match(
        /(?<=(const|function|as) )(GET|POST|PUT|PATCH|DELETE)\b/g,
      ),
    );
    return [...methods].map((method) => `${method} ${address}`);
  });
}
