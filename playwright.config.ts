import { defineConfig } from "@playwright/test";
import { HEADLESS_SHELL } from "./web/build/browsers";

export default defineConfig({
  testDir: "tests/browser",
  outputDir: "target/browser-tests",
  reporter: "list",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // Generous, so that a busy machine fails no test. Speed is the benchmark's business.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    launchOptions: HEADLESS_SHELL,
    viewport: { width: 1440, height: 900 },
    locale: "en-US",
    serviceWorkers: "block",
    screenshot: "only-on-failure",
    actionTimeout: 30_000,
  },
});
