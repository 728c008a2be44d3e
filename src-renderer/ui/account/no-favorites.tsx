import { StarRegular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { useAccount } from '#renderer/data/account.ts';
import { EmptyState } from '../page/empty-state.tsx';
import { SignInButton } from './require-account.tsx';

export function NoFavorites(): ReactElement {
  const isAnonymous = useAccount().kind === 'anonymous';
  return (
    <EmptyState
      isPage={isAnonymous}
      icon={<StarRegular />}
      title="You have no favorite platforms."
      actions={isAnonymous && <SignInButton />}
    >
      {isAnonymous
        ? 'Login or create account to see and add favorites.'
        : 'Star a platform on the map or in the console. Seiche then keeps its data up to date, ready for when you are offline.'}
    </EmptyState>
  );
}
