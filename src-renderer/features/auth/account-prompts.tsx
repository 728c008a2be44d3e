import { useEffect, useEffectEvent, useState, type ReactElement, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { useAccount } from '#renderer/data/account.ts';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { call } from '#renderer/data/bridge.ts';
import {
  AccountPromptsContext,
  type AccountPrompts,
  type SignInRequest,
} from '#renderer/ui/account/require-account.tsx';
import { AuthDrawer } from './auth-drawer.tsx';
import { CopyOffer } from './copy-offer.tsx';
import { PromotionDialog } from './promotion-dialog.tsx';

const PROMOTED = 'account-promoted';

/** A request, with who made it and where. It is met when someone else is using Seiche. */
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
      {asked && <AuthDrawer firstView={asked.view ?? 'sign-in'} onClose={() => setAsked(null)} />}
      {isPromoting && <PromotionDialog onAccept={prompts.openSignIn} onClose={() => setPromoting(false)} />}
      {session.user && <CopyOffer key={session.user.id} />}
    </AccountPromptsContext>
  );
}
