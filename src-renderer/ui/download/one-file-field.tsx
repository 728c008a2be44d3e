import { Field, Input } from '@fluentui/react-components';
import { useState, type ReactElement } from 'react';
import {
  lakesOf,
  ONE_FILE_FORMATS,
  oneFileNameSchema,
  type DownloadRequest,
} from '#shared/domain/downloads.ts';
import { Segmented } from '../controls/segmented.tsx';

const TITLES = { each: 'One per platform', one: 'One table' };
const HINTS = {
  each: 'Each is named for its platform and its days.',
  one: 'All platforms in one long table, which a later download replaces.',
};

interface OneFileFieldProps {
  request: DownloadRequest;
  /** `isValid` is false while the text is no name, and so nothing may be started. */
  onChange: (changes: Partial<DownloadRequest>, isValid: boolean) => void;
}

/** The ending is the format's, and is shown beside the name. */
const readName = (text: string): ReturnType<typeof oneFileNameSchema.safeParse> =>
  oneFileNameSchema.safeParse(text.trim().replace(/\.(csv|parquet)$/i, ''));

export function OneFileField({ request, onChange }: OneFileFieldProps): ReactElement {
  const { oneFile, format } = request;
  const usual = readName(lakesOf(request).join('-')).data ?? 'platforms';
  const [text, setText] = useState(oneFile ?? usual);
  const kind = oneFile === null ? 'each' : 'one';
  const choose = (next: keyof typeof TITLES): void => {
    const { data: name = usual } = readName(text);
    setText(name);
    const table = {
      oneFile: name,
      layout: 'long',
      format: ONE_FILE_FORMATS.includes(format) ? format : 'csv',
    } as const;
    onChange(next === 'one' ? table : { oneFile: null, layout: 'wide' }, true);
  };
  return (
    <>
      <Field label="Files" hint={HINTS[kind]}>
        <Segmented label="Files" options={TITLES} value={kind} onChange={choose} />
      </Field>
      {oneFile !== null && (
        <Field label="File name" validationMessage={readName(text).error?.issues[0]?.message ?? null}>
          <Input
            value={text}
            contentAfter={`.${format}`}
            onChange={(_, { value }) => {
              const { data: name } = readName(value);
              setText(value);
              onChange({ oneFile: name ?? oneFile }, name !== undefined);
            }}
          />
        </Field>
      )}
    </>
  );
}
