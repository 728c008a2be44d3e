// Groups, which the portal's data calls organizations.
import { z } from 'zod';
import { MAX_NAME_LENGTH } from './account.ts';
import { email, limited, required } from './identity.ts';

/** From the most rights to the fewest. */
export const ROLES = ['admin', 'contributor', 'member'] as const;
export type Role = (typeof ROLES)[number];
export const roleSchema = z.enum(ROLES, 'Role is required');

export const MOST_IMAGES = 10;
/** The size limit of an image as it is sent, which is after it has been scaled down. */
export const MAX_IMAGE_BYTES = 3_000_000;
const MAX_DESCRIPTION_LENGTH = 10_000;
const MAX_ANSWER_LENGTH = 2000;

export const NEEDS_PORTAL_ACCOUNT = 'Joining and creating groups need a portal account.';
export const REPLY_PROMISE = 'A verification request is answered within 48 hours.';

export const groupSchema = z.object({
  id: z.int(),
  name: z.string(),
  /** The description as the portal has it. It must be sanitized. */
  html: z.string(),
  url: z.string().nullable(),
  memberCount: z.int().nullable(),
  imageIds: z.array(z.int()),
  verification: z.enum(['none', 'requested', 'verified']),
});
export type Group = z.infer<typeof groupSchema>;

/** Makes a group of which only the id and name are known. */
export function bareGroup(id: number, name: string): Group {
  return { id, name, html: '', url: null, memberCount: null, imageIds: [], verification: 'none' };
}

/** The user's own place in a group. */
export const membershipSchema = z.object({
  groupId: z.int(),
  memberId: z.int(),
  /** Null while the request to join is pending. */
  role: roleSchema.nullable(),
});
export type Membership = z.infer<typeof membershipSchema>;

export const memberSchema = z.object({
  groupId: z.int(),
  memberId: z.int(),
  name: z.string(),
  email: z.string().nullable(),
  /** An invited member has no account yet. */
  state: z.enum(['active', 'invited', 'pending', 'archived']),
  /** For a pending member, this is the role that was asked for. */
  role: roleSchema,
});
export type Member = z.infer<typeof memberSchema>;

/** The description is plain text. */
export const basicsSchema = z.object({
  name: required('Group name', MAX_NAME_LENGTH),
  description: required('Group description', MAX_DESCRIPTION_LENGTH),
});

/** A web address as people type it, with or without `https://`. Empty for none. */
export const websiteSchema = limited('The address', MAX_ANSWER_LENGTH)
  .trim()
  .transform((typed) => (typed === '' || /^[a-z]+:\/\//i.test(typed) ? typed : `https://${typed}`))
  .refine((url) => url === '' || isWebsite(url), 'Enter a web address, such as example.org');

/** An email address or a lone word would also parse as a URL. */
function isWebsite(url: string): boolean {
  return (
    /^https?:\/\/[^\s/@.:]+(\.[^\s/@.:,;]+)+(:\d+)?([/?#]\S*)?$/i.test(url) && z.url().safeParse(url).success
  );
}

export const newGroupSchema = basicsSchema.extend({ url: websiteSchema });

/** The description is HTML, which is sent to the portal as it is. */
export const settingsSchema = newGroupSchema
  .omit({ description: true })
  .extend({ html: z.string().min(1, 'Group description is required') });

export const invitationSchema = z.object({ email, role: roleSchema });
export type Invitation = z.infer<typeof invitationSchema>;

const answer = limited('The answer', MAX_ANSWER_LENGTH).trim();

/** What a group says of itself to be verified. Any may be empty. */
export const answersSchema = z.object({
  url: websiteSchema,
  position: answer,
  years: answer,
  phone: answer,
  purpose: answer,
});
export type Answers = z.infer<typeof answersSchema>;
