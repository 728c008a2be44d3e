import { createDOMRenderer, RendererProvider } from '@fluentui/react-components';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router-dom';
import { App } from './app/app.tsx';
import './app/global.css';
import { createQueryClient } from './data/query-client.ts';

const nonce = document.querySelector<HTMLMetaElement>('meta[property=csp-nonce]')?.nonce ?? '';
const styleRenderer = createDOMRenderer(document, { styleElementAttributes: { nonce } });
const root = document.getElementById('root');

if (root) {
  createRoot(root).render(
    <StrictMode>
      <RendererProvider renderer={styleRenderer}>
        <QueryClientProvider client={createQueryClient()}>
          <BrowserRouter basename={new URL(document.baseURI).pathname}>
            <App />
          </BrowserRouter>
        </QueryClientProvider>
      </RendererProvider>
    </StrictMode>,
  );
}
