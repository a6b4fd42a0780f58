import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";

/** Routes whose folder name is not their address. Null is the reply for unknown routes. */
const CATCH_ALLS: Record<string, string | null> = {
  "/auth/[...nextauth]": "/auth/callback/google",
  "/[[...unknown]]": null,
};

/** Every route that app/api really serves, as `GET /orders/{id}`. */
export function routesInApp() {
  const files = readdirSync("app/api", { recursive: true, encoding: "utf8" }).filter(
    (file) => path.basename(file) === "route.ts",
  );
  return files.flatMap((file) => {
    const folder = `/${path.dirname(file).replaceAll(path.sep, "/")}`;
    const address =
      folder in CATCH_ALLS ? CATCH_ALLS[folder] : folder.replace(/\[(\w+)\]/g, "{$1}");
    const methods = new Set(
      readFileSync(path.join("app/api", file), "utf8").match(
        /(?<=(const|function|as) )(GET|POST|PUT|PATCH|DELETE)\b/g,
      ),
    );
    return address ? [...methods].map((method) => `${method} ${address}`) : [];
  });
}
