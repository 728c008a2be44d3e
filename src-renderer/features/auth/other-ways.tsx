import { Button, Divider, Link, makeStyles, mergeClasses, Spinner } from '@fluentui/react-components';
import { DesktopRegular, OpenRegular } from '@fluentui/react-icons';
import { createContext, use, useState, type ReactElement } from 'react';
import { useAccount } from '#renderer/data/account.ts';
import { call } from '#renderer/data/queries.ts';
import { ExternalLink } from '#renderer/ui/controls/external-link.tsx';
import { useAttempt } from '#renderer/ui/forms/form.tsx';
import { FailureToast } from '#renderer/ui/page/toasts.tsx';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';

const useStyles = makeStyles({
  centered: { justifyContent: 'center', textAlign: 'center' },
  divider: { flexGrow: 0 },
});

/** Whether what the user set out to do needs a portal account. */
export const NeedsPortalContext = createContext(false);

/** The ways in that need no password. */
export function OtherWays(): ReactElement | null {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const { kind, session } = useAccount();
  const hasGoogle = session.methods.includes('google');
  const hasLocal = !use(NeedsPortalContext) && kind === 'anonymous';
  if (!hasGoogle && !hasLocal) return null;
  return (
    <div className={common.stack}>
      <Divider className={styles.divider}>or</Divider>
      {hasGoogle && <GoogleChoice />}
      {hasLocal && <LocalChoice />}
    </div>
  );
}

function GoogleChoice(): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const { failure, run } = useAttempt();
  const [page, setPage] = useState<string | null>(null);
  const signIn = async (): Promise<void> => {
    const { url } = await call('identity.startGoogleSignIn');
    setPage(url);
    window.open(url, '_blank', 'noreferrer');
    await call('identity.finishGoogleSignIn').finally(() => setPage(null));
  };
  if (page !== null) {
    return (
      <div role="status" className={mergeClasses(common.row, styles.centered)}>
        <Spinner size="extra-tiny" label="Finish signing in in your browser." />
        <div className={common.row}>
          <ExternalLink href={page}>Open the page again</ExternalLink>
          <Link onClick={() => void call('identity.cancelSignIn')}>Cancel</Link>
        </div>
      </div>
    );
  }
  return (
    <>
      <Button icon={<OpenRegular />} onClick={() => run(signIn)}>
        Continue with Google
      </Button>
      <FailureToast failure={failure} />
    </>
  );
}

export function LocalChoice({ isOnlyChoice = false }: { isOnlyChoice?: boolean }): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const { failure, run } = useAttempt();
  return (
    <>
      <Button
        appearance={isOnlyChoice ? 'primary' : 'secondary'}
        autoFocus={isOnlyChoice}
        icon={<DesktopRegular />}
        onClick={() => run(() => call('account.continueLocally'))}
      >
        Continue on this computer
      </Button>
      <p className={mergeClasses(common.caption, styles.centered)}>
        No account needed. What you save stays on this computer.
      </p>
      <FailureToast failure={failure} />
    </>
  );
}
