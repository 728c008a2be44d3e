import { Button } from '@fluentui/react-components';
import { ImageEditRegular, TextQuoteRegular } from '@fluentui/react-icons';
import { useState, type ReactElement } from 'react';
import type { Citation } from '#shared/domain/citations.ts';
import { CiteDialog } from './cite-dialog.tsx';
import { FigureDialog, type FigureSubject } from './figure-dialog.tsx';

export function FigureButtons({
  citations,
  ...subject
}: FigureSubject & { citations: readonly Citation[] }): ReactElement {
  const [open, setOpen] = useState<'figure' | 'cite' | null>(null);
  const close = (): void => setOpen(null);
  return (
    <>
      <Button icon={<ImageEditRegular />} onClick={() => setOpen('figure')}>
        Save figure
      </Button>
      <Button icon={<TextQuoteRegular />} onClick={() => setOpen('cite')}>
        Cite
      </Button>
      {open === 'figure' && <FigureDialog {...subject} onClose={close} />}
      {open === 'cite' && <CiteDialog citations={citations} onClose={close} />}
    </>
  );
}
