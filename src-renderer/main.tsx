import { createDOMRenderer, RendererProvider } from '@fluentui/react-components';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router-dom';
import { ROUTES } from '#shared/domain/routes.ts';
import { App } from '#renderer/app/app.tsx';
import '#renderer/app/global.css';
import { keepFocus } from '#renderer/app/keep-focus.ts';
import { refuseStrayDrops } from '#renderer/app/stray-drops.ts';
import { ignoreDoublePresses } from '#renderer/data/double-press.ts';
import { followPreferences } from '#renderer/data/preferences.ts';
import { createQueryClient } from '#renderer/data/query-client.ts';
import { reportUncaughtErrors } from '#renderer/data/usage.ts';

const nonce = document.querySelector<HTMLMetaElement>('meta[property=csp-nonce]')?.nonce ?? '';
const styleRenderer = createDOMRenderer(document, { styleElementAttributes: { nonce } });
const basename = new URL(document.baseURI).pathname;
const queryClient = createQueryClient();
followPreferences(queryClient);
ignoreDoublePresses(queryClient);
reportUncaughtErrors();
keepFocus();
refuseStrayDrops();
const root = document.getElementById('root');

// The map's code is large, so it loads while the core is still starting.
if (['/', ROUTES.map].includes(location.pathname.slice(basename.length - 1)))
  void import('#renderer/features/map/map-page.tsx');

if (root) {
  createRoot(root).render(
    <StrictMode>
      <RendererProvider renderer={styleRenderer}>
        <QueryClientProvider client={queryClient}>
          <BrowserRouter basename={basename}>
            <App />
          </BrowserRouter>
        </QueryClientProvider>
      </RendererProvider>
    </StrictMode>,
  );
}
