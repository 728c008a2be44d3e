import { makeStyles, mergeClasses } from '@fluentui/react-components';
import type { ComponentProps, ReactElement } from 'react';
import { EmptyState } from '#renderer/ui/page/states.tsx';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';

const useStyles = makeStyles({ card: { display: 'grid', minHeight: '320px' } });

/** Stands where the answer would. */
export function StateCard(props: ComponentProps<typeof EmptyState>): ReactElement {
  return (
    <div role="status" className={mergeClasses(useCommonStyles().card, useStyles().card)}>
      <EmptyState {...props} />
    </div>
  );
}
