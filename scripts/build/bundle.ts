import { build, type BuildOptions } from 'esbuild';

const common: BuildOptions = {
  bundle: true,
  // Each command loads only its own chunks, so `analyze` starts without the server.
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  // These load files of their own at run time, or must be the very copy that Next's bundle loads.
  external: ['next', 'piscina', 'pino', 'pg', '@prisma/*', '@aws-sdk/*', 'better-auth', '@better-auth/*'],
  // Bundled CommonJS libraries still require Node's own modules.
  banner: { js: "import { createRequire as $require } from 'node:module'; const require = $require(import.meta.url);" },
  minifySyntax: true,
  minifyWhitespace: true,
  logLevel: 'warning',
};

export async function bundleCli(): Promise<void> {
  await build({ ...common, entryPoints: ['lib/cli/main.ts'], outdir: 'dist/cli' });
  // As CommonJS the thread starts sooner: it need not set up Node's module loader.
  const commonJs = { format: 'cjs', splitting: false, banner: {} } as const;
  await build({
    ...common,
    ...commonJs,
    entryPoints: ['lib/cli/intake-thread.ts'],
    outfile: 'dist/cli/intake-thread.cjs',
  });
}

export async function bundleWorker(): Promise<void> {
  await build({ ...common, entryPoints: { main: 'lib/incidents/worker/main.ts' }, outdir: 'dist/worker' });
}
