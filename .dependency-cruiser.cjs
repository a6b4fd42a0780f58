// The direction of imports, as docs/architecture.md draws it.

/** What each folder may import, besides itself and lib/domain. */
const MAY_IMPORT = {
  app: ["components", "lib/http", "lib/use-cases", "lib/env", "inngest"],
  components: ["lib/client", "public"],
  inngest: ["lib/use-cases", "lib/providers/jobs"],
  "lib/http": ["lib/use-cases", "lib/env", "lib/runtime"],
  "lib/use-cases": ["db", "lib/providers", "lib/imaging", "lib/env", "lib/runtime"],
  db: ["lib/env", "lib/runtime"],
  "lib/providers": ["lib/env", "lib/runtime"],
  "lib/imaging": ["lib/env", "lib/runtime"],
  "lib/env": ["lib/runtime"],
  "lib/runtime": [],
  "lib/client": ["app/api/routes.ts"],
  "lib/domain": [],
};

/**
 * The layers of lib/use-cases. Each may import only those before it. A subject's part that others
 * build on is named apart, and the rest of its folder comes later.
 */
const USE_CASES = [
  ["users/", "marketing/funnel.ts"],
  ["files/", "guests/limits.ts", "guests/room.ts", "guests/work.ts"],
  ["mail/"],
  ["money/"],
  ["results/records/"],
  ["orders/", "prints/parcels/"],
  ["prints/"],
  ["photos/"],
  ["results/"],
  ["albums/"],
  ["artist/"],
  ["studio/"],
  ["intake/"],
  ["results/archives/"],
  ["cart/"],
  ["account/"],
  ["guests/", "marketing/"],
  ["admin/"],
  ["shop/"],
  ["sweep/"],
];

/** The only folders that may use each package. */
const PACKAGE_HOMES = {
  "stripe|@vercel/blob|nodemailer": ["lib/providers"],
  "sharp|onnxruntime-node": ["lib/imaging", "scripts"],
  "drizzle-orm": ["db", "lib/use-cases", "scripts"],
  "next|react": ["app", "components", "lib/client", "lib/http", "scripts", "proxy.ts"],
};

const inside = (folders) => `^(${folders.join("|")})(/|$)`;

const folderRules = Object.entries(MAY_IMPORT).map(([folder, allowed]) => ({
  name: `imports-of-${folder}`,
  from: { path: inside([folder]) },
  to: {
    pathNot: inside([folder, "lib/domain", "node_modules", ...allowed]),
    dependencyTypesNot: ["core"],
  },
}));

/** Matches a part of lib/use-cases, without what is named apart from it. */
function patternOf(part) {
  const apart = USE_CASES.flat().filter((other) => other !== part && other.startsWith(part));
  return `^lib/use-cases/${apart.map((other) => `(?!${other})`).join("")}${part}`;
}

const useCaseRules = USE_CASES.map((layer, place) => ({
  name: `imports-of-use-cases-${layer[0]}`,
  from: { path: layer.map(patternOf) },
  to: {
    path: "^lib/use-cases/[^/]+/",
    pathNot: USE_CASES.slice(0, place + 1)
      .flat()
      .map(patternOf),
  },
}));

const packageRules = Object.entries(PACKAGE_HOMES).map(([packages, homes]) => ({
  name: `home-of-${packages}`,
  from: { pathNot: inside(homes) },
  to: { path: `^node_modules/(@types/)?(${packages})/` },
}));

const otherRules = [
  {
    name: "browser-gets-only-types-of-routes",
    from: { path: "^lib/client/" },
    to: { path: "^app/", dependencyTypesNot: ["type-only"] },
  },
  { name: "no-cycles", from: {}, to: { circular: true } },
  {
    // Files at the top serve every folder, and a new folder needs a place in the order.
    name: "use-cases-have-a-place",
    from: { path: "^lib/use-cases/", pathNot: USE_CASES.flat().map(patternOf) },
    to: { path: "^lib/use-cases/[^/]+/" },
  },
  {
    name: "inngest-has-one-route",
    from: { path: "^app/", pathNot: "^app/api/inngest/" },
    to: { path: "^inngest/" },
  },
  {
    name: "domain-needs-only-zod",
    from: { path: "^lib/domain/" },
    to: { pathNot: "^(lib/domain|node_modules/zod)/" },
  },
  {
    name: "product-stands-alone",
    from: { pathNot: "^scripts/" },
    to: { path: "^(tests|bench|scripts|training)/" },
  },
];

module.exports = {
  forbidden: [...folderRules, ...useCaseRules, ...packageRules, ...otherRules].map((rule) => ({
    ...rule,
    severity: "error",
  })),
  options: {
    exclude: "\\.test\\.ts$",
    doNotFollow: { path: "node_modules" },
    tsConfig: { fileName: "tsconfig.json" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "require", "node", "default", "types"],
      mainFields: ["module", "main", "types"],
    },
  },
};
