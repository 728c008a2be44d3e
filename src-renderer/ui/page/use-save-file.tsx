import { Link } from '@fluentui/react-components';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import type { CallOutput } from '#shared/contract/contract.ts';
import type { SavedFile } from '#shared/domain/model.ts';
import { plural } from '#shared/text/text.ts';
import { useAction } from '#renderer/data/queries.ts';
import { useToast } from './toasts.tsx';

export interface Saved {
  file: SavedFile;
  /** The toast's title, such as "Saved the chart". */
  title: string;
  /** What the file lacks, as a sentence. */
  warning?: string | undefined;
}

/**
 * Runs a call that saves a file, takes the file into a browser's downloads, and says how it went.
 * `save` gives null when the user cancels the dialog. With no `failureTitle`, the caller shows the failure.
 */
export function useSaveFile<Input = void>(
  failureTitle: string | null,
  save: (input: Input) => Promise<Saved | null>,
): UseMutationResult<Saved | null, Error, Input> {
  const toast = useToast();
  return useMutation({
    meta: { failureTitle },
    mutationFn: save,
    onSuccess: (saved) => {
      if (!saved) return;
      const { file, title, warning } = saved;
      if (file.place === 'browser')
        Object.assign(document.createElement('a'), { href: file.url, download: file.name }).click();
      toast({
        intent: warning ? 'warning' : 'success',
        title,
        body: warning ? `${warning} ${file.name}` : file.name,
        action: file.place === 'disk' ? <RevealLink path={file.path} /> : undefined,
      });
    },
  });
}

/** What the toast says of a file of values. */
export function savedValues(
  { file, values, warnings }: NonNullable<CallOutput<'export.csv'>>,
  isSimulated: boolean,
): Saved {
  const title = `Saved ${plural(values, isSimulated ? 'simulated value' : 'value')}`;
  return { file, title, warning: warnings.join(' ') };
}

function RevealLink({ path }: { path: string }): ReactElement {
  const reveal = useAction('export.reveal', 'The file could not be shown.');
  return <Link onClick={() => reveal({ path })}>Show in folder</Link>;
}
