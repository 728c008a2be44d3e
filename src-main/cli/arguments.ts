import { InvalidArgumentError, Option } from 'commander';
import { LAKES, normalizeLake } from '#shared/lakes.ts';
import { parseUtcDay } from '#shared/time.ts';

/** One of a few words, in any letter case. */
export function choiceOption(
  flags: string,
  description: string,
  choices: readonly string[],
  fallback: string,
): Option {
  return new Option(flags, description)
    .choices(choices)
    .default(fallback)
    .argParser((text) => {
      const choice = text.trim().toLowerCase();
      if (!choices.includes(choice))
        throw new InvalidArgumentError(`Expected one of: ${choices.join(', ')}.`);
      return choice;
    });
}

export function lakeOption(description: string): Option {
  return new Option('--lake <lake>', `${description} (${LAKES.join(', ')})`).argParser(normalizeLake);
}

export function jsonOption(): Option {
  return new Option('--json', 'print JSON');
}

/** Year first only: 03/04/2026 is March to some and April to others. */
export function parseDay(text: string): number {
  const [, year, month = '', day = ''] = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/.exec(text.trim()) ?? [];
  if (!year) throw new InvalidArgumentError('Expected a UTC day as YYYY-MM-DD.');
  const time = parseUtcDay(`${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`);
  if (time === null) throw new InvalidArgumentError('There is no such day.');
  return time;
}

export function parsePort(text: string): number {
  const port = /^\d{1,5}$/.test(text.trim()) ? Number(text) : Infinity;
  if (port > 65_535) throw new InvalidArgumentError('Expected a port from 0 to 65535.');
  return port;
}
