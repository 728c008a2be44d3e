import type { HandlersOf } from '#shared/contract/contract.ts';
import type { Identity } from '#core/clients/identity/identity.ts';
import type { Library } from '#core/library/library.ts';
import type { Accounts } from './accounts.ts';

export interface SignInContext extends Library {
  accounts: Accounts;
  identity: Identity;
}

export function identityHandlers(context: SignInContext): HandlersOf<'identity'> {
  const { identity, accounts, report } = context;
  /** Refreshes in the background, so that a slow portal does not hold up the form. */
  const thenRefresh = async <T>(change: Promise<T>): Promise<T> => {
    const outcome = await change;
    accounts
      .refresh()
      .then(() => accounts.refreshGroups())
      .catch(report);
    return outcome;
  };
  return {
    'identity.signUp': (input) => identity.signUp(input),
    'identity.confirmSignUp': (input) => identity.confirmSignUp(input),
    'identity.resendConfirmation': (input) => identity.resendConfirmation(input),
    'identity.signIn': (input) => thenRefresh(identity.signIn(input)),
    'identity.startGoogleSignIn': () => identity.startGoogleSignIn(),
    'identity.finishGoogleSignIn': () => thenRefresh(identity.finishGoogleSignIn()),
    'identity.cancelSignIn': () => identity.cancelSignIn(),
    'identity.forgotPassword': (input) => identity.forgotPassword(input),
    'identity.resetPassword': (input) => identity.resetPassword(input),
    'identity.reloadUser': () => identity.reloadUser(),
    'identity.updateAttribute': (input) => identity.updateAttribute(input),
    'identity.sendVerification': (input) => identity.sendVerification(input),
    'identity.verifyAttribute': (input) => identity.verifyAttribute(input),
    'identity.changePassword': (input) => identity.changePassword(input),
    'identity.signOut': (input) => thenRefresh(identity.signOut(input)),
  };
}
