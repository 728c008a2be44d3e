// The server's half of SRP-6a, as Cognito does it.
import { createHash, createHmac, hkdfSync, randomBytes } from 'node:crypto';

/** What the server keeps in place of a password. Both are hexadecimal. */
export interface Verifier {
  salt: string;
  value: string;
}

export interface Challenge {
  serverPublic: string;
  /** The signature that only someone who knows the password can make. */
  signatureFor: (secretBlock: string, timestamp: string) => string;
}

export const POOL_NAME = 'SeicheDemo';

/** The 3072-bit group of RFC 3526. */
const N = BigInt(
  '0xffffffffffffffffc90fdaa22168c234c4c6628b80dc1cd129024e088a67cc74020bbea63b139b22514a08798e3404dd' +
    'ef9519b3cd3a431b302b0a6df25f14374fe1356d6d51c245e485b576625e7ec6f44c42e9a637ed6b0bff5cb6f406b7ed' +
    'ee386bfb5a899fa5ae9f24117c4b1fe649286651ece45b3dc2007cb8a163bf0598da48361c55d39a69163fa8fd24cf5f' +
    '83655d23dca3ad961c62f356208552bb9ed529077096966d670c354e4abc9804f1746c08ca18217c32905e462e36ce3b' +
    'e39e772c180e86039b2783a2ec07a28fb5c55df06f4c52c9de2bcbf6955817183995497cea956ae515d2261898fa0510' +
    '15728e5a8aaac42dad33170d04507a33a85521abdf1cba64ecfb850458dbef0a8aea71575d060c7db3970f85a6e1e4c7' +
    'abf5ae8cdb0933d71e8c94e04a25619dcee3d2261ad2ee6bf12ffa06d98a0864d87602733ec86a64521f2b18177b200c' +
    'bbe117577a615d6c770988c0bad946e208e24fa074e5ab3143db5bfce0fd108e4b82d120a93ad2caffffffffffffffff',
);
const G = 2n;

export function verifierOf(
  username: string,
  password: string,
  salt = randomBytes(16).toString('hex'),
): Verifier {
  const secret = createHash('sha256').update(`${POOL_NAME}${username}:${password}`).digest();
  return { salt, value: power(G, hash(bytesOf(numberOf(salt)), secret)).toString(16) };
}

/** Null when the client's public value is not one that SRP allows. */
export function challengeFor(username: string, verifier: Verifier, clientPublic: string): Challenge | null {
  const a = /^[\da-f]{1,800}$/i.test(clientPublic) ? numberOf(clientPublic) : 0n;
  if (a % N === 0n) return null;
  const v = numberOf(verifier.value);
  const secret = numberOf(randomBytes(32).toString('hex'));
  const b = (hash(bytesOf(N), bytesOf(G)) * v + power(G, secret)) % N;
  const u = hash(bytesOf(a), bytesOf(b));
  const shared = power(a * power(v, u), secret);
  const key = Buffer.from(hkdfSync('sha256', bytesOf(shared), bytesOf(u), 'Caldera Derived Key', 16));
  return {
    serverPublic: b.toString(16),
    signatureFor: (secretBlock, timestamp) =>
      createHmac('sha256', key)
        .update(POOL_NAME + username)
        .update(secretBlock, 'base64')
        .update(timestamp)
        .digest('base64'),
  };
}

function numberOf(hex: string): bigint {
  return BigInt(`0x${hex}`);
}

/** As Java writes a positive number: a leading zero byte keeps the top bit clear. */
function bytesOf(value: bigint): Buffer {
  const hex = value.toString(16);
  const whole = hex.length % 2 === 0 ? hex : `0${hex}`;
  return Buffer.from(/^[89a-f]/.test(whole) ? `00${whole}` : whole, 'hex');
}

function hash(...parts: Buffer[]): bigint {
  return numberOf(createHash('sha256').update(Buffer.concat(parts)).digest('hex'));
}

function power(base: bigint, exponent: bigint): bigint {
  let result = 1n;
  for (const bit of exponent.toString(2)) result = (result * result * (bit === '1' ? base : 1n)) % N;
  return result;
}
