// The entry of Electron's main process. It holds the window and relays; the work happens in the core.
import { join } from 'node:path';
import { app, dialog } from 'electron';
import { z } from 'zod';
import { hasCode, messageOf } from '#shared/domain/errors.ts';
import { MINUTE } from '#shared/time/time.ts';
import type { Dispatch } from '#core/app/dispatch.ts';
import { openLog } from '#core/base/log.ts';
import { EXIT } from '#main/launch/flags.ts';
import type { Proxy } from '#main/launch/proxy/proxy-settings.ts';
import { APP_ID, asKiosk } from '#main/launch/settings.ts';
import { CoreSupervisor } from './core-host/core-supervisor.ts';
import { createKioskMode } from './kiosk/kiosk-mode.ts';
import { prepareKiosk, shouldBeKiosk } from './kiosk/prepare.ts';
import { createOrdinaryMode } from './modes/ordinary-mode.ts';
import { useNamedProxies } from './network/named-proxy.ts';
import { ProxyLogins } from './network/proxy-logins.ts';
import { launchArguments } from './os/launch-arguments.ts';
import { launchCommand, relaunchOnExit, type LaunchCommand } from './os/launch-command.ts';
import { setKioskAtLogin } from './os/login-item.ts';
import { readLaunch, type Launch } from './os/read-launch.ts';
import { prepareShellFolder } from './os/shell-folder.ts';
import { ShellStore } from './os/shell-store.ts';
import { followSystemLinks } from './os/system-links.ts';
import { startUpdates } from './updates/updates.ts';
import { createFileDialogs } from './window/file-dialogs.ts';
import { APP_ORIGIN } from './window/links.ts';
import { MainWindow } from './window/main-window.ts';
import { acceptCalls, confinePages, registerScheme, serveRenderer } from './window/security.ts';
import { keepWebGlAvailable } from './window/webgl.ts';

/** An installer that has not ended the app by then never will. */
const INSTALL_PATIENCE = 2 * MINUTE;

const handoverSchema = z
  .object({
    route: z.string(),
    isSupervised: z.boolean(),
    kioskCommand: z.object({ path: z.string(), args: z.array(z.string()) }),
  })
  .partial()
  .catch({});

function claimInstance({ settings, route }: Launch): boolean {
  // The lock lives in this folder, so there is one instance for each data folder.
  app.setPath('userData', prepareShellFolder(settings));
  // A second instance's argv arrives reordered, so it hands over what it has already parsed.
  return app.requestSingleInstanceLock({
    ...(route !== undefined && { route }),
    ...(settings.isKiosk && { isSupervised: settings.isSupervised, kioskCommand: launchCommand(settings) }),
  });
}

function giveWayTo(command: LaunchCommand): void {
  relaunchOnExit(command);
  app.quit();
}

/** Runs the app, and returns a function that opens a route in it. */
function runApp(launch: Launch, named: Proxy[]): (route: string) => void {
  const { settings } = launch;
  const { isKiosk, isSupervised, label } = settings;
  const log = openLog(settings.folder, Date.now);
  const store = new ShellStore(app.getPath('userData'), log);
  const devServer = import.meta.env.DEV ? process.env.ELECTRON_RENDERER_URL : undefined;
  const origin = devServer ?? APP_ORIGIN;
  const preload = join(import.meta.dirname, '../preload/bridge.cjs');
  const dispatch: Dispatch = (name, input) => core.dispatch(name, input);
  const onCrash = (reason: string): void => void dispatch('usage.crash', { source: 'page-process', reason });
  const window = new MainWindow({ origin, preload, title: label.title, isKiosk, store, log, onCrash });
  const createMode = isKiosk ? createKioskMode : createOrdinaryMode;
  const mode = createMode({ launch, window, store, log, dispatch, killCore: () => core.kill(), restart });
  const logins = new ProxyLogins({
    secrets: { read: mode.services.readSecret, write: mode.services.writeSecret },
    named,
    onChange: () => window.send({ type: 'changed', what: 'desktop' }),
  });

  let exitCode: number = EXIT.done;
  /** Ends by `app.exit`, which an open dialog cannot hold up. A supervisor restarts the app by itself. */
  function restart(): void {
    window.release();
    if (!isSupervised) relaunchOnExit(launchCommand(settings));
    else if (exitCode === EXIT.done) exitCode = EXIT.failed;
    void core.quit().then(() => app.exit(exitCode));
  }
  const prepareToQuit = (): Promise<void> => {
    window.release();
    if (isSupervised) exitCode = EXIT.updating;
    // With its core stopped, the app must not be left on the screen.
    setTimeout(restart, INSTALL_PATIENCE);
    return core.quit();
  };
  const core: CoreSupervisor = new CoreSupervisor({
    script: join(import.meta.dirname, 'core-process.cjs'),
    settings,
    log,
    logins,
    services: {
      ...createFileDialogs(window, store),
      ...mode.services,
      emit: (event) => {
        window.send(event);
        mode.follow(event);
      },
      readProxyChallenge: () => logins.challenge,
      answerProxy: (proxy, login) => logins.give(proxy, login),
      controlUpdates: startUpdates({
        settings,
        log,
        logins,
        dispatch,
        emit: (event) => window.send(event),
        mayInstallAlone: mode.mayInstallAlone,
        prepareToQuit,
      }),
      setKioskAtLogin: (isOn) => setKioskAtLogin(core.settings, isOn),
      startKiosk: () => giveWayTo(launchCommand(asKiosk(core.settings))),
      exitKiosk: () => app.quit(),
    },
  });

  if (!devServer) serveRenderer(join(import.meta.dirname, '../renderer'));
  confinePages(origin, mode.openOutside);
  acceptCalls(origin, mode.dispatch);

  app.on('second-instance', (_event, _argv, _folder, handover) => {
    const second = handoverSchema.parse(handover);
    // Gives way to a supervised kiosk, whose supervisor would otherwise keep retrying for ever.
    if (second.isSupervised && !isSupervised) app.quit();
    // A kiosk replaces the ordinary app, which may be running unseen in the tray.
    else if (second.kioskCommand && !isKiosk) giveWayTo(second.kioskCommand);
    else mode.open(second.route);
  });
  app.on('activate', () => mode.open());
  app.on('window-all-closed', mode.onWindowClosed);
  // A signal, a logout and a staff exit raise this event, but Alt+F4 does not, so only they free the window.
  app.on('before-quit', () => window.release());
  app.once('will-quit', (event) => {
    event.preventDefault();
    void core.quit().then(() => app.exit(exitCode));
  });
  mode.start();
  return mode.open;
}

function giveUp(error: unknown, exitCode: number, isKiosk: boolean): void {
  const message = messageOf(error).replace(/^error: /, '');
  console.error(`error: ${message}`);
  // An installed app has no terminal to read. On a kiosk, a dialog would keep the supervisor waiting.
  if (!process.defaultApp && !isKiosk) dialog.showErrorBox('Seiche cannot start', message);
  app.exit(exitCode);
}

try {
  const launch = readLaunch(launchArguments());
  const { settings } = launch;
  if (claimInstance(launch)) {
    if (settings.isKiosk) prepareKiosk(settings);
    // Windows shows no notification without it.
    if (process.platform === 'win32') app.setAppUserModelId(APP_ID);
    keepWebGlAvailable();
    const named = useNamedProxies(process.env, openLog(settings.folder, Date.now));
    registerScheme();
    const running = app.whenReady().then(() => {
      if (!shouldBeKiosk(launch)) return runApp(launch, named);
      // It is too late to prepare this process as a kiosk, so another is started.
      giveWayTo(launchCommand(asKiosk(settings)));
      return null;
    });
    running.catch((error: unknown) => giveUp(error, EXIT.failed, settings.isKiosk));
    followSystemLinks((route) => {
      // The link that starts the app on macOS comes before there is a page to tell.
      if (app.isReady()) void running.then((open) => open?.(route));
      else launch.route = route;
    });
  } else if (settings.isSupervised) {
    giveUp('Seiche is already running on this data folder.', EXIT.failed, true);
  } else {
    app.quit();
  }
} catch (error) {
  const isKiosk = launchArguments().some((word) => ['--kiosk', '--supervised'].includes(word));
  giveUp(error, hasCode(error, 'file-failed') ? EXIT.failed : EXIT.usage, isKiosk);
}
