import { makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import { ArrowUploadRegular, FolderOpenRegular } from '@fluentui/react-icons';
import { useEffect, type ReactElement } from 'react';
import { MINE } from '#shared/domain/imports.ts';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { FileButton } from '#renderer/ui/controls/file-button.tsx';
import { Note } from '#renderer/ui/controls/note.tsx';
import { FailureNote } from '#renderer/ui/forms/form.tsx';
import { useUrlState } from '#renderer/ui/hooks/url-state.ts';
import { PastImports } from '#renderer/ui/imports/past-imports.tsx';
import { Page } from '#renderer/ui/page/page.tsx';
import { EmptyState } from '#renderer/ui/page/states.tsx';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import { Outcome } from './outcome.tsx';
import { Preparation } from './preparation.tsx';
import { addFiles, forgetResult, useSession } from './session.ts';

const useStyles = makeStyles({ target: { border: `2px dashed ${tokens.colorNeutralStroke1}` } });

export function ImportPage(): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const [session, { isSimulated }, [query]] = [useSession(), useAppInfo(), useUrlState()];
  const into = query.get('into')?.replace(`${MINE}:`, '') ?? null;
  useEffect(() => forgetResult, []);
  const choose = (
    <FileButton isPrimary={!session.result} isMultiple icon={<FolderOpenRegular />} onFiles={addFiles}>
      Import files
    </FileButton>
  );
  return (
    <Page
      title="Import"
      subtitle="Set your own loggers beside the lakes' platforms. The files stay on this computer."
    >
      {isSimulated && (
        <Note intent="info">
          What you import here is real, but it is kept in the demo&apos;s own library, and is not there
          outside the demo.
        </Note>
      )}
      {session.files.length > 0 ? (
        <Preparation session={session} into={into} />
      ) : (
        <>
          {session.result && <Outcome result={session.result} />}
          <FailureNote failure={session.failure} />
          <div className={mergeClasses(common.card, styles.target)}>
            <EmptyState
              icon={<ArrowUploadRegular />}
              title={into === null ? 'Drop files anywhere on the window' : `Drop files to add to ${into}`}
              actions={choose}
            >
              HOBO, miniDOT, EXO, Campbell, Solinst and GLEON files, or any text table or .xlsx workbook with
              a column of times. Several files of one logger can come together.
            </EmptyState>
          </div>
          <PastImports onUndone={forgetResult} />
        </>
      )}
    </Page>
  );
}
