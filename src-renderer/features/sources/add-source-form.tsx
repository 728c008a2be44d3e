import { Button, Field, makeStyles, MessageBarTitle } from '@fluentui/react-components';
import { keepPreviousData } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { z } from 'zod';
import type { SourceEntry } from '#shared/contract/calls/sources.ts';
import {
  DEMO_EXAMPLE,
  formatDatasetAddress,
  parseDatasetAddress,
  parseSourceName,
} from '#shared/domain/added-sources.ts';
import { messageOf } from '#shared/domain/errors.ts';
import { plural } from '#shared/text/text.ts';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { call, useCall } from '#renderer/data/queries.ts';
import { CopyLine } from '#renderer/ui/controls/copy-line.tsx';
import { Note } from '#renderer/ui/controls/note.tsx';
import { FailureNote, Form, SubmitButton, TextField, useForm } from '#renderer/ui/forms/form.tsx';
import { Panel } from '#renderer/ui/page/panel.tsx';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';

/** A text field that a parser reads, with what it throws as the field's problem. */
function parsedBy(parse: (typed: string) => string): z.ZodType<string> {
  return z.string().transform((typed, context) => {
    try {
      return parse(typed);
    } catch (error) {
      context.addIssue(messageOf(error));
      return z.NEVER;
    }
  });
}

const addressSchema = parsedBy((typed) => formatDatasetAddress(parseDatasetAddress(typed)));
const nameSchema = parsedBy(parseSourceName);
const formSchema = z.object({ address: addressSchema, name: nameSchema });
const TITLE = 'Add an ERDDAP dataset';
const BLANK = { address: '', name: '' };

const useStyles = makeStyles({ words: { margin: 0 } });

export function AddSourceForm({ entries }: { entries: readonly SourceEntry[] }): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const { isSimulated, isOffline } = useAppInfo();
  const [addedName, setAddedName] = useState<string | null>(null);
  const added = entries.find(({ name }) => name === addedName);
  const form = useForm(formSchema, BLANK, async (addition) => {
    setAddedName(null);
    setAddedName((await call('sources.add', addition)).name);
  });
  const clear = useEffectEvent(() => form.draft.set(() => BLANK));
  useEffect(() => {
    if (addedName !== null) clear();
  }, [addedName]);
  const words = {
    name: nameSchema.safeParse(form.values.name).data ?? 'NAME',
    address: addressSchema.safeParse(form.values.address).data ?? 'DATASET_URL',
  };
  const { data: command = '' } = useCall('sources.command', words, { placeholderData: keepPreviousData });
  if (isOffline)
    return (
      <Panel title={TITLE}>
        <Note intent="info">Seiche is offline, so it cannot check a new dataset.</Note>
      </Panel>
    );
  return (
    <Panel title={TITLE}>
      <p className={styles.words}>
        Each station of a public time series becomes a platform, with charts, alerts and downloads.
      </p>
      <Form form={form}>
        <TextField
          {...form.field('address')}
          label="Address"
          hint="Any page of the dataset will do."
          placeholder="example.org/erddap/tabledap/id.html"
          inputMode="url"
          autoComplete="off"
        />
        <TextField
          {...form.field('name')}
          label="Name"
          hint={`A short word. Its platforms are then ${words.name}:STATION.`}
          autoComplete="off"
        />
        <FailureNote failure={form.failure} />
        {added && (
          <Note role="status" intent="success">
            <MessageBarTitle>Added {added.name}.</MessageBarTitle>
            It has {plural(added.platforms, 'platform')}.
          </Note>
        )}
        <div className={common.row}>
          <SubmitButton form={form}>Add source</SubmitButton>
          {isSimulated && <Button onClick={() => form.draft.set(() => DEMO_EXAMPLE)}>Use an example</Button>}
        </div>
        <Field label="The same from the command line">
          <CopyLine text={command} />
        </Field>
      </Form>
    </Panel>
  );
}
