import { createHash, randomUUID } from 'node:crypto';
import { json, type DemoRequest, type Reply } from '../reply.ts';
import { CLIENT_ID, TOKEN_SECONDS, type DemoPool } from './demo-pool.ts';

/** The pool's OAuth endpoints, with a page that stands in for Google's. */
export function answerHosted({ url, body, now }: DemoRequest, pool: DemoPool): Reply {
  const form = new URLSearchParams(body);
  switch (url.pathname.split('/').at(-1)) {
    case 'authorize':
      return authorize(url.searchParams, pool);
    case 'token':
      return issueTokens(form, pool, now);
    case 'revoke':
      pool.revoke(form.get('token') ?? '', now);
      return { status: 200, type: 'text/plain', body: '' };
    default:
      return json({ error: 'invalid_request' }, 404);
  }
}

function authorize(query: URLSearchParams, pool: DemoPool): Reply {
  const redirectUri = query.get('redirect_uri') ?? '';
  const isValid =
    /^http:\/\/127\.0\.0\.1:\d+\/\w*$/.test(redirectUri) &&
    query.get('client_id') === CLIENT_ID &&
    query.get('code_challenge_method') === 'S256';
  if (!isValid) return json({ error: 'invalid_request' }, 400);

  const code = randomUUID();
  pool.authorizations.set(code, query);
  const linkWith = (answer: Record<string, string>): string =>
    `${redirectUri}?${new URLSearchParams({ ...answer, state: query.get('state') ?? '' }).toString()}`;
  const body = `<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="light dark">
<title>Simulated sign-in</title>
<body style="font: 1rem/1.5 system-ui, sans-serif; text-align: center; margin: 25vh 1.5rem 0">
<h1 style="font-size: 1.5rem">Simulated sign-in</h1>
<p>This page is part of the Seiche demo. It is not Google, and nothing leaves this computer.</p>
<p style="margin: 2rem 0"><a href="${linkWith({ code })}"
  style="padding: 0.75rem 1.5rem; border-radius: 6px; background: #0f6cbd; color: white; text-decoration: none"
  >Continue as Demo Visitor</a></p>
<p><a href="${linkWith({ error: 'access_denied' })}">Cancel</a></p>`;
  return { status: 200, type: 'text/html; charset=utf-8', body };
}

function issueTokens(form: URLSearchParams, pool: DemoPool, now: number): Reply {
  const holder = pool.holderOf(form.get('refresh_token') ?? '', 'refresh', now);
  const tokens: Partial<Record<string, string>> | null = holder
    ? pool.renew(holder, now)
    : redeem(form, pool, now);
  if (!tokens) return json({ error: 'invalid_grant' }, 400);
  const { id: id_token, access: access_token, refresh: refresh_token } = tokens;
  return json({ id_token, access_token, refresh_token, expires_in: TOKEN_SECONDS, token_type: 'Bearer' });
}

function redeem(form: URLSearchParams, pool: DemoPool, now: number): Record<string, string> | null {
  const code = form.get('code') ?? '';
  const asked = pool.authorizations.get(code);
  pool.authorizations.delete(code);
  const proof = createHash('sha256')
    .update(form.get('code_verifier') ?? '')
    .digest('base64url');
  const isProven =
    asked?.get('code_challenge') === proof && asked.get('redirect_uri') === form.get('redirect_uri');
  const account = pool.accounts.find(({ verifier }) => verifier === null);
  return isProven && account ? pool.signIn(account, now) : null;
}
