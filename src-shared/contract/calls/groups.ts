import { z } from 'zod';
import {
  answersSchema,
  basicsSchema,
  groupSchema,
  invitationSchema,
  MAX_IMAGE_BYTES,
  memberSchema,
  membershipSchema,
  roleSchema,
} from '../../domain/groups.ts';

const nothing = z.undefined();
const done = z.void();
const group = z.object({ groupId: z.int() });
const member = group.extend({ memberId: z.int() });

/** Reads answer at once from what is held. Changes need a portal account, and the portal decides who may make them. */
export const groupCalls = {
  /** Asks the portal again about one group or all, and about the user's place in them. */
  'groups.refresh': {
    input: z.object({ groupId: z.int().nullable() }),
    output: z.object({ problem: z.string().nullable() }),
  },
  'groups.list': { input: nothing, output: z.array(groupSchema) },
  /** Null where it cannot be had. */
  'groups.image': {
    input: group.extend({ imageId: z.int() }),
    output: z.object({ type: z.string(), bytes: z.instanceof(Uint8Array<ArrayBufferLike>) }).nullable(),
  },
  /** When each platform was registered, by dataset id, where the portal says. */
  'groups.platformDates': { input: nothing, output: z.record(z.string(), z.number()) },
  /** Empty with no portal account, and null until the portal has answered. */
  'groups.memberships': { input: nothing, output: z.array(membershipSchema).nullable() },
  /** Null until the portal has given them, which it does only to a member. */
  'groups.members': { input: group, output: z.array(memberSchema).nullable() },
  /** The pending members of every group that the user is an admin of. */
  'groups.joinRequests': { input: nothing, output: z.array(memberSchema) },

  /** Asking twice makes one group. The id is null if the portal neither gives it nor lists the new group. */
  'groups.create': {
    input: basicsSchema.extend({ url: answersSchema.shape.url }),
    output: z.object({ groupId: z.int().nullable() }),
  },
  'groups.update': { input: group.extend(basicsSchema.shape), output: done },
  'groups.addImage': {
    input: group.extend({
      name: z.string().max(255),
      base64: z
        .string()
        .max((MAX_IMAGE_BYTES * 4) / 3, { error: 'The image is too large', abort: true })
        .regex(/^[A-Za-z\d+/]*={0,2}$/),
    }),
    output: done,
  },
  'groups.requestVerification': { input: group.extend({ answers: answersSchema.nullable() }), output: done },

  /** Does nothing for someone who is a member, or has already asked. */
  'groups.join': { input: group, output: z.object({ isSent: z.boolean() }) },
  /** Also withdraws a request. The successor is made an admin first. */
  'groups.leave': { input: group.extend({ successorId: z.int().nullable() }), output: done },
  'groups.invite': { input: group.extend(invitationSchema.shape), output: done },
  /** Refused if the request is no longer pending. */
  'groups.answerRequest': { input: member.extend({ isAccepted: z.boolean() }), output: done },
  'groups.setRole': { input: member.extend({ role: roleSchema }), output: done },
  /** Archives a member, or withdraws an invitation. */
  'groups.removeMember': { input: member, output: done },
  'groups.recoverMember': { input: member.extend({ role: roleSchema }), output: done },
} as const;
