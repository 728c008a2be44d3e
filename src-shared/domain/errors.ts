export const ERROR_CODES = [
  'invalid-input',
  'not-found',
  'no-data',
  'offline',
  'unreachable',
  'timeout',
  'refused',
  'server-failed',
  'bad-reply',
  'too-large',
  'blocked',
  'dataset-missing',
  'bad-query',
  'identity-refused',
  'identity-unconfirmed',
  'identity-unsupported',
  'signed-out',
  'token-rejected',
  'user-changed',
  'canceled',
  'storage-too-new',
  'storage-damaged',
  'storage-failed',
  'file-failed',
  'core-unavailable',
  'internal',
] as const;
export type ErrorCode = (typeof ERROR_CODES)[number];

/** An error as data, which is how it crosses between processes. The message is written for users. */
export interface Failure {
  code: ErrorCode;
  message: string;
}

export type Result<T> = { ok: true; value: T } | { ok: false; failure: Failure };

export class SeicheError extends Error implements Failure {
  override readonly name = 'SeicheError';
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function hasCode(error: unknown, code: ErrorCode): boolean {
  return error instanceof SeicheError && error.code === code;
}

/** A last defense for text that is about to be logged or shown. Cognito's tokens all have this shape. */
export function withoutTokens(text: string): string {
  return text.replace(/(?<![\w-])eyJ[\w-]{8,}\.[\w.-]+/g, '[hidden]');
}

export function toFailure(error: unknown): Failure {
  const code = error instanceof SeicheError ? error.code : 'internal';
  return { code, message: withoutTokens(messageOf(error)) };
}

export function failed(code: ErrorCode, message: string): Result<never> {
  return { ok: false, failure: { code, message } };
}

export function unwrap<T>(result: Result<T>): T {
  if (!result.ok) throw new SeicheError(result.failure.code, result.failure.message);
  return result.value;
}

/** Nothing is getting through, so there is no use in trying the next thing. */
export function isOutage(code: Failure['code']): boolean {
  return code === 'offline' || code === 'unreachable' || code === 'timeout';
}
