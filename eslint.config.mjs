import nextVitals from "eslint-config-next/core-web-vitals";
import nextTypeScript from "eslint-config-next/typescript";
import { defineConfig, globalIgnores } from "eslint/config";

export default defineConfig([
  globalIgnores([
    ".next",
    "dist",
    ".data",
    "**/.venv",
    "test-results",
    "playwright-report",
    "next-env.d.ts",
  ]),
  ...nextVitals,
  ...nextTypeScript,
  {
    rules: {
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true }],
      "no-duplicate-imports": "error",
      // Customers' photos are private and already sized; Next's optimiser would cache them publicly.
      "@next/next/no-img-element": "off",
    },
  },
  {
    files: ["{app,components,db,inngest,lib}/**"],
    ignores: ["lib/env.ts", "lib/env/**", "**/*.test.ts"],
    rules: {
      "no-restricted-properties": [
        "error",
        { object: "process", property: "env", message: "Read settings through lib/env." },
      ],
    },
  },
]);
