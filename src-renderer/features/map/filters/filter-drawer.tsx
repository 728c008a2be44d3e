import { Button, makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import { DismissRegular } from '@fluentui/react-icons';
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { TabRow } from '#renderer/ui/controls/inputs.tsx';
import { MOBILE, useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import { useChromeStyles } from '../chrome-styles.ts';
import type { FilterState } from '../use-map-filters.ts';
import { describeFilters } from './apply-filters.ts';

export type Panel = 'filters' | 'platforms';

const useStyles = makeStyles({
  drawer: {
    gridArea: 'right',
    width: '340px',
    margin: '14px 14px 14px 0',
    ':focus': { outline: `1px solid ${tokens.colorNeutralStroke2}` },
    [MOBILE]: {
      position: 'absolute',
      inset: 0,
      gridArea: 'auto',
      zIndex: 1,
      width: 'auto',
      margin: 0,
      borderRadius: 0,
    },
  },
  bar: { display: 'flex', alignItems: 'center', justifyContent: 'space-between', gap: '8px' },
  header: { padding: '2px 8px 0 6px', borderBottom: `1px solid ${tokens.colorNeutralStroke2}` },
  footer: { marginTop: 'auto', padding: '9px 16px', borderTop: `1px solid ${tokens.colorNeutralStroke2}` },
});

interface FilterDrawerProps {
  panel: Panel;
  state: FilterState;
  summary: string;
  onPanel: (panel: Panel) => void;
  /** Absent where the list stands in for the map. */
  onClose: (() => void) | undefined;
  children: ReactNode;
}

export function FilterDrawer(props: FilterDrawerProps): ReactElement {
  const { panel, state, summary, onPanel, onClose, children } = props;
  const [styles, common, chrome] = [useStyles(), useCommonStyles(), useChromeStyles()];
  const { filters, defaults, change } = state;
  const { overlay, headline, omics, ...usual } = defaults;

  const drawer = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!drawer.current?.contains(document.activeElement)) drawer.current?.focus();
  }, []);

  return (
    <aside
      ref={drawer}
      tabIndex={-1}
      aria-label="Filters and platforms"
      className={mergeClasses(common.floating, chrome.drawer, styles.drawer)}
      onKeyDown={(event) => {
        if (event.key === 'Escape' && !event.defaultPrevented) onClose?.();
      }}
    >
      <header className={mergeClasses(styles.bar, styles.header)}>
        <TabRow
          selectedValue={panel}
          options={[
            ['filters', 'Filters'],
            ['platforms', 'Platforms'],
          ]}
          onChange={(value) => onPanel(value as Panel)}
        />
        {onClose && (
          <Button
            appearance="subtle"
            aria-label="Close filters"
            icon={<DismissRegular />}
            onClick={onClose}
          />
        )}
      </header>
      {children}
      <footer className={mergeClasses(styles.bar, styles.footer)}>
        <p role="status" className={common.caption}>
          {summary}
        </p>
        <Button
          size="small"
          disabledFocusable={describeFilters(filters, defaults).length === 0}
          onClick={() => change(usual)}
        >
          Reset filters
        </Button>
      </footer>
    </aside>
  );
}
