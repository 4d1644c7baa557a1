// Installs the locked dependencies unless they are there. It is JavaScript because nothing that runs TypeScript is.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

const isInstalled = ([folder, { version, optional }]) =>
  !folder ||
  optional ||
  (existsSync(`${folder}/package.json`) && readJson(`${folder}/package.json`).version === version);

if (!Object.entries(readJson('package-lock.json').packages).every(isInstalled)) {
  // No dependency needs its install script, and Prisma's would download an engine that is never used.
  // `npm install -g` from a git URL passes its own settings down to here.
  execSync('npm ci --global=false --prefix=. --include=dev --ignore-scripts --no-audit --no-fund', {
    stdio: 'inherit',
  });
}
