// A process that submits an ice report, says when the portal has it, and never hears the answer.
import { join } from 'node:path';
import { openCore } from '#core/app/core.ts';
import { createMemorySecrets } from '#core/clients/identity/secret-store.ts';
import { iceHandlers } from '#core/features/ice/handlers.ts';
import { loadLabel } from '#core/model/label/load-label.ts';

const { folder, services, identityProvider, user, now, report } = JSON.parse(process.argv[2]);
const core = openCore({
  folder,
  lockFolder: join(folder, 'locks'),
  label: { ...loadLabel(), services },
  identityProvider,
  isSimulated: true,
  secrets: createMemorySecrets(),
  clock: () => now,
  emit: () => undefined,
  fetch: async (url, init) => {
    const response = await fetch(url, init);
    if (!url.endsWith('/independent-obs')) return response;
    process.stdout.write('arrived');
    return new Promise(() => undefined);
  },
});
await core.identity.signIn(user);
await iceHandlers(core)['ice.submit']({ report });
