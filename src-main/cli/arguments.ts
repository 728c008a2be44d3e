import { InvalidArgumentError, Option } from 'commander';
import { LAKES, normalizeLake } from '#shared/domain/lakes.ts';
import { formatUtcDay, parseUtcDay } from '#shared/time/time.ts';

/** One of a few words, in any letter case. */
export function choiceOption(
  flags: string,
  description: string,
  choices: readonly string[],
  fallback?: string,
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
export function parseDay(text: string): string {
  const [, year, month = '', day = ''] = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/.exec(text.trim()) ?? [];
  if (!year) {
    const isAmbiguous = /^\d\d?[-/.]\d\d?[-/.]\d+$/.test(text.trim());
    const cause = isAmbiguous ? 'It is ambiguous, since day and month come in either order. ' : '';
    throw new InvalidArgumentError(`${cause}Expected a UTC day as YYYY-MM-DD.`);
  }
  const time = parseUtcDay(`${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`);
  if (time === null) throw new InvalidArgumentError('There is no such day.');
  return formatUtcDay(time);
}

/** An unset shell variable arrives as an empty text. */
export function parseFile(text: string): string {
  if (!text.trim()) throw new InvalidArgumentError('Expected the name of a file.');
  return text;
}

export function parsePort(text: string): number {
  const port = /^\d{1,5}$/.test(text.trim()) ? Number(text) : Infinity;
  if (port > 65_535) throw new InvalidArgumentError('Expected a port from 0 to 65535.');
  return port;
}

/** `6-8`, `1,3,5` or a mix. A range can wrap, as `11-2` does over the winter. */
export function parseMonths(text: string): number[] {
  const months = listOf(text).flatMap((part) => {
    const [, first, last = first] = /^(0?[1-9]|1[0-2])(?:[-–](0?[1-9]|1[0-2]))?$/.exec(part) ?? [];
    if (!first) throw new InvalidArgumentError('Expected months from 1 to 12, such as 6-8 or 1,2,12.');
    const length = ((Number(last) - Number(first) + 12) % 12) + 1;
    return Array.from({ length }, (_, step) => ((Number(first) + step - 1) % 12) + 1);
  });
  return distinctInOrder(months);
}

export function parseFlags(text: string): number[] {
  const flags = listOf(text);
  if (flags.every((flag) => /^[12349]$/.test(flag))) return distinctInOrder(flags.map(Number));
  throw new InvalidArgumentError(
    'Expected flags from 1 (good), 2 (not evaluated), 3 (suspect), 4 (failed) and 9 (missing).',
  );
}

/** PowerShell turns `1,2` into `1 2`. */
function listOf(text: string): string[] {
  return text
    .trim()
    .replace(/\s*([-–])\s*/g, '$1')
    .split(/[\s,;]+/);
}

function distinctInOrder(numbers: number[]): number[] {
  return [...new Set(numbers)].sort((a, b) => a - b);
}
