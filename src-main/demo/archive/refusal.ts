import type { Reply } from '../reply.ts';

const REASONS = { 400: 'Bad Request: Query error', 404: 'Not Found', 413: 'Payload Too Large' };

/** One of ERDDAP's own errors, which are plain text whatever type was asked for. */
export class Refusal extends Error {
  readonly reply: Reply;

  constructor(status: keyof typeof REASONS, detail: string) {
    super(`${REASONS[status]}: ${detail}`);
    const body = `Error {\n    code=${status};\n    message=${JSON.stringify(this.message)};\n}\n`;
    this.reply = { status, type: 'text/plain;charset=UTF-8', body };
  }
}
