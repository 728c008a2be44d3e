import { Button } from '@fluentui/react-components';
import { PersonRegular, StarRegular } from '@fluentui/react-icons';
import { createContext, use, useEffect, useEffectEvent, type ReactElement, type ReactNode } from 'react';
import { useAccount } from '#renderer/data/account.ts';
import { WindowTitle } from '../page/page.tsx';
import { EmptyState } from '../page/states.tsx';

export interface SignInRequest {
  view?: 'sign-in' | 'sign-up';
  /** Leaves out the local profile, which could not do what was asked. */
  needsPortal?: boolean;
  /** Runs once the user has an account, and never if the drawer is closed first. */
  onSignedIn?: () => void;
}

export interface AccountPrompts {
  openSignIn: (request?: SignInRequest) => void;
  /** Invites a visitor with no account to make one, once a session. */
  promoteAccount: () => void;
}

export const AccountPromptsContext = createContext<AccountPrompts | null>(null);

export function useAccountPrompts(): AccountPrompts {
  const prompts = use(AccountPromptsContext);
  if (!prompts) throw new Error('useAccountPrompts needs AccountPromptsContext');
  return prompts;
}

/** Runs an action at once for a local or portal account. Otherwise it waits for the sign-in drawer. */
export function useRequireAccount(): (action: () => void) => void {
  const { kind } = useAccount();
  const { openSignIn } = useAccountPrompts();
  return (action) => (kind === 'anonymous' ? openSignIn({ onSignedIn: action }) : action());
}

interface RequireAccountProps {
  /** What stands in for the screen if the drawer is closed. */
  fallback?: ReactElement;
  needsPortal?: boolean;
  children: ReactNode;
}

/** Guards a route. The address stays as it is, so signing in lands on the screen that was wanted. */
export function RequireAccount({ fallback, needsPortal = false, children }: RequireAccountProps): ReactNode {
  const { kind, session } = useAccount();
  // With no sign-in service there is nothing to offer, and the screen itself says why.
  const mustSignIn = kind === 'anonymous' && !(needsPortal && session.methods.length === 0);
  const { openSignIn } = useAccountPrompts();
  // Only on arrival: someone who has just signed out does not want the drawer.
  const onArrival = useEffectEvent(() => mustSignIn && openSignIn({ needsPortal }));
  useEffect(() => void onArrival(), []);
  if (!mustSignIn) return children;
  return (
    <>
      <WindowTitle>Sign in</WindowTitle>
      {fallback ?? (
        <EmptyState
          isPage
          icon={<PersonRegular />}
          title="Sign in to see this page."
          actions={<SignInButton needsPortal={needsPortal} />}
        />
      )}
    </>
  );
}

type SignInButtonProps = Pick<SignInRequest, 'needsPortal'> & { children?: string };

export function SignInButton({ children = 'Sign in', ...request }: SignInButtonProps): ReactElement {
  const { openSignIn } = useAccountPrompts();
  return (
    <Button appearance="primary" onClick={() => openSignIn(request)}>
      {children}
    </Button>
  );
}

export function NoFavorites({ actions }: { actions?: ReactElement }): ReactElement {
  const isAnonymous = useAccount().kind === 'anonymous';
  return (
    <EmptyState
      isPage={isAnonymous}
      icon={<StarRegular />}
      title="You have no favorite platforms."
      actions={isAnonymous ? <SignInButton /> : actions}
    >
      {isAnonymous
        ? 'Login or create account to see and add favorites.'
        : 'Star a platform on the map or in the console. Seiche then keeps its data up to date, ready for when you are offline.'}
    </EmptyState>
  );
}
