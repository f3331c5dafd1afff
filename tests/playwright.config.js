import { chromiumOptions } from "./support/programs.js";

export default {
  testDir: "browser",
  outputDir: "../target/test-results",
  fullyParallel: true,
  // Tests often wait for a frame or a timer, so two cores need a third worker to stay busy.
  workers: 3,
  forbidOnly: Boolean(process.env.CI),
  reporter: "dot",
  timeout: 300_000,
  use: {
    launchOptions: chromiumOptions,
    viewport: { width: 1366, height: 768 },
    actionTimeout: 15_000,
    // Drawing animations and installing a worker are slow, so only the files that are about them have them.
    contextOptions: { reducedMotion: "reduce" },
    serviceWorkers: "block",
  },
};
