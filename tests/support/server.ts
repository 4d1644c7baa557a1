import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import path from 'node:path';
import { cleanEnv, freshStorage, type Env, type Storage } from './backends';

const root = path.resolve(import.meta.dirname, '../..');
const { FAULTLINE_TEST_QUICK_START } = process.env;

export type Server = {
  url: string;
  process: ChildProcess;
  storage: Storage;
  /** All that it has printed. */
  output(): string;
  /** Resolves with its exit code. Storage that was passed in is kept, for a restart. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
};

/** Team mode needs its port before it starts, for FAULTLINE_URL. */
export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

export const BUILT_COMMAND = [process.execPath, path.join(root, 'dist/cli/main.js')];

/**
 * A test's server lives for seconds, on cores that other tests need. Optimising its code, growing its heap step by step
 * and collecting on several threads only cost time. Benchmarks, which do not set the variable, run it as users do.
 */
export const QUICK_START = FAULTLINE_TEST_QUICK_START
  ? ['--liftoff-only', '--no-opt', '--min-semi-space-size=32', '--initial-old-space-size=256', '--no-parallel-scavenge']
  : [];

/** `command` is another way to run `faultline`, such as an installed copy, and `cwd` is where to run it. */
type Options = { env?: Env; storage?: Storage; command?: string[]; cwd?: string };

/** Starts the production build on a free loopback port. Rejects with its output if it exits instead. */
export async function startServer(options: Options = {}): Promise<Server> {
  const storage = options.storage ?? (await freshStorage());
  // Node takes a tenth of a second to read a system's extra certificates, and a test trusts only its own.
  const own = { PORT: '0', FAULTLINE_HOST: '127.0.0.1', NODE_EXTRA_CA_CERTS: undefined, FAULTLINE_TEST_QUICK_START };
  const env = { ...cleanEnv(), ...own, ...storage.env, ...options.env };
  const [program = '', ...args] = options.command ?? BUILT_COMMAND.toSpliced(1, 0, ...QUICK_START);
  const child = spawn(program, [...args, 'serve'], {
    cwd: options.cwd,
    env: env as Env as NodeJS.ProcessEnv,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const killChild = () => child.kill('SIGKILL');
  process.once('exit', killChild);
  const exited = once(child, 'close').then(async ([code]) => {
    process.off('exit', killChild);
    if (!options.storage) await storage.dispose();
    return code as number | null;
  });

  let output = '';
  const url = await new Promise<string>((resolve, reject) => {
    const collect = (text: string) => {
      output += text;
      const address = /"address":"([^"]+)","msg":"listening"/.exec(text)?.[1];
      if (address) resolve(address);
    };
    for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', collect);
    void exited.then((code) => reject(new Error(`The server exited with ${code}:\n${output}`)));
  });

  const stop = (signal: NodeJS.Signals = 'SIGTERM') => (child.kill(signal), exited);
  return { url, process: child, storage, output: () => output, stop };
}

/** A gzipped log from tests/fixtures/lab. */
export const labLog = (name: string) => readFileSync(path.join(root, `tests/fixtures/lab/${name}.log.gz`));

/** Uploads a log through the API and returns the reply's body. */
export async function upload(
  url: string,
  log: string | Buffer,
  name = 'test.log',
  headers: Record<string, string> = {},
) {
  const response = await fetch(`${url}/api/v1/incidents?${new URLSearchParams({ name })}`, {
    method: 'POST',
    body: log as BodyInit,
    headers,
  });
  if (response.status !== 201) throw new Error(`The upload got ${response.status}: ${await response.text()}`);
  return response.json();
}
