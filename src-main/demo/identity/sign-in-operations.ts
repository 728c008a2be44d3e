import { randomBytes } from 'node:crypto';
import {
  callerOf,
  CognitoError,
  namedAccount,
  wrongPassword,
  type Call,
  type Operations,
} from './cognito-call.ts';
import { TOKEN_SECONDS } from './demo-pool.ts';
import type { Account } from './pool-file.ts';
import { challengeFor, verifierOf } from './srp.ts';

export const SIGN_IN_OPERATIONS: Operations = {
  InitiateAuth: (call) => {
    switch (call.input.AuthFlow) {
      case 'USER_SRP_AUTH':
        return startSrp(call);
      case 'USER_PASSWORD_AUTH': {
        const account = namedAccount(call.pool, call.input.AuthParameters.USERNAME);
        checkPassword(account, call.input.AuthParameters.PASSWORD);
        return admit(account, call);
      }
      case 'REFRESH_TOKEN_AUTH':
        return refresh(call);
      default:
        throw new CognitoError('InvalidParameter', 'This flow is not enabled for the client.');
    }
  },
  RespondToAuthChallenge: (call) => {
    const {
      PASSWORD_CLAIM_SECRET_BLOCK: block = '',
      TIMESTAMP = '',
      ...claim
    } = call.input.ChallengeResponses;
    const challenge = call.pool.challenges.get(block);
    call.pool.challenges.delete(block);
    if (!challenge || claim.USERNAME !== challenge.account.username) throw wrongPassword();
    if (claim.PASSWORD_CLAIM_SIGNATURE !== challenge.signatureFor(block, TIMESTAMP)) throw wrongPassword();
    return admit(challenge.account, call);
  },
  RevokeToken: ({ input, pool, now }) => {
    pool.revoke(input.Token, now);
    return {};
  },
  GlobalSignOut: (call) => {
    callerOf(call).grants = [];
    return {};
  },
};

export function checkPassword({ username, verifier }: Account, password = ''): void {
  if (!verifier) throw wrongPassword();
  if (verifierOf(username, password, verifier.salt).value !== verifier.value) throw wrongPassword();
}

function startSrp({ input, pool }: Call): object {
  const account = namedAccount(pool, input.AuthParameters.USERNAME);
  const { username, verifier } = account;
  if (!verifier) throw wrongPassword();
  const challenge = challengeFor(username, verifier, input.AuthParameters.SRP_A ?? '');
  if (!challenge) throw new CognitoError('InvalidParameter', 'SRP_A is not valid.');
  const block = randomBytes(48).toString('base64');
  pool.challenges.set(block, { ...challenge, account });
  return {
    ChallengeName: 'PASSWORD_VERIFIER',
    ChallengeParameters: {
      SALT: verifier.salt,
      SECRET_BLOCK: block,
      SRP_B: challenge.serverPublic,
      USERNAME: username,
      USER_ID_FOR_SRP: username,
    },
  };
}

function refresh({ input, pool, now }: Call): object {
  const holder = pool.holderOf(input.AuthParameters.REFRESH_TOKEN ?? '', 'refresh', now);
  if (!holder) throw new CognitoError('NotAuthorized', 'Invalid Refresh Token');
  return resultOf(pool.renew(holder, now));
}

function admit(account: Account, { pool, now }: Call): object {
  if (!account.isConfirmed) throw new CognitoError('UserNotConfirmed', 'User is not confirmed.');
  return resultOf(pool.signIn(account, now));
}

function resultOf(tokens: { id: string; access: string; refresh?: string }): object {
  return {
    ChallengeParameters: {},
    AuthenticationResult: {
      IdToken: tokens.id,
      AccessToken: tokens.access,
      RefreshToken: tokens.refresh,
      ExpiresIn: TOKEN_SECONDS,
      TokenType: 'Bearer',
    },
  };
}
