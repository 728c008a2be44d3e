import type { HandlersOf } from '#shared/contract/contract.ts';
import type { Warnings } from './warnings.ts';

export function warningHandlers({ warnings }: { warnings: Warnings }): HandlersOf<'warnings'> {
  return { 'warnings.list': warnings.list, 'warnings.map': warnings.map };
}
