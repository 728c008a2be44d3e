// The core's requests are made by the shell, whose session has the system's proxy and certificates, and the HTTP cache.

export interface RelayedRequest {
  url: string;
  method: string;
  headers: Record<string, string>;
  body: Uint8Array | null;
  cache: Request['cache'];
  redirect: Request['redirect'];
}

export interface ReplyHead {
  status: number;
  /** As Chromium read them, so they may hold anything. */
  headers: Record<string, string | string[]>;
}

/** The core numbers its requests, and closes each one however it ends. */
export interface Relay {
  sendRequest: (id: number, request: RelayedRequest) => Promise<ReplyHead>;
  /** The next part of the body, or null at its end. */
  readReply: (id: number) => Promise<Uint8Array | null>;
  closeRequest: (id: number) => void;
}
