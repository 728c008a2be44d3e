import { makeStyles, tokens } from '@fluentui/react-components';
import { useState, type ReactElement } from 'react';
import type { Citation } from '#shared/domain/citations.ts';
import { CopyButton } from '../controls/copy-line.tsx';
import { Segmented } from '../controls/segmented.tsx';
import { Modal } from '../forms/modal.tsx';
import { useCommonStyles } from '../style/common-styles.ts';

const useStyles = makeStyles({
  list: { display: 'grid', gap: '12px', margin: 0, padding: 0, listStyle: 'none' },
  entry: {
    margin: '0 0 4px',
    padding: '10px 12px',
    borderRadius: tokens.borderRadiusMedium,
    backgroundColor: tokens.colorNeutralBackground3,
    overflowWrap: 'anywhere',
  },
  bibtex: { fontFamily: tokens.fontFamilyMonospace, fontSize: '12px', whiteSpace: 'pre-wrap' },
});

interface CiteDialogProps {
  citations: readonly Citation[];
  onClose: () => void;
}

export function CiteDialog({ citations, onClose }: CiteDialogProps): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const [form, setForm] = useState<'text' | 'bibtex'>('text');
  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(citations.map((citation) => citation[form]).join('\n\n'));
  return (
    <Modal
      title="Cite the data"
      width={720}
      onClose={onClose}
      actions={<CopyButton copy={copy}>{citations.length > 1 ? 'Copy all' : 'Copy'}</CopyButton>}
    >
      <Segmented label="Form" options={{ text: 'Text', bibtex: 'BibTeX' }} value={form} onChange={setForm} />
      <ul className={styles.list} aria-label="Citations" tabIndex={0}>
        {citations.map((citation) => (
          <li key={citation.bibtex}>
            <p className={styles.entry}>
              <span className={form === 'bibtex' ? styles.bibtex : undefined}>{citation[form]}</span>
            </p>
            <span className={common.caption}>Terms: {citation.license}</span>
          </li>
        ))}
      </ul>
    </Modal>
  );
}
