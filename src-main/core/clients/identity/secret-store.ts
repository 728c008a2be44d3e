export interface Secret {
  text: string;
  /** False when it is only in memory. */
  isDurable: boolean;
}

/** Where the core keeps its tokens. */
export interface SecretStore {
  /** Rejects when a secret is there but cannot be read for now, as with a locked keyring. */
  read: (key: string) => Promise<Secret | null>;
  write: (key: string, text: string) => Promise<Pick<Secret, 'isDurable'>>;
  remove: (key: string) => Promise<void>;
}

export function createMemorySecrets(): SecretStore {
  const secrets = new Map<string, Secret>();
  return {
    read: (key) => Promise.resolve(secrets.get(key) ?? null),
    write: (key, text) => {
      secrets.set(key, { text, isDurable: false });
      return Promise.resolve({ isDurable: false });
    },
    remove: (key) => Promise.resolve(void secrets.delete(key)),
  };
}
