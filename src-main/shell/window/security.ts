import { app, ipcMain, session } from 'electron';
import { failed } from '#shared/domain/errors.ts';
import { IPC_CHANNELS } from '#shared/contract/transport.ts';
import type { Dispatch } from '#core/app/dispatch.ts';
import { externalLink, isOnOrigin } from './links.ts';

/** For Copy buttons. It lets a page write the clipboard, never read it. */
const GRANTED = ['clipboard-sanitized-write'];

/** Keeps every page where it is, denies it permissions, and hands over its web and mail links. */
export function confinePages(origin: string, openOutside: (link: string) => void): void {
  session.defaultSession.setPermissionRequestHandler((_contents, permission, grant) =>
    grant(GRANTED.includes(permission)),
  );
  session.defaultSession.setPermissionCheckHandler((_contents, permission) => GRANTED.includes(permission));

  const handOver = (url: string): void => {
    const link = isOnOrigin(url, origin) ? null : externalLink(url);
    if (link) openOutside(link);
  };
  app.on('web-contents-created', (_event, contents) => {
    contents.on('will-navigate', (event) => {
      const isReload = event.url === contents.getURL();
      if (isReload) return;
      event.preventDefault();
      handOver(event.url);
    });
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.setWindowOpenHandler(({ url }) => {
      handOver(url);
      return { action: 'deny' };
    });
  });
}

/** The one way in from the renderer, open only to the top frame of our own page. */
export function acceptCalls(origin: string, dispatch: Dispatch): void {
  ipcMain.handle(IPC_CHANNELS.call, ({ senderFrame: frame }, name: unknown, input: unknown) => {
    const isTrusted = frame?.parent === null && isOnOrigin(frame.url, origin);
    return isTrusted ? dispatch(name, input) : failed('invalid-input', 'This page may not call Seiche.');
  });
}
