import { EXIT, type AppFlags } from '#main/launch/flags.ts';
import { resolveSettings } from '#main/launch/settings.ts';
import type { Invocation } from '../invocation.ts';
import { print, tell } from '../output.ts';
import { startWebServer } from '../serve/web-server.ts';

export async function serve(
  flags: AppFlags & { port?: number },
  _words: string[],
  { rendererFolder }: Invocation,
): Promise<number> {
  const server = await startWebServer({
    settings: resolveSettings(flags),
    port: flags.port ?? 0,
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
