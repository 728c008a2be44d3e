import { z } from 'zod';
import {
  answersSchema,
  groupSchema,
  invitationSchema,
  MAX_IMAGE_BYTES,
  memberSchema,
  membershipSchema,
  newGroupSchema,
  roleSchema,
  settingsSchema,
} from '../../domain/account/groups.ts';
import { command, query } from '../call.ts';

const group = z.object({ groupId: z.int() });
const member = group.extend({ memberId: z.int() });

/** Reads answer at once from what is held. Changes need a portal account and the portal's permission. */
export const groupCalls = {
  /** Asks the portal again about one group or all, and about the user's place in them. */
  'groups.refresh': command({
    input: z.object({ groupId: z.int().nullable() }),
    output: z.object({ problem: z.string().nullable() }),
  }),
  'groups.list': query({ output: z.array(groupSchema), staleOn: ['groups', 'user'] }),
  /** Null when the image cannot be fetched. */
  'groups.image': query({
    input: group.extend({ imageId: z.int() }),
    output: z.object({ type: z.string(), bytes: z.instanceof(Uint8Array<ArrayBufferLike>) }).nullable(),
    staleOn: ['groups', 'user'],
  }),
  /** When each platform was registered, by platform key, where the portal says. */
  'groups.platformDates': query({ output: z.record(z.string(), z.number()), staleOn: ['groups', 'user'] }),
  /** Empty with no portal account, and null until the portal has answered. */
  'groups.memberships': query({ output: z.array(membershipSchema).nullable(), staleOn: ['groups', 'user'] }),
  /** Null until the portal has given them, which it does only to a member. */
  'groups.members': query({
    input: group,
    output: z.array(memberSchema).nullable(),
    staleOn: ['groups', 'user'],
  }),
  /** The pending members of every group that the user is an admin of. */
  'groups.joinRequests': query({ output: z.array(memberSchema), staleOn: ['groups', 'user'] }),

  /** Asking twice makes one group. The id is null if the portal neither gives it nor lists the new group. */
  'groups.create': command({
    input: newGroupSchema,
    output: z.object({ groupId: z.int().nullable() }),
  }),
  /** With no `url`, the address stays as it is. */
  'groups.update': command({ input: group.extend(settingsSchema.shape).partial({ url: true }) }),
  'groups.addImage': command({
    input: group.extend({
      name: z.string().max(255),
      base64: z
        .string()
        .max((MAX_IMAGE_BYTES * 4) / 3, { error: 'The image is too large', abort: true })
        .regex(/^[A-Za-z\d+/]*={0,2}$/),
    }),
  }),
  'groups.requestVerification': command({ input: group.extend({ answers: answersSchema.nullable() }) }),

  /** Does nothing for someone who is a member, or has already asked. */
  'groups.join': command({ input: group, output: z.object({ isSent: z.boolean() }) }),
  /** Also withdraws a request. The successor is made an admin first. */
  'groups.leave': command({ input: group.extend({ successorId: z.int().nullable() }) }),
  'groups.invite': command({ input: group.extend(invitationSchema.shape) }),
  /** Refused if the request is no longer pending. */
  'groups.answerRequest': command({ input: member.extend({ isAccepted: z.boolean() }) }),
  'groups.setRole': command({ input: member.extend({ role: roleSchema }) }),
  /** Archives a member, or withdraws an invitation. */
  'groups.removeMember': command({ input: member }),
  'groups.recoverMember': command({ input: member.extend({ role: roleSchema }) }),
};
