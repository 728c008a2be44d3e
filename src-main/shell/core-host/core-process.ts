// The entry of the utility process that runs the core.
import { basename } from 'node:path';
import { failed } from '#shared/domain/errors.ts';
import type { Host } from '#core/base/host.ts';
import { startBackend, startWhenAble, type Backend } from '#main/launch/backend.ts';
import { createRelayedFetch } from '../network/relayed-fetch.ts';
import type { CoreSide, HostFacts, ShellSide } from './core-link.ts';
import { Rpc, type RpcMessage } from './rpc.ts';

let backend: Backend | undefined;

const shell: Rpc<CoreSide, ShellSide> = new Rpc<CoreSide, ShellSide>(
  {
    start: (settings, facts) => {
      backend = startWhenAble(settings, () =>
        startBackend(settings, createHost(facts), {
          fetch: relayedFetch,
          emit: (event) => void shell.call('emit', event),
          secrets: {
            read: (key) => shell.call('readSecret', key),
            write: (key, text) => shell.call('writeSecret', key, text),
            remove: (key) => shell.call('removeSecret', key),
          },
        }),
      );
    },
    dispatch: async (name, input) =>
      backend?.dispatch(name, input) ?? failed('core-unavailable', 'Seiche is starting.'),
    stop: async () => backend?.close(),
  },
  (message) => process.parentPort.postMessage(message),
);

const relayedFetch = createRelayedFetch({
  sendRequest: (id, request) => shell.call('sendRequest', id, request),
  readReply: (id) => shell.call('readReply', id),
  closeRequest: (id) => void shell.call('closeRequest', id),
});

function createHost(facts: HostFacts): Host {
  return {
    ...facts,
    isDesktop: true,
    chooseFolder: (current) => shell.call('chooseFolder', current),
    chooseFile: () => shell.call('chooseFile'),
    showActivity: (fraction) => void shell.call('showActivity', fraction),
    notify: (notice) => void shell.call('notify', notice),
    readDesktopSettings: () => shell.call('readDesktopSettings'),
    updateDesktopSettings: (changes) => shell.call('updateDesktopSettings', changes),
    readProxyChallenge: () => shell.call('readProxyChallenge'),
    answerProxy: (proxy, login) => shell.call('answerProxy', proxy, login),
    saveFile: async (suggestedName, write) => {
      const path = await shell.call('chooseSavePath', suggestedName);
      if (path === null) return null;
      await write(path);
      return { place: 'disk', name: basename(path), path };
    },
    controlUpdates: (action) => shell.call('controlUpdates', action),
    setKioskAtLogin: (isOn) => shell.call('setKioskAtLogin', isOn),
    startKiosk: () => shell.call('startKiosk'),
    exitKiosk: () => shell.call('exitKiosk'),
    revealFile: (path) => shell.call('revealFile', path),
    setDemo: (enabled) => shell.call('setDemo', enabled),
  };
}

process.parentPort.on('message', ({ data }) => shell.receive(data as RpcMessage));

// In a utility process this only warns. Dying is safer: the shell logs it and starts a sound core.
process.on('unhandledRejection', (reason) => {
  throw reason;
});
