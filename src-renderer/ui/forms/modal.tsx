import {
  Button,
  Dialog,
  DialogActions,
  DialogBody,
  DialogContent,
  DialogSurface,
  DialogTitle,
  makeStyles,
  mergeClasses,
} from '@fluentui/react-components';
import { DismissRegular } from '@fluentui/react-icons';
import type { ReactElement, ReactNode } from 'react';
import { useAutoFocusInDialog } from '../hooks/focus.ts';
import { useCommonStyles } from '../style/common-styles.ts';

const useStyles = makeStyles({ content: { paddingBlock: '4px 8px', overflowWrap: 'break-word' } });

interface ModalProps {
  title: string;
  width?: number;
  actions?: ReactNode;
  onClose: () => void;
  children: ReactNode;
}

/** A dialog that is open for as long as it is rendered. */
export function Modal({ title, width = 520, actions, onClose, children }: ModalProps): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  useAutoFocusInDialog();
  return (
    <Dialog open onOpenChange={onClose}>
      <DialogSurface style={{ maxWidth: `min(${width}px, 100vw)` }}>
        <DialogBody>
          <DialogTitle
            action={
              <Button appearance="subtle" aria-label="Close" icon={<DismissRegular />} onClick={onClose} />
            }
          >
            {title}
          </DialogTitle>
          <DialogContent className={mergeClasses(common.stack, styles.content)}>{children}</DialogContent>
          {actions && <DialogActions>{actions}</DialogActions>}
        </DialogBody>
      </DialogSurface>
    </Dialog>
  );
}
