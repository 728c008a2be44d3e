import { Button, makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import {
  AddRegular,
  DismissRegular,
  DocumentErrorRegular,
  DocumentTableRegular,
} from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { formatBytes, plural } from '#shared/text/text.ts';
import { FileButton } from '#renderer/ui/controls/file-button.tsx';
import { Panel } from '#renderer/ui/page/panel.tsx';
import { useCommonStyles, useListStyles } from '#renderer/ui/style/common-styles.ts';
import { addFiles, removeFiles } from './session.ts';
import { useImportStyles } from './styles.ts';
import type { ReadFile } from './use-previews.ts';
import { describeRows } from './wording.ts';

/** A year of daily files is too long a list to read, or to draw at each key that is typed. */
const MOST_LISTED = 20;

const useStyles = makeStyles({
  item: { alignItems: 'center', padding: '6px 0' },
  icon: { flexShrink: 0, fontSize: '24px', color: tokens.colorBrandForeground1 },
  refused: { color: tokens.colorPaletteRedForeground1 },
});

export function FilesPanel({ files }: { files: readonly ReadFile[] }): ReactElement {
  const [look, list, common] = [useImportStyles(), useListStyles(), useCommonStyles()];
  const refused = files.filter(({ refusal }) => refusal !== null);
  const listed = [...refused, ...files.filter(({ refusal }) => refusal === null)].slice(0, MOST_LISTED);
  const unreadable = refused.filter(({ preview }) => preview === null);
  return (
    <Panel title={files.length === 1 ? 'File' : `${plural(files.length, 'file')}, with one set of answers`}>
      <ul className={mergeClasses(list.list, look.scroller)}>
        {listed.map((each) => (
          <FileRow key={each.id} {...each} />
        ))}
      </ul>
      <div className={common.row}>
        <FileButton isMultiple icon={<AddRegular />} onFiles={addFiles}>
          Add files
        </FileButton>
        {unreadable.length > 1 && (
          <Button onClick={() => removeFiles(unreadable.map(({ id }) => id))}>
            Leave out the {unreadable.length} that cannot be read
          </Button>
        )}
        {files.length > listed.length && (
          <span className={common.caption}>
            The list goes on for {plural(files.length - listed.length, 'more file')}, to{' '}
            {files.at(-1)?.file.name}.
          </span>
        )}
      </div>
    </Panel>
  );
}

function FileRow({ id, file: { name, size }, preview, refusal }: ReadFile): ReactElement {
  const [styles, list, common] = [useStyles(), useListStyles(), useCommonStyles()];
  const Icon = refusal === null ? DocumentTableRegular : DocumentErrorRegular;
  const tone = refusal !== null && styles.refused;
  return (
    <li className={mergeClasses(list.item, styles.item)}>
      <Icon className={mergeClasses(styles.icon, tone)} />
      <div className={list.text}>
        <span className={list.name}>{name}</span>
        <span className={mergeClasses(common.caption, tone)}>
          {refusal ?? [formatBytes(size), preview && describeRows(preview)].filter(Boolean).join(' · ')}
        </span>
      </div>
      <Button
        appearance="subtle"
        icon={<DismissRegular />}
        aria-label={`Leave out ${name}`}
        title="Leave out"
        onClick={() => removeFiles([id])}
      />
    </li>
  );
}
