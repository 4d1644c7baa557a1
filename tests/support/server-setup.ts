import { BUILT_COMMAND, startServer } from './server';

/** One solo server for all specs. A spec that needs empty data or other settings starts its own. */
export default async function setUp() {
  // It lives long enough to gain by optimised code, so it runs as users run it.
  const server = await startServer({ command: BUILT_COMMAND, env: { FAULTLINE_TEST_QUICK_START: undefined } });
  process.env.PLAYWRIGHT_TEST_BASE_URL = server.url;
  return () => server.stop();
}
