/** How the command was started, and where its other parts are. */
export interface Invocation {
  args: string[];
  projectFolder: string;
  rendererFolder: string;
}

/** The command line as it could be typed again. */
export function commandLine({ args }: Invocation): string {
  const quote = (word: string): string =>
    /^[\w@%+=:,./\\-]+$/.test(word) ? word : `"${word.replaceAll('"', '\\"')}"`;
  return ['seiche', ...args].map(quote).join(' ');
}
