import type { Delivery } from '#shared/domain/identity.ts';

/** An account that waits for its code. Until then only its generated username finds it. */
export interface Unconfirmed extends Delivery {
  username: string;
  /** What the user will sign in with. */
  login: string;
}

export type View =
  | { name: 'sign-in'; login?: string; notice?: string }
  | { name: 'sign-up' }
  | { name: 'confirm-sign-up'; account: Unconfirmed }
  | { name: 'forgot-password'; login: string };

export type ViewProps<Name extends View['name']> = Omit<Extract<View, { name: Name }>, 'name'> & {
  show: (view: View) => void;
};
