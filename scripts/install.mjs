// Installs the locked dependencies unless they are there. It is JavaScript because nothing that runs TypeScript is.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

const isInstalled = ([folder, { version, optional }]) =>
  !folder ||
  optional ||
  (existsSync(`${folder}/package.json`) && readJson(`${folder}/package.json`).version === version);

// npm builds a git URL in a temporary clone, and under -g links that clone into the very folder that it is filling.
if (process.env.npm_config_global === 'true' && process.env._PACOTE_NO_PREPARE_) {
  console.error('npm cannot install this git URL globally. Run `npm pack URL`, then `npm install -g` on the tarball.');
  process.exit(1);
}

if (!Object.entries(readJson('package-lock.json').packages).every(isInstalled)) {
  // No dependency needs its install script, and Prisma's would download an engine that is never used.
  // `npm link` and `npm install -g .` pass their own settings down to here.
  execSync('npm ci --global=false --prefix=. --include=dev --ignore-scripts --no-audit --no-fund', {
    stdio: 'inherit',
  });
}
