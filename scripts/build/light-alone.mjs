// Builds the light package from a bare checkout, with only the libraries that it needs: npm run build:light [-- FILE]
// With --digest it prints a digest of its sources instead. It is JavaScript because nothing is installed yet.
import { execFileSync, execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

const root = path.resolve(import.meta.dirname, '../..');

const CODE = [
  'lib/core',
  'lib/views',
  'lib/hosts/cli',
  'lib/hosts/mcp',
  'lib/platform/http',
  'lib/platform/package-path.ts',
  'lib/platform/singleton.ts',
  'scripts/build/bundle.ts',
  'scripts/build/light.ts',
  'scripts/build/warm-up.ts',
  'scripts/generate-catalogue.ts',
];
const SOURCES = [...CODE, 'catalogue', 'public/sample.log.gz', 'package.json', 'package-lock.json', 'tsconfig.json'];
// import { uniq } from 'es-toolkit/array';    await import('file-type')
const IMPORT = /(?:from |import\()'((?:@[\w-]+\/)?[\w.-]+)/g;

const read = (file) => readFileSync(path.join(root, file), 'utf8');

const filesOf = (name) =>
  statSync(path.join(root, name)).isDirectory()
    ? readdirSync(path.join(root, name))
        .sort()
        .flatMap((child) => filesOf(`${name}/${child}`))
    : [name];

function digest() {
  const hash = createHash('sha256');
  for (const file of SOURCES.flatMap(filesOf)) hash.update(`${file}\0${read(file)}\0`);
  return hash.digest('hex');
}

/** The manifest with only the libraries that the code imports, all to be bundled. The lock file chooses their versions. */
function smallManifest() {
  const { dependencies, devDependencies, scripts, ...rest } = JSON.parse(read('package.json'));
  const code = CODE.flatMap(filesOf).map(read).join('\n');
  const needed = new Set(['tsx', ...[...code.matchAll(IMPORT)].map(([, name]) => name)]);
  const libraries = Object.entries({ ...dependencies, ...devDependencies }).filter(([name]) => needed.has(name));
  return { ...rest, dependencies: {}, devDependencies: Object.fromEntries(libraries) };
}

function build(file) {
  const cwd = mkdtempSync(path.join(tmpdir(), 'faultline-build-'));
  const tsx = (...args) => execFileSync(process.execPath, ['--import', 'tsx', ...args], { cwd, stdio: 'inherit' });
  try {
    for (const name of SOURCES) cpSync(path.join(root, name), path.join(cwd, name), { recursive: true });
    writeFileSync(path.join(cwd, 'package.json'), JSON.stringify(smallManifest()));
    execSync('npm install --global=false --prefix=. --include=dev --ignore-scripts --no-audit --no-fund', {
      cwd,
      stdio: 'inherit',
    });
    writeFileSync(
      path.join(cwd, 'pack.ts'),
      `import { packLight } from './scripts/build/light'; await packLight(${JSON.stringify(file)});`,
    );
    tsx('scripts/generate-catalogue.ts');
    tsx('pack.ts');
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
  console.log(`Wrote ${file}`);
}

const [argument = 'faultline-cli.tgz'] = process.argv.slice(2);
if (argument === '--digest') console.log(digest());
else build(path.resolve(argument));
