import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/browser/support/chromium";

export default defineConfig({
  projects: [
    { name: "browser", testDir: "tests/browser" },
    { name: "benchmarks", testDir: "tests/benchmarks", timeout: 900_000, workers: 1 },
    { name: "smoke", testDir: "tests/smoke", workers: 1 },
  ],
  globalSetup: "./tests/browser/support/fonts.ts",
  outputDir: "target/browser-tests",
  fullyParallel: true,
  // The default is half of the cores, which on two would leave them idle whenever a test waits for a frame.
  workers: Math.max(3, Math.floor(availableParallelism() / 2)),
  forbidOnly: process.env.CI !== undefined,
  reporter: "list",
  // Generous, because tests wait for conditions and must also pass on a busy machine.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    launchOptions,
    locale: "en-GB",
    actionTimeout: 20_000,
    screenshot: "only-on-failure",
    // A service worker would hide the faults that tests set up; the offline tests allow it.
    serviceWorkers: "block",
  },
});
