// A question as the address of its screen, whose query has the names of the command's options.
import { daySchema } from '../downloads.ts';
import { parsePlatformKey, shortKey, type PlatformKey } from '../platform-key.ts';
import { ROUTES } from '../routes.ts';
import { ANALYSES, type AnalysisKind } from './kinds.ts';
import type { AnalysisRequest } from './request.ts';

/** A request that may not be whole yet. An address holds no files. */
export type Question = Omit<AnalysisRequest, 'platformKey' | 'files'> & { platformKey: PlatformKey | null };

export function analysisRoute(question: Partial<Question> & Pick<Question, 'kind'>): string {
  const { kind, platformKey, otherKey, parameter, depth, from, to, months, options = {} } = question;
  const facts = ANALYSES[kind];
  const pairs = [
    ['platform', platformKey && shortKey(platformKey)],
    ['other', facts.other && otherKey && shortKey(otherKey)],
    ['parameter', facts.takesParameter ? parameter : null],
    // One depth, as another question may have had, leaves nothing of a water column.
    ['depth', !facts.takesParameter && Number.isFinite(Number(depth)) ? null : depth],
    ['from', from],
    ['to', to],
    ['months', months?.join()],
    ...facts.options.flatMap(({ name }) => (options[name] ?? []).map((value) => [name, value] as const)),
  ] as const;
  const query = pairs
    .flatMap(([name, value]) => (value === null || value === undefined ? [] : `${name}=${encode(value)}`))
    .join('&');
  return `${ROUTES.analyze}/${kind}${query && '?'}${query}`;
}

function encode(value: string | number): string {
  return encodeURIComponent(value).replaceAll('%2C', ',').replaceAll('%3A', ':');
}

/** What the address gets wrong is left unchosen, which the form then shows. */
export function questionOf(kind: AnalysisKind, valuesOf: (name: string) => string[]): Question {
  const facts = ANALYSES[kind];
  const one = (name: string): string | null => valuesOf(name).find(Boolean) ?? null;
  const day = (name: string): string | null => daySchema.safeParse(one(name)).data ?? null;
  const typedMonths = one('months')?.split(',').map(Number) ?? [];
  const months = [...new Set(typedMonths)].filter(
    (each) => Number.isInteger(each) && each >= 1 && each <= 12,
  );
  const options = facts.options
    .filter(({ name, takes }) => takes !== 'file' && valuesOf(name).length > 0)
    .map(({ name }) => [name, valuesOf(name)] as const);
  return {
    kind,
    platformKey: parsePlatformKey(one('platform') ?? ''),
    otherKey: facts.other ? parsePlatformKey(one('other') ?? '') : null,
    parameter: facts.takesParameter ? one('parameter') : null,
    depth: one('depth'),
    from: day('from'),
    to: day('to'),
    months: months.length > 0 ? months : null,
    options: Object.fromEntries(options),
  };
}
