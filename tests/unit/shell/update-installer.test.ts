import { EventEmitter } from 'node:events';
import updaters from 'electron-updater';
import { ElectronHttpExecutor } from 'electron-updater/out/electronHttpExecutor.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { SECOND } from '#shared/time/time.ts';
import { createInstaller } from '#main/shell/updates/update-installer.ts';
import { SILENT_LOG } from '../../support/core.ts';

vi.mock('electron', () => ({ app: {} }));
vi.mock('electron-updater', async () => {
  const { EventEmitter: Emitter } = await import('node:events');
  return { default: { autoUpdater: new Emitter() } };
});

// The executor is the updater's own, so this fails if a new release stops calling the method that we replace.
test.each(['a minute of silence', 'a trickle'])(
  'a transfer is given up after %s, however long it has run',
  async (end) => {
    vi.useFakeTimers();
    onTestFinished(() => vi.useRealTimers());
    const [request, response] = [Object.assign(new EventEmitter(), { abort: vi.fn() }), new EventEmitter()];
    const httpExecutor = new ElectronHttpExecutor();
    const started = Promise.withResolvers();
    Object.assign(updaters.autoUpdater, {
      httpExecutor,
      downloadUpdate: () =>
        new Promise((_resolve, reject) =>
          started.resolve(httpExecutor.addErrorAndTimeoutHandlers(request, reject)),
        ),
    });
    const outcome = createInstaller({ log: SILENT_LOG })
      .download(vi.fn())
      .catch(({ message }) => message);
    await started.promise;

    request.emit('response', response);
    for (let chunk = 0; chunk < 5; chunk++) {
      vi.advanceTimersByTime(50 * SECOND);
      response.emit('data', Buffer.alloc(16_384));
    }
    expect(request.abort).not.toHaveBeenCalled();
    if (end === 'a trickle')
      for (let byte = 0; byte < 7; byte++) {
        vi.advanceTimersByTime(3 * SECOND);
        response.emit('data', Buffer.alloc(1));
      }
    else vi.advanceTimersByTime(60 * SECOND);
    expect(request.abort).toHaveBeenCalledOnce();
    expect(await outcome).toBe('The connection to the update server failed.');
  },
);
