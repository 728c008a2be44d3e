import { plural } from '#shared/text.ts';

export function describeFailed(count: number): string {
  return count > 0
    ? `Left out: ${plural(count, 'value')} that failed the quality checks.`
    : 'Failed values are left out; there are none.';
}
