import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';

/** Matches `scrypt`, the salt and the key. A different scrypt cost would need a different prefix. */
export const PIN_HASH = /^scrypt:([\da-f]{32}):([\da-f]{64})$/;

const COST = { N: 2 ** 15, r: 8, p: 1, maxmem: 64 * 1024 * 1024 };
const SALT_BYTES = 16;
const KEY_BYTES = 32;

export async function hashPin(pin: string): Promise<string> {
  const salt = randomBytes(SALT_BYTES).toString('hex');
  return `scrypt:${salt}:${(await deriveKey(pin, salt)).toString('hex')}`;
}

export async function matchesPin(pin: string, hash: string): Promise<boolean> {
  const [, salt = '', key = ''] = PIN_HASH.exec(hash) ?? [];
  return timingSafeEqual(await deriveKey(pin, salt), Buffer.from(key, 'hex'));
}

function deriveKey(pin: string, salt: string): Promise<Buffer> {
  return new Promise((resolve, reject) =>
    scrypt(pin, Buffer.from(salt, 'hex'), KEY_BYTES, COST, (error, key) =>
      error ? reject(error) : resolve(key),
    ),
  );
}
