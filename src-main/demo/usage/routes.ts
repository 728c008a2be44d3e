import { usageReportSchema, type UsageReport } from '#shared/domain/usage.ts';
import { json, type DemoService } from '../reply.ts';

const MOST_KEPT = 100;

/** Takes usage reports, and lists the latest for as long as the demo runs. */
export function usageService(): DemoService {
  let received: UsageReport[] = [];
  return ({ method, url, body }) => {
    if (url.pathname !== '/usage/v1/reports') return undefined;
    if (method !== 'POST') return json(received);
    try {
      received = [...received, usageReportSchema.parse(JSON.parse(body))].slice(-MOST_KEPT);
      return json({ message: 'Accepted' }, 202);
    } catch {
      return json({ message: 'That is not a usage report' }, 400);
    }
  };
}
