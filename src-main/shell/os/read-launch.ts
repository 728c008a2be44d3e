import { Command } from 'commander';
import { appOptions, type AppFlags } from '#main/launch/flags.ts';
import { loadLabel } from '#core/model/label/load-label.ts';
import { resolveSettings, type Settings } from '#main/launch/settings.ts';
import { respellOptions } from '#main/launch/typed-words.ts';

/** Only the login item passes this. */
export const AT_LOGIN_FLAG = '--at-login';

export interface Launch {
  settings: Settings;
  route: string | undefined;
  isAtLogin: boolean;
}

/** Throws on a bad flag or label. Words that are not ours pass, since Chromium reads the same line. */
export function readLaunch(args: readonly string[]): Launch {
  const command = new Command()
    .helpOption(false)
    .allowUnknownOption()
    .allowExcessArguments()
    .exitOverride()
    .configureOutput({ outputError: () => undefined });
  for (const option of appOptions()) command.addOption(option);
  const flags = command.parse(respellOptions(args, command.options), { from: 'user' }).opts<AppFlags>();
  const settings = resolveSettings(flags, loadLabel(flags.label));
  return { settings, route: flags.open, isAtLogin: args.includes(AT_LOGIN_FLAG) };
}
