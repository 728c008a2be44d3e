// The entry of the utility process that runs the core.
import { basename } from 'node:path';
import { net } from 'electron';
import type { Host } from '../core/host.ts';
import { brokenBackend, startBackend, type Backend } from '../launch/backend.ts';
import type { CoreSide, ShellSide } from './core-link.ts';
import { Rpc, type RpcMessage } from './rpc.ts';

let backend: Promise<Backend> = Promise.resolve(brokenBackend(new Error('The core has not been started.')));

const shell: Rpc<CoreSide, ShellSide> = new Rpc<CoreSide, ShellSide>(
  {
    start: (settings, canLeaveDemo) => {
      backend = startBackend(settings, createHost(canLeaveDemo), {
        // Chromium's network stack, for the system's proxy and certificates.
        fetch: (url, init) => net.fetch(url, init),
        emit: (event) => void shell.call('emit', event),
      }).catch(brokenBackend);
    },
    dispatch: async (name, input) => (await backend).dispatch(name, input),
    stop: async () => (await backend).close(),
  },
  (message) => process.parentPort.postMessage(message),
);

function createHost(canLeaveDemo: boolean): Host {
  return {
    canLeaveDemo,
    saveFile: async (suggestedName, write) => {
      const path = await shell.call('chooseSavePath', suggestedName);
      if (path === null) return null;
      await write(path);
      return { place: 'disk', name: basename(path), path };
    },
    revealFile: (path) => shell.call('revealFile', path),
    setDemo: (enabled) => shell.call('setDemo', enabled),
  };
}

process.parentPort.on('message', ({ data }) => shell.receive(data as RpcMessage));

// In a utility process this only warns. Dying is safer: the shell logs it and starts a sound core.
process.on('unhandledRejection', (reason) => {
  throw reason;
});
