import { z } from 'zod';
import type { DemoPool } from './demo-pool.ts';
import type { Account } from './pool-file.ts';

const text = z.string().max(8192).default('');
const parameters = z.record(z.string(), z.string()).default({});

/** Every field that any of the calls reads. */
export const inputSchema = z.object({
  Username: text,
  Password: text,
  PreviousPassword: text,
  ProposedPassword: text,
  ConfirmationCode: text,
  Code: text,
  AttributeName: text,
  AccessToken: text,
  Token: text,
  AuthFlow: text,
  AuthParameters: parameters,
  ChallengeResponses: parameters,
  UserAttributes: z.array(z.object({ Name: text, Value: text })).default([]),
});

export interface Call {
  input: z.output<typeof inputSchema>;
  pool: DemoPool;
  now: number;
}

export type Operations = Record<string, (call: Call) => object>;

export class CognitoError extends Error {
  readonly type: string;

  constructor(kind: string, message: string) {
    super(message);
    this.type = `${kind}Exception`;
  }
}

export function wrongPassword(): CognitoError {
  return new CognitoError('NotAuthorized', 'Incorrect username or password.');
}

export function namedAccount(pool: DemoPool, name = ''): Account {
  const account = pool.find(name);
  if (!account) throw new CognitoError('UserNotFound', 'User does not exist.');
  return account;
}

export function callerOf({ input, pool, now }: Call): Account {
  const holder = pool.holderOf(input.AccessToken, 'access', now);
  if (!holder) throw new CognitoError('NotAuthorized', 'Invalid Access Token');
  return holder.account;
}
