import type { Core } from '../core.ts';
import type { HandlersOf } from '../handlers.ts';

export function identityHandlers({ identity }: Core): HandlersOf<'identity'> {
  return {
    'identity.signUp': (input) => identity.signUp(input),
    'identity.confirmSignUp': (input) => identity.confirmSignUp(input),
    'identity.resendConfirmation': (input) => identity.resendConfirmation(input),
    'identity.signIn': (input) => identity.signIn(input),
    'identity.startGoogleSignIn': () => identity.startGoogleSignIn(),
    'identity.finishGoogleSignIn': () => identity.finishGoogleSignIn(),
    'identity.cancelSignIn': () => identity.cancelSignIn(),
    'identity.forgotPassword': (input) => identity.forgotPassword(input),
    'identity.resetPassword': (input) => identity.resetPassword(input),
    'identity.reloadUser': () => identity.reloadUser(),
    'identity.updateAttribute': (input) => identity.updateAttribute(input),
    'identity.sendVerification': (input) => identity.sendVerification(input),
    'identity.verifyAttribute': (input) => identity.verifyAttribute(input),
    'identity.changePassword': (input) => identity.changePassword(input),
    'identity.signOut': (input) => identity.signOut(input),
  };
}
