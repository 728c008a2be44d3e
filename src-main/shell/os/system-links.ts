import { execFile } from 'node:child_process';
import { mkdir, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { app } from 'electron';
import { messageOf } from '#shared/domain/errors.ts';
import { isAppLink, LINK_SCHEME, routeOf } from '#shared/domain/links.ts';
import { ownAppImage } from '#main/launch/settings.ts';
import { quoteArgument } from './autostart-entry.ts';

/**
 * Has the system send `seiche://` links here. Call it before the app is ready. Only macOS sends an event:
 * elsewhere a link starts the program, and launch-arguments.ts reads it.
 */
export function followSystemLinks(open: (route: string) => void): void {
  app.on('open-url', (event, link) => {
    event.preventDefault();
    if (isAppLink(link)) open(routeOf(link));
  });
  const appImage = ownAppImage();
  if (appImage)
    registerAppImage(appImage).catch((error: unknown) =>
      console.error(`Links will not open Seiche: ${messageOf(error)}`),
    );
}

/** The other formats have an installer to do this. It is done at each start, since the file can be moved. */
async function registerAppImage(appImage: string): Promise<void> {
  const folder = join(process.env.XDG_DATA_HOME ?? join(homedir(), '.local/share'), 'applications');
  const name = 'seiche-links.desktop';
  const type = `x-scheme-handler/${LINK_SCHEME}`;
  const entry = [
    '[Desktop Entry]',
    'Type=Application',
    'Name=Seiche',
    'NoDisplay=true',
    `Exec=${quoteArgument(appImage)} %u`,
    `MimeType=${type};`,
    '',
  ];
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, name), entry.join('\n'));
  await promisify(execFile)('xdg-mime', ['default', name, type]);
}
