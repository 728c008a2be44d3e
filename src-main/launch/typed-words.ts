// The words of a command line as they arrive from people: by way of any shell, a mail or a word processor.
import { homedir } from 'node:os';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { InvalidArgumentError, Option } from 'commander';
import { SeicheError } from '#shared/domain/errors.ts';

const OPTION_WORD = /^[\p{Pd}−]+([a-z][\w\p{Pd}]*)(?:=(.*)|\s+(\S.*))?$/isu;

/** Respells each word that can only mean one of these options, such as `–lake`, `-Lake` or `--data_dir`. */
export function respellOptions(args: readonly string[], options: readonly Option[]): string[] {
  const lettersOf = (name: string): string => name.toLowerCase().replace(/[^a-z]/g, '');
  const end = args.includes('--') ? args.indexOf('--') : args.length;
  return args.map((word, index) => {
    const [, name = '', joined, spaced] = OPTION_WORD.exec(word.trim()) ?? [];
    const long = options.find((option) => lettersOf(option.name()) === lettersOf(name))?.long;
    const value = joined ?? spaced;
    if (index > end || long === undefined) return word;
    return value === undefined ? long : `${long}=${value}`;
  });
}

/** Takes off the quotes that a shell has left on: curly ones, or single ones in cmd.exe. */
export function unquote(text: string): string {
  return text
    .trim()
    .replace(/^["'“”„‘’](.*)["'“”‘’]$/s, '$1')
    .trim();
}

/** An option with one value. A second that differs is refused, since either could be the one meant. */
export function singleOption(flags: string, description: string, parse: (text: string) => unknown): Option {
  let first: { text: string; value: unknown } | undefined;
  return new Option(flags, description).argParser((text) => {
    const value = parse(valueOf(text));
    first ??= { text, value };
    if (!isDeepStrictEqual(value, first.value))
      throw new InvalidArgumentError(`It takes one value, and already has ${first.text}.`);
    return value;
  });
}

/** An option whose repeats add up. */
export function listOption<T>(flags: string, description: string, parse: (text: string) => T[]): Option {
  return new Option(flags, description).argParser((text, earlier: T[] | undefined) => [
    ...new Set([...(earlier ?? []), ...parse(valueOf(text))]),
  ]);
}

/** An unset shell variable arrives as an empty text, or leaves the next option in the value's place. */
function valueOf(text: string): string {
  const value = unquote(text);
  if (value === '') throw new InvalidArgumentError('It is empty.');
  if (value.startsWith('--')) throw new InvalidArgumentError('Its value is missing.');
  return value;
}

/** What a shell was meant to replace, and did not. Taken as written, each would make a folder of that name. */
const LEFT_BY_SHELL: [RegExp, string][] = [
  [/^~[^/\\]/, 'only ~ alone stands for a home folder'],
  [/^(\$[{a-z_]|%\w+%)/i, 'the shell has not filled in its variable'],
  [/^['‘“]|^[^"]*"[^"]*$/, 'it has a quote without a partner'],
  [/^[a-z][a-z\d+]+:\/\//i, 'it is an address, not a place on a disk'],
];

/** Fills in `~`, which shells leave alone after `=`, in quotes and on Windows. */
export function parsePath(text: string): string {
  // On Windows, a backslash before the closing quote makes that quote part of the word.
  const path = unquote(text).replace(/^([^"]*)"$/, '$1');
  if (path === '') throw new SeicheError('invalid-input', 'Expected a path, and got an empty text.');
  const isForeign = process.platform !== 'win32' && /^([a-z]:\\|\\\\)/i.test(path);
  const problem = isForeign
    ? 'it is a Windows path'
    : LEFT_BY_SHELL.find(([pattern]) => pattern.test(path))?.[1];
  if (problem)
    throw new SeicheError('invalid-input', `Cannot use ${path}: ${problem}. Write the path in full.`);
  return path.startsWith('~') ? join(homedir(), path.slice(2)) : path;
}
