import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/browser/find';

process.env.FAULTLINE_TEST_QUICK_START = '1';

export default defineConfig({
  testDir: 'tests/e2e',
  // Starts the production build and makes it the base URL.
  globalSetup: './tests/support/server-setup.ts',
  forbidOnly: true,
  // More than there are cores, because tests often wait for the page or the server.
  workers: '150%',
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    viewport: { width: 1360, height: 900 },
    // A page lives for seconds, too short to gain by a software GPU.
    launchOptions: { executablePath: findChromium(), args: ['--disable-gpu', '--disable-software-rasterizer'] },
    screenshot: 'only-on-failure',
  },
});
