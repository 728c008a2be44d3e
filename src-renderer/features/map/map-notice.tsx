import { makeStyles, mergeClasses } from '@fluentui/react-components';
import { MapRegular } from '@fluentui/react-icons';
import type { ReactElement, ReactNode } from 'react';
import { ROUTES } from '#shared/domain/routes.ts';
import { LinkButton } from '#renderer/ui/controls/link-button.tsx';
import { EmptyState } from '#renderer/ui/page/states.tsx';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import { useChromeStyles } from './chrome-styles.ts';

const useStyles = makeStyles({
  notice: { gridArea: 'stage', placeSelf: 'center', width: 'min(420px, 92%)' },
});

/** A card in the middle of the map, for when there is no map to use. */
export function MapNotice({ children }: { children: ReactNode }): ReactElement {
  const [styles, common, chrome] = [useStyles(), useCommonStyles(), useChromeStyles()];
  return <div className={mergeClasses(common.floating, chrome.solid, styles.notice)}>{children}</div>;
}

export function NoWebGl(): ReactElement {
  return (
    <EmptyState
      icon={<MapRegular />}
      title="The map cannot be drawn here"
      actions={
        <LinkButton to={ROUTES.console} appearance="primary">
          View Platform List
        </LinkButton>
      }
    >
      It needs WebGL, which this computer does not offer. Everything else works.
    </EmptyState>
  );
}
