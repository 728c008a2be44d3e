import { Button, makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import { AlertRegular, PinRegular, SettingsRegular, ShareRegular } from '@fluentui/react-icons';
import { useEffect, useEffectEvent, useState, type ReactElement, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { useAccount } from '#renderer/data/account.ts';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { call } from '#renderer/data/queries.ts';
import {
  AccountPromptsContext,
  type AccountPrompts,
  type SignInRequest,
} from '#renderer/ui/account/require-account.tsx';
import { Modal } from '#renderer/ui/forms/modal.tsx';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import { AuthDrawer } from './auth-drawer.tsx';
import { CopyOffer } from './copy-offer.tsx';

const BENEFITS = [
  { Icon: PinRegular, title: 'Pinned locations', text: 'Keep the platforms you care about one click away.' },
  { Icon: AlertRegular, title: 'Customizable alerts', text: 'Hear when a reading crosses your threshold.' },
  { Icon: SettingsRegular, title: 'Saved preferences', text: 'See each parameter in the unit you use.' },
  { Icon: ShareRegular, title: 'Sharing', text: 'Send maps and charts to friends and colleagues.' },
];

const useStyles = makeStyles({
  list: { margin: '4px 0 8px', padding: 0 },
  benefit: { display: 'flex', alignItems: 'center', gap: '14px' },
  icon: {
    flexShrink: 0,
    padding: '9px',
    borderRadius: '50%',
    fontSize: '20px',
    color: tokens.colorBrandForeground1,
    backgroundColor: tokens.colorBrandBackground2,
  },
});

const PROMOTED = 'account-promoted';

/** A sign-in request, with the account kind and path that made it. It is met once the kind changes. */
type Asked = SignInRequest & { kind: string; pathname: string };

/** Hosts the sign-in drawer and the dialogs about accounts, for any screen to raise. */
export function AccountPromptsProvider({ children }: { children: ReactNode }): ReactElement {
  const { features } = useAppInfo().label;
  const { kind, session } = useAccount();
  const { pathname } = useLocation();
  const [asked, setAsked] = useState<Asked | null>(null);
  const [met, setMet] = useState<Asked | null>(null);
  const [isPromoting, setPromoting] = useState(false);

  if (asked && asked.pathname !== pathname) {
    setAsked(null);
  } else if (asked && kind !== asked.kind && kind !== 'anonymous') {
    setAsked(null);
    setMet(asked);
  }
  useEffect(() => {
    met?.onSignedIn?.();
  }, [met]);

  // A browser that comes back after the drawer has closed must not sign anyone in.
  const cancel = useEffectEvent(() => void call('identity.cancelSignIn').catch(() => undefined));
  useEffect(() => (asked ? () => cancel() : undefined), [asked]);

  const prompts: AccountPrompts = {
    openSignIn: (request) => {
      setPromoting(false);
      setAsked({ ...request, kind, pathname });
      call('account.setLanguage', { language: navigator.language }).catch(() => undefined);
    },
    promoteAccount: () => {
      if (kind !== 'anonymous' || !features.profile || sessionStorage.getItem(PROMOTED)) return;
      sessionStorage.setItem(PROMOTED, 'true');
      setPromoting(true);
    },
  };
  return (
    <AccountPromptsContext value={prompts}>
      {children}
      {asked && (
        <AuthDrawer
          firstView={asked.view ?? 'sign-in'}
          needsPortal={asked.needsPortal ?? false}
          onClose={() => setAsked(null)}
        />
      )}
      {isPromoting && <PromotionDialog onAccept={prompts.openSignIn} onClose={() => setPromoting(false)} />}
      {session.user && <CopyOffer key={session.user.id} />}
    </AccountPromptsContext>
  );
}

interface PromotionDialogProps {
  onAccept: (request: SignInRequest) => void;
  onClose: () => void;
}

function PromotionDialog({ onAccept, onClose }: PromotionDialogProps): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const hasProvider = useAccount().session.methods.length > 0;
  const actions = (
    <>
      {hasProvider && <Button onClick={() => onAccept({ view: 'sign-in' })}>Log In</Button>}
      <Button appearance="primary" onClick={() => onAccept({ view: 'sign-up' })}>
        {hasProvider ? 'Create Account' : 'Get Started'}
      </Button>
    </>
  );
  return (
    <Modal title="Unlock the Full Power of the Great Lakes!" actions={actions} onClose={onClose}>
      <ul className={mergeClasses(common.stack, styles.list)}>
        {BENEFITS.map(({ Icon, title, text }) => (
          <li key={title} className={styles.benefit}>
            <Icon className={styles.icon} />
            <div>
              <h3 className={common.heading}>{title}</h3>
              <p className={common.caption}>{text}</p>
            </div>
          </li>
        ))}
      </ul>
    </Modal>
  );
}
