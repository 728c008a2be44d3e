// The API's endpoint for citizen observations. It keeps whatever it accepts, repeats included.
import { z } from 'zod';
import { json, type DemoContext, type DemoService } from '../reply.ts';
import { StateFile } from '../state-file.ts';

const observationSchema = z.strictObject({
  obs_timestamp: z.iso.datetime({ offset: true }),
  longitude: z.number().min(-180).max(180),
  latitude: z.number().min(-90).max(90),
  parameter_id: z.literal([1, 3, 4]),
  value: z.number().positive(),
  raw_value: z.number().positive(),
  raw_unit: z.enum(['in', 'ft', 'm', 'cm']),
  depth: z.literal(0),
  collection_status: z.literal('active'),
});
const submissionSchema = z.object({ obs: z.array(observationSchema).min(1) });
const receivedSchema = z.array(submissionSchema.extend({ user_id: z.string() }));

export function iceService({ folder, pool }: DemoContext): DemoService {
  return ({ method, url, headers, body, now }) => {
    if (method !== 'POST' || url.pathname !== '/api/v1/independent-obs') return undefined;
    const user = pool.userFor(headers.authorization, now);
    if (!user) return json({ message: 'Unauthorized' }, 401);
    const submission = parseSubmission(body);
    if (!submission) return json({ message: 'Invalid request body' }, 400);
    if (submission.obs.some(({ obs_timestamp }) => Date.parse(obs_timestamp) > now))
      return json({ message: 'obs_timestamp is in the future' }, 400);
    // Read afresh, since another process may have added to it.
    const received = new StateFile(folder, 'demo-ice.json', receivedSchema, () => []);
    received.state.push({ ...submission, user_id: user.sub });
    received.save();
    return json({ message: 'Created' }, 201);
  };
}

function parseSubmission(body: string): z.infer<typeof submissionSchema> | null {
  try {
    return submissionSchema.parse(JSON.parse(body));
  } catch {
    return null;
  }
}
