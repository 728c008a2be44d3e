import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { decodeMessage, HTTP_PATHS } from '#shared/contract/transport.ts';
import { unwrap } from '#shared/domain/errors.ts';
import { ROOT } from './files.ts';

/** Nothing listens here, so a connection is refused at once. */
export async function deadApiUrl() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as { port: number };
  await new Promise((resolve) => server.close(resolve));
  return `http://127.0.0.1:${port}/api`;
}

export function startNode(script, args, env = {}, user = {}) {
  const child = spawn(process.execPath, [join(ROOT, script), ...args], {
    env: { ...process.env, ...env },
    ...user,
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  const ended = once(child, 'close').then(([code]) => ({ code, ...output }));
  return { child, output, ended };
}

export function startSeiche(args, env = {}, user = {}) {
  if (!args.some((word) => /^--(demo|offline|api-url|help|version)$/.test(word))) {
    throw new Error('A test must never reach the live portal');
  }
  return startNode('bin/seiche.js', args, env, user);
}

/** Runs the built command to its end. */
export function seiche(args, env = {}, user = {}) {
  return startSeiche(args, env, user).ended;
}

/** Runs the built command until it prints the address that it serves. */
export async function serve(args, env = {}, user = {}) {
  const { child, output, ended } = startSeiche(args, env, user);
  const failure = ended.then(({ stderr }) =>
    Promise.reject(new Error(`It exited without serving: ${stderr}`)),
  );
  await Promise.race([once(child.stdout, 'data'), failure]);
  const stop = () => {
    child.kill();
    return ended;
  };
  return { url: output.stdout.split('\n')[0], stop, child, ended };
}

/** A call of the contract, as the page would make it to `seiche serve`. */
export async function callServed(url, name, input?) {
  const response = await fetch(url + HTTP_PATHS.call, {
    method: 'POST',
    headers: { origin: new URL(url).origin },
    body: JSON.stringify({ name, input }),
  });
  return unwrap(decodeMessage(await response.text()));
}
