import { z } from 'zod';
import { ROLES } from '#shared/domain/groups.ts';
import { StateFile } from '../state-file.ts';
import { readyGroups } from './ready-groups.ts';

const role = z.enum(ROLES).nullable();

const seatSchema = z.object({
  user_organization_id: z.int(),
  /** Null for an invitation that nobody has taken up. */
  user_id: z.string().nullable(),
  /** Where the invitation went. */
  email: z.string().nullable(),
  organization_role: role,
  pending_organization_role: role,
  deleted_at: z.string().nullable(),
});
/** Someone's place in a group. */
export type Seat = z.output<typeof seatSchema>;

const groupSchema = z.object({
  organization_id: z.int(),
  name: z.string(),
  description: z.string(),
  url: z.string(),
  verification_status: z.enum(['none', 'requested', 'verified']),
  /** Base 64, or null for a picture that the demo draws. */
  media: z.array(z.object({ media_id: z.int(), data: z.string().nullable() })),
  seats: z.array(seatSchema),
});
export type DemoGroup = z.output<typeof groupSchema>;

const stateSchema = z.object({ lastId: z.int(), groups: z.array(groupSchema) });
type State = z.output<typeof stateSchema>;

/** Above every id of the ready groups, their members and their pictures. */
const FIRST_ID = 100_000;

/** The demo's groups and who is in them. */
export class DemoGroups {
  readonly #file: StateFile<State>;

  constructor(folder?: string) {
    this.#file = new StateFile(folder, 'simulated-groups.json', stateSchema, () => ({
      lastId: FIRST_ID,
      groups: readyGroups(),
    }));
  }

  get all(): DemoGroup[] {
    return this.#file.state.groups;
  }

  nextId(): number {
    return ++this.#file.state.lastId;
  }

  save(): void {
    this.#file.save();
  }
}
