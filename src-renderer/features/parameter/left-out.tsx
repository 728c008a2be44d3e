// What the figures of means say of the values that they do not use.
import { WarningRegular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { plural } from '#shared/text/text.ts';
import { EmptyState } from '#renderer/ui/page/states.tsx';

export function describeOtherDepth(count: number): string[] {
  const values = plural(count, 'value');
  return count > 0
    ? [`Left out: ${values} from just before or after a change of depth, so that no mean mixes two.`]
    : [];
}

export function AllFailed(): ReactElement {
  return (
    <EmptyState icon={<WarningRegular />} title="Every value here failed the quality checks, or is excluded.">
      Such values go into no mean. Over time can show the failed ones.
    </EmptyState>
  );
}
