import { Button } from '@fluentui/react-components';
import { ArrowExportRegular, ArrowImportRegular } from '@fluentui/react-icons';
import { useState, type ReactElement } from 'react';
import { MAX_SETTINGS_FILE_BYTES } from '#shared/domain/kiosk.ts';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { call } from '#renderer/data/bridge.ts';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import { FailureNote } from '#renderer/ui/forms/form.tsx';
import { Panel } from '#renderer/ui/page/panel.tsx';
import { useAttempt } from '#renderer/ui/forms/use-form.ts';
import { useSaveFile } from '#renderer/ui/page/use-save-file.tsx';
import { FileButton, readDataUrl } from './file-button.tsx';
import type { Setup } from './use-setup.ts';

export function CopyPanel({ setup }: { setup: Setup }): ReactElement {
  const common = useCommonStyles();
  const { isKiosk } = useAppInfo();
  const [outcome, setOutcome] = useState('');
  const importing = useAttempt();
  const exporting = useSaveFile('The settings could not be exported.', async () => {
    setOutcome('');
    await setup.saveChanges();
    const file = await call('kiosk.export');
    if (file) setOutcome(`Exported ${file.name}.`);
    return file && { file, title: 'Exported the kiosk’s settings' };
  });
  const importFile = async (file: File): Promise<void> => {
    setOutcome('');
    if (file.size > MAX_SETTINGS_FILE_BYTES)
      throw new Error('That file is too large to be a kiosk’s settings.');
    const [, base64 = ''] = (await readDataUrl(file)).split(';base64,');
    await call('kiosk.import', { base64 });
    await setup.showSaved();
    setOutcome(`Imported and saved ${file.name}.`);
  };

  return (
    <Panel title="Copy to another computer">
      <p className={common.caption}>
        The file holds the settings, the logo and the PIN in hashed form. Importing one replaces this
        computer’s, PIN included.
      </p>
      <div className={common.row}>
        <Button icon={<ArrowExportRegular />} onClick={() => exporting.mutate()}>
          Export settings
        </Button>
        <FileButton
          icon={<ArrowImportRegular />}
          accept=".json,application/json"
          onFile={(file) => importing.run(() => importFile(file))}
        >
          Import settings
        </FileButton>
        <span role="status">{outcome}</span>
      </div>
      {/* A kiosk has no toasts. */}
      <FailureNote
        failure={importing.failure ?? (isKiosk && exporting.error ? exporting.error.message : null)}
      />
    </Panel>
  );
}
