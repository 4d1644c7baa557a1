// JavaScript, because the server reads it at each start, and TypeScript would have it load a compiler.

/** @type {import('next').NextConfig} */
const config = {
  // `npm test` checks types. A build should not do it again.
  typescript: { ignoreBuildErrors: true },
  turbopack: {
    root: import.meta.dirname,
    resolveAlias: { '@/lib/core/catalogue/entry-at': './lib/hosts/cli/catalogue-file.ts' },
  },
  images: { unoptimized: true },
  poweredByHeader: false,
  devIndicators: false,
  agentRules: false,
  experimental: {
    // Loading every route at the start speeds up the first visits. A test's server is gone before it uses most of them.
    preloadEntriesOnStart: !process.env.FAULTLINE_TEST_QUICK_START,
    // A built server reads no source maps, and most builds are an install's first and only one.
    turbopackSourceMaps: process.env.NODE_ENV === 'development',
    turbopackFileSystemCacheForBuild: false,
  },
  // Chromium asks for the icon again at each change of the URL. Its address holds its digest.
  headers: async () => [{ source: '/icon.svg', headers: [{ key: 'cache-control', value: 'public, max-age=86400' }] }],
};

export default config;
