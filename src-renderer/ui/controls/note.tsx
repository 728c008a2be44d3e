import {
  Button,
  makeStyles,
  MessageBar,
  MessageBarActions,
  MessageBarBody,
  type MessageBarProps,
} from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';

const useStyles = makeStyles({ note: { flexShrink: 0, overflowWrap: 'anywhere' } });

interface NoteProps extends Pick<MessageBarProps, 'intent' | 'role'> {
  /** Small buttons. They stand beside the text for as long as both fit one line. */
  actions?: ReactNode;
  children: ReactNode;
}

/** A remark, warning or failure among a screen's content. */
export function Note({ actions, children, ...bar }: NoteProps): ReactElement {
  return (
    <MessageBar {...bar} className={useStyles().note} layout={actions ? 'auto' : 'multiline'}>
      <MessageBarBody>{children}</MessageBarBody>
      {actions && <MessageBarActions>{actions}</MessageBarActions>}
    </MessageBar>
  );
}

interface RetryNoteProps extends Pick<NoteProps, 'role' | 'children'> {
  /** Null where trying again could not help. */
  onRetry: (() => unknown) | null;
  isBusy?: boolean;
}

/** A warning that what follows it is not all there. */
export function RetryNote({ onRetry, isBusy = false, ...note }: RetryNoteProps): ReactElement {
  const retry = onRetry && (
    <Button size="small" disabledFocusable={isBusy} onClick={() => onRetry()}>
      Retry
    </Button>
  );
  return <Note {...note} intent="warning" actions={retry} />;
}
