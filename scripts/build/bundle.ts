import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { build, type BuildOptions, type Metafile, type Plugin } from 'esbuild';
import manifest from '@/package.json';

const common: BuildOptions = {
  bundle: true,
  // Each command loads only its own chunks, so `analyze` starts without the server.
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  // These load files of their own at run time, or must be the very copy that Next's bundle loads.
  // All other libraries are bundled, so they are dev dependencies and users do not install them.
  external: Object.keys(manifest.dependencies),
  // Bundled CommonJS libraries still require Node's own modules.
  banner: { js: "import { createRequire as $require } from 'node:module'; const require = $require(import.meta.url);" },
  minifySyntax: true,
  minifyWhitespace: true,
  logLevel: 'warning',
  metafile: true,
};

/**
 * Threads and cached scripts are CommonJS. They start sooner without Node's ES module loader, and stopping a thread
 * while it requires an ES module, as Piscina would have it do, aborts the whole process on Node 20.
 */
async function bundleScript(
  entryPoint: string,
  outfile: string,
  plugins: Plugin[] = [],
): Promise<Metafile | undefined> {
  return (
    await build({
      ...common,
      format: 'cjs',
      splitting: false,
      banner: {},
      supported: { 'dynamic-import': false },
      entryPoints: [entryPoint],
      outfile,
      plugins,
    })
  ).metafile;
}

/** What reads `--catalogue` is a third of the script of `analyze`. It stays in a file of its own until the flag is given. */
const ownEntriesApart: Plugin = {
  name: 'own-entries-apart',
  setup: (bundler) =>
    bundler.onResolve({ filter: /^\.\/catalogue$/ }, ({ importer }) =>
      importer.endsWith('own-entries.ts') ? { path: './own-entries.cjs', external: true } : undefined,
    ),
};

const entriesFromFile: Plugin = {
  name: 'entries-from-file',
  setup: (bundler) =>
    bundler.onResolve({ filter: /\/entry-at$/ }, () => ({ path: path.resolve('lib/hosts/cli/catalogue-file.ts') })),
};

/** One entry on each line, with JSON's escapes for all that is not ASCII. */
function writeCatalogue(outdir: string): void {
  const entries = JSON.parse(readFileSync('lib/generated/catalogue.json', 'utf8')) as object[];
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const lines = entries.map((entry) => JSON.stringify(entry).replace(/[^ -~]/g, escaped));
  mkdirSync(outdir, { recursive: true });
  writeFileSync(path.join(outdir, 'catalogue.jsonl'), lines.join('\n'));
}

/** Analyses the sample log, so that the cache holds the functions that a real run compiles. */
function writeCodeCache(outdir: string): void {
  const args = ['--import', 'tsx', 'scripts/build/warm-up.ts', outdir, 'public/sample.log.gz'];
  execFileSync(process.execPath, args, { stdio: ['ignore', 'ignore', 'inherit'] });
}

/** Gives what went into the command, the script of `analyze` and its thread. */
export async function bundleCommand(
  entryPoint: string,
  outdir: string,
  { scriptPlugins = [], minifyIdentifiers = false }: { scriptPlugins?: Plugin[]; minifyIdentifiers?: boolean } = {},
): Promise<Metafile[]> {
  const { metafile } = await build({
    ...common,
    entryPoints: { commands: entryPoint },
    outdir,
    plugins: [entriesFromFile],
    minifyIdentifiers,
  });
  await build({ ...common, splitting: false, entryPoints: { main: 'lib/hosts/cli/launch.ts' }, outdir });
  const scripts = await Promise.all([
    bundleScript('lib/hosts/cli/analyze-script.ts', `${outdir}/analyze.cjs`, [
      ownEntriesApart,
      entriesFromFile,
      ...scriptPlugins,
    ]),
    bundleScript('lib/hosts/cli/catalogue.ts', `${outdir}/own-entries.cjs`),
    bundleScript('lib/hosts/cli/intake-thread.ts', `${outdir}/intake-thread.cjs`),
    bundleScript('lib/hosts/cli/intake-script.ts', `${outdir}/intake.cjs`),
  ]);
  writeCatalogue(outdir);
  writeCodeCache(outdir);
  return [metafile, ...scripts].filter((each) => each !== undefined);
}

export async function bundleCli(): Promise<void> {
  await bundleCommand('lib/hosts/cli/main.ts', 'dist/cli');
}

export async function bundleWorker(): Promise<void> {
  await bundleScript('lib/hosts/worker/main.ts', 'dist/worker/main.cjs', [entriesFromFile]);
  // `npm run dev` builds the worker without the command.
  writeCatalogue('dist/cli');
}
