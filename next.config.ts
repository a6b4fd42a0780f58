import type { NextConfig } from "next";

/** Loaded by path at run time, so Next's tracing cannot find them by itself. */
const DECODER_FILES = [
  "./lib/imaging/decode/worker/*.mjs",
  "./lib/imaging/previews/font/*.ttf",
  "./node_modules/{heic-decode,libheif-js,bmp-ts}/**",
];
const ENGINE_FILES = ["./dist/restore-worker.mjs", "./models/*.onnx"];

const config: NextConfig = {
  agentRules: false,
  experimental: { agentUpgrade: false },
  poweredByHeader: false,
  // `npm run typecheck` does this, and a first start should not wait for it.
  typescript: { ignoreBuildErrors: true },
  serverExternalPackages: ["@electric-sql/pglite"],
  outputFileTracingIncludes: {
    "/**": ["./db/migrations/**"],
    "/api/**": DECODER_FILES,
    "/api/inngest": ENGINE_FILES,
  },
  headers: async () => [
    {
      source: "/:path*",
      headers: [
        { key: "X-Content-Type-Options", value: "nosniff" },
        { key: "X-Frame-Options", value: "DENY" },
        { key: "Referrer-Policy", value: "strict-origin-when-cross-origin" },
      ],
    },
  ],
};

export default config;
