import { realpathSync } from "node:fs";
import path from "node:path";
import type { NextConfig } from "next";
import "./scripts/launch/no-telemetry.mjs";

/** An installed shop links to its packages, and the bundler reads nothing outside its root. */
function folderHoldingPackages(): string {
  const next = realpathSync("node_modules/next");
  let folder = process.cwd();
  while (path.relative(folder, next).startsWith("..")) folder = path.dirname(folder);
  return folder;
}

/** Loaded by path at run time, so Next's tracing cannot find them by itself. */
const DECODER_FILES = [
  "./dist/decoder.mjs",
  "./lib/imaging/decode/worker/*.mjs",
  "./lib/imaging/previews/font/*.ttf",
  "./node_modules/{koffi/{package.json,index.js,src/koffi/**/*.js},@koromix/*/**}",
  "./node_modules/{heic-decode,libheif-js,bmp-ts}/**",
  "./node_modules/@embedpdf/pdfium/{package.json,dist/index.js,dist/pdfium.wasm}",
];
const ENGINE_FILES = [
  "./dist/*.mjs",
  "./models/*.onnx",
  "./node_modules/@mediapipe/{face_detection/*_full_range.tflite,face_mesh/*_packed_assets.data}",
  "./node_modules/piscina/{package.json,dist/**/*.{js,mjs}}",
  "./node_modules/onnxruntime-{node,common}/{package.json,dist/**/*.{js,json}}",
  `./node_modules/onnxruntime-node/bin/*/${process.platform}/${process.arch}/*`,
];

const config: NextConfig = {
  // For a container image: STANDALONE=1 npm run build.
  output: process.env.STANDALONE ? "standalone" : undefined,
  turbopack: { root: folderHoldingPackages() },

  agentRules: false,
  experimental: {
    agentUpgrade: false,
    // The served shop never reads them, and they are two thirds of its files.
    turbopackSourceMaps: process.env.NODE_ENV === "development",
    // An image is built once, from nothing.
    turbopackFileSystemCacheForBuild: false,
  },
  // Its optimiser switches off TIFF, and half of the threads, in the sharp that reads customers' files.
  images: { unoptimized: true },
  poweredByHeader: false,
  // `npm run typecheck` does this, and a first start should not wait for it.
  typescript: { ignoreBuildErrors: true },
  serverExternalPackages: ["@electric-sql/pglite", "piscina", "koffi"],
  outputFileTracingIncludes: {
    "/**": ["./db/migrations/**"],
    // Opening a checkout compares these with the models that made its previews.
    "/api/**": [...DECODER_FILES, "./models/{filler,enhancer}.onnx"],
    "/api/inngest": [...ENGINE_FILES, "./dist/pretrained/**"],
    "/api/studio/*/touch-up": [...ENGINE_FILES, "./dist/pretrained/**"],
    "/api/uploads/inspect": [...ENGINE_FILES, "./dist/pretrained/**"],
  },
  headers: async () => [
    {
      source: "/:path*",
      headers: [
        { key: "X-Content-Type-Options", value: "nosniff" },
        { key: "X-Frame-Options", value: "DENY" },
        { key: "Permissions-Policy", value: "geolocation=(), microphone=()" },
        { key: "Referrer-Policy", value: "strict-origin-when-cross-origin" },
      ],
    },
  ],
};

export default config;
