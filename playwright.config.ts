import { defineConfig } from "@playwright/test";

// The engine's own tests cover DINOv2, and a shop must be complete without it.
process.env.PRETRAINED_MODELS = "false";
// Lets one `npm test` cover both databases.
if (process.env.BROWSER_ON_PGLITE) delete process.env.TEST_DATABASE_URL;

export default defineConfig({
  testDir: "tests/e2e",
  timeout: 180_000,
  expect: { timeout: 45_000 },
  workers: 3,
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
  projects: [
    {
      name: "desktop",
      // Behind Vercel's cap on bodies and on Blob. The phone's shop keeps its files on disk.
      metadata: { isServerless: true },
      // Long journeys that do the same at both widths run at one, to keep CI short.
      grepInvert: process.env.ALL_WIDTHS ? undefined : /@phone-only/,
      use: { viewport: { width: 1280, height: 800 } },
    },
    {
      name: "phone",
      grep: /@phone/,
      use: { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true },
    },
  ],
});
