import { app } from 'electron';
import { messageOf } from '#shared/domain/errors.ts';
import type { Log } from '#core/base/log.ts';
import { proxyInVariables, type Proxy } from '#main/launch/proxy/proxy-settings.ts';

/**
 * Has Chromium use the proxies that variables name, as commands do, and returns them. By itself it ignores the
 * variables on Windows, macOS, GNOME and KDE. Must run before the app is ready.
 */
export function useNamedProxies(env: NodeJS.ProcessEnv, log: Log): Proxy[] {
  try {
    const settings = proxyInVariables(env);
    if (!settings) return [];
    const { http, https, exceptions } = settings;
    const rules = Object.entries({ http, https }).flatMap(([scheme, proxy]) =>
      proxy ? [`${scheme}=${proxy.address}`] : [],
    );
    // To Chromium a name covers only itself, and to `NO_PROXY` its subdomains too.
    const bypassed = exceptions
      .map((exception) => exception.replace(/^\*?\./, ''))
      .flatMap((name) => (/^[\w.-]*[a-z][\w.-]*(:\d+)?$/.test(name) ? [name, `*.${name}`] : [name]));
    app.commandLine.appendSwitch('proxy-server', rules.join(';'));
    app.commandLine.appendSwitch('proxy-bypass-list', bypassed.join(';'));
    return [https ?? [], http ?? []].flat();
  } catch (error) {
    log.warn(`${messageOf(error)} The app is using the system's settings instead.`);
    return [];
  }
}
