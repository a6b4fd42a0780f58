import { defineConfig } from "@playwright/test";
import { DESKTOP, PHONE } from "./tests/e2e/check-screen";

// One journey switches DINOv2 on, and a shop must be complete without it.
process.env.PRETRAINED_MODELS = "false";
// Lets one `npm test` cover both databases.
if (process.env.BROWSER_ON_PGLITE) delete process.env.TEST_DATABASE_URL;

const OWN_SHOPS = /(back-office|production-engine)\.spec/;

export default defineConfig({
  testDir: "tests/e2e",
  timeout: 180_000,
  expect: { timeout: 45_000 },
  workers: "100%",
  forbidOnly: true,
  reporter: "list",
  use: {
    // `npm test` finds the browser and sets this.
    launchOptions: { executablePath: process.env.CHROMIUM_PATH, args: ["--disable-gpu"] },
    // A spinner would keep a core busy with drawing for as long as a test waits.
    contextOptions: { reducedMotion: "reduce" },
    actionTimeout: 45_000,
    screenshot: "only-on-failure",
  },
  // A worker starts a shop, so a project has one. Its tests take turns there, and may change prices.
  projects: [
    {
      name: "desktop",
      workers: 1,
      testIgnore: OWN_SHOPS,
      // Behind Vercel's cap on bodies and on Blob. The phone's shop keeps its files on disk.
      metadata: { isServerless: true },
      // Long journeys that do the same at both widths run at one, to keep CI short.
      grepInvert: process.env.ALL_WIDTHS ? undefined : /@phone-only/,
      use: { viewport: DESKTOP },
    },
    {
      name: "phone",
      workers: 1,
      grep: /@phone/,
      use: { viewport: PHONE, isMobile: true, hasTouch: true },
    },
    { name: "own-shops", testMatch: OWN_SHOPS, use: { viewport: DESKTOP } },
  ],
});
