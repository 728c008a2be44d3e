import { Button, makeStyles } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { focusScreen } from '#renderer/ui/hooks/focus.ts';

const useStyles = makeStyles({
  link: { position: 'fixed', top: '11px', left: '12px', zIndex: 10, ':not(:focus)': { top: '-100px' } },
});

/** The first stop of the Tab key, which passes the bars by. */
export function SkipLink(): ReactElement {
  return (
    <Button
      as="a"
      href="#main"
      appearance="primary"
      className={useStyles().link}
      onClick={(event) => {
        // Under the page's `base`, the browser would take this for another address.
        event.preventDefault();
        focusScreen();
      }}
    >
      Skip to content
    </Button>
  );
}
