export interface Reply {
  status: number;
  type: string;
  text: string;
  headers?: Record<string, string>;
}

export function json(body: unknown, status = 200): Reply {
  return { status, type: 'application/json', text: `${JSON.stringify(body)}\n` };
}
