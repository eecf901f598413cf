import { defineConfig } from "@playwright/test";
import { IS_FULL } from "./support/breadth.js";

export default defineConfig({
  outputDir: "../../target/playwright",
  fullyParallel: true,
  forbidOnly: true,
  // On two cores, since tests often wait for the computer's pause.
  workers: 3,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: {
    viewport: { width: 1280, height: 800 },
    // Installing it fetches the whole site, so a test that needs it says so.
    serviceWorkers: IS_FULL ? "allow" : "block",
    launchOptions: { executablePath: process.env.CHROMIUM },
  },
});
