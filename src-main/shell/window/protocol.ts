import { protocol } from 'electron';
import { createRendererFiles } from '#main/launch/renderer-files.ts';
import { APP_ORIGIN, APP_SCHEME, isOnOrigin } from './links.ts';

/** Must run before the app is ready. The map's worker needs a real, secure origin that can fetch. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: APP_SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ]);
}

export function serveRenderer(folder: string): void {
  const rendererFile = createRendererFiles(folder, '/');
  protocol.handle(APP_SCHEME, async ({ url }) => {
    if (!isOnOrigin(url, APP_ORIGIN)) return new Response('Not found', { status: 404 });
    const { body, ...init } = await rendererFile(new URL(url).pathname.slice(1));
    return new Response(body, init);
  });
}
