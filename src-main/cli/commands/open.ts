import { spawn } from 'node:child_process';
import { SeicheError } from '#shared/domain/errors.ts';
import { SECOND } from '#shared/time/time.ts';
import { electronArguments, findElectron, hasDisplay } from '#main/launch/find-electron.ts';
import { EXIT, type AppFlags } from '#main/launch/flags.ts';
import { ownAppImage } from '#main/launch/settings.ts';
import type { Invocation } from '../invocation.ts';
import { print, tell } from '../output/terminal.ts';
import { startWebServer } from '../serve/web-server.ts';
import { readSettings } from '../settings.ts';

/** An Electron that dies this soon never had a window, as with a missing library or a broken sandbox. */
const FAILED_START = 10 * SECOND;

/** Opens the desktop app, or where that cannot be done, says why and serves it to a browser. */
export async function openApp(flags: AppFlags, [stray]: string[], invocation: Invocation): Promise<number> {
  if (stray !== undefined)
    throw new SeicheError('invalid-input', `Unknown command "${stray}". See seiche --help.`);
  // A bad label is refused here, where the user can read why.
  await readSettings(flags);

  const outcome = await runDesktop(invocation);
  if ('exitCode' in outcome) return outcome.exitCode;
  // A kiosk does not fall back on a browser, since its supervisor must see the failure.
  if (flags.kiosk) throw new SeicheError('internal', `${outcome.problem}, so the kiosk cannot start.`);
  tell(`${outcome.problem}, so Seiche is serving the app to a browser instead.`);
  return serve(flags, [], invocation);
}

async function runDesktop(invocation: Invocation): Promise<{ exitCode: number } | { problem: string }> {
  const { projectFolder, args } = invocation;
  if (!hasDisplay()) return { problem: 'There is no display' };
  // Under an installer's shim, this process is the app's own binary, running as Node.
  const isInstalled = 'electron' in process.versions;
  const electron = isInstalled
    ? { path: ownAppImage() ?? process.execPath }
    : findElectron(projectFolder, () => tell('Downloading Electron, which happens only once...'));
  if ('problem' in electron) return electron;

  // Editors built on Electron set this in their terminals, and it would start plain Node.
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env;
  const words = [...(isInstalled ? [] : [projectFolder]), ...electronArguments(args)];
  const child = spawn(electron.path, words, { stdio: 'inherit', env });
  const startedAt = performance.now();
  // A second signal would kill it in the middle of quitting, and on Windows so would the first.
  const stop = (): boolean => process.platform === 'win32' || child.killed || child.kill();
  process.on('SIGINT', stop).on('SIGTERM', stop);
  const ending = await new Promise<number | string>((resolve) => {
    child
      .on('error', ({ message }) => resolve(message))
      .on('exit', (code, signal) => resolve(code ?? String(signal)));
  });
  process.off('SIGINT', stop).off('SIGTERM', stop);

  if (ending === EXIT.done || child.killed) return { exitCode: EXIT.done };
  if (ending === EXIT.updating) return { exitCode: EXIT.updating };
  if (performance.now() - startedAt > FAILED_START) return { exitCode: EXIT.failed };
  return {
    problem: `Electron could not start (${typeof ending === 'number' ? `exit code ${ending}` : ending})`,
  };
}

export async function serve(
  flags: AppFlags & { port?: number },
  _words: string[],
  { rendererFolder }: Invocation,
): Promise<number> {
  const server = await startWebServer({
    settings: await readSettings(flags),
    port: flags.port,
    rendererFolder,
  });
  // Not `once`: Ctrl+C arrives from the terminal and again from the launcher, and the second must not kill.
  const stopped = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  print(server.url + (flags.open?.slice(1) ?? ''));
  tell('Open that address in a browser on this computer. Press Ctrl+C to stop.');
  await stopped;
  await server.close();
  return EXIT.done;
}
