import { Link } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { SavedFile } from '#shared/model.ts';
import { useAction } from '#renderer/data/actions.ts';

/** Nothing for a file that went to a browser's downloads. */
export function RevealLink({ file }: { file: SavedFile }): ReactElement | null {
  const reveal = useAction('export.reveal', 'The file could not be shown.');
  return file.place === 'disk' ? (
    <Link onClick={() => reveal({ path: file.path })}>Show in folder</Link>
  ) : null;
}
