import { createHash } from 'node:crypto';
import { join } from 'node:path';

/** One entry for each data folder, as there is one instance for each. */
export function loginItemName(dataFolder: string): string {
  return `seiche-${createHash('sha256').update(dataFolder).digest('hex').slice(0, 8)}`;
}

export function autostartFile(configFolder: string, name: string): string {
  return join(configFolder, 'autostart', `${name}.desktop`);
}

/** A freedesktop.org entry, which is how Linux desktops start a program at login. */
export function autostartEntry(command: readonly string[]): string {
  const exec = command.map(quoteArgument).join(' ');
  return ['[Desktop Entry]', 'Type=Application', 'Name=Seiche', `Exec=${exec}`, ''].join('\n');
}

/** A desktop's own settings switch an entry off by adding a line to it. */
export function isSwitchedOff(entry: string): boolean {
  return /^(Hidden *= *true|X-GNOME-Autostart-enabled *= *false)/m.test(entry);
}

/** Escaped twice: as an argument of `Exec`, and then as any value of the file. */
export function quoteArgument(argument: string): string {
  const quoted = `"${argument.replace(/["`$\\]/g, '\\$&').replaceAll('%', '%%')}"`;
  return quoted.replaceAll('\\', '\\\\').replaceAll('\n', '\\n').replaceAll('\r', '\\r');
}
