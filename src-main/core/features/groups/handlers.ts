import type { CallInput, HandlersOf } from '#shared/contract/contract.ts';
import { SeicheError } from '#shared/domain/errors.ts';
import { NEEDS_PORTAL_ACCOUNT } from '#shared/domain/account/groups.ts';
import { htmlOfText, textOfHtml } from '#shared/text/html-text.ts';
import { mediaTypeOf } from '#core/base/media-types.ts';
import { explained } from '#core/clients/portal/group-refusals.ts';
import { groupSchema, MAX_HTML_LENGTH, ORGANIZATIONS } from '#core/clients/portal/group-wire.ts';
import type { UserGroups } from '#core/features/account/user-groups.ts';
import { keptImage } from '#core/library/images.ts';
import type { GroupContext } from './context.ts';
import { Directory } from './directory.ts';
import { ImageUploads } from './image-uploads.ts';

export function groupHandlers(context: GroupContext): HandlersOf<'groups'> {
  const { accounts, label } = context;
  const directory = new Directory(context);
  const uploads = new ImageUploads(directory);

  /** Refreshes the directory and the user's groups. Resolves with what went wrong, or null. */
  async function refresh(groupId: number | null): Promise<string | null> {
    const attempt = async (subject: string, work: Promise<void> | undefined): Promise<string | undefined> =>
      work?.then(
        () => undefined,
        (error: unknown) => context.report(explained(error, subject)).message,
      );
    const user = await accounts.groups();
    const [ofGroups, ofUser] = await Promise.all([
      attempt('groups', groupId === null ? directory.refreshAll() : directory.refreshOne(groupId)),
      attempt('group memberships', user?.refresh(groupId)),
    ]);
    return ofGroups ?? ofUser ?? null;
  }

  /** Makes a change as the signed-in user, and then reloads the group from the portal. */
  async function change<T>(
    subject: string,
    groupId: number | null,
    work: (user: UserGroups) => Promise<T>,
  ): Promise<T> {
    const user = await accounts.groups();
    if (!user) throw new SeicheError('signed-out', NEEDS_PORTAL_ACCOUNT);
    try {
      const outcome = await work(user);
      await refresh(groupId);
      return outcome;
    } catch (error) {
      // The screen may have been out of date, or the change made though its reply was lost.
      refresh(groupId).catch(context.report);
      throw explained(error, subject);
    }
  }

  async function create({ name, description, url }: CallInput<'groups.create'>): Promise<number | null> {
    const html = htmlOfText(description);
    const known = new Set<number>();
    const groupId = await change('new groups', null, async (user) => {
      // An earlier try may have made the group, though its reply was lost.
      await refresh(null);
      const made = directory
        .list()
        .find(
          (group) =>
            group.name === name && textOfHtml(group.html) === textOfHtml(html) && user.isAdminOf(group.id),
        );
      if (made) return made.id;

      for (const { id } of directory.list()) known.add(id);
      const { data } = groupSchema.safeParse(
        await user.request('POST', ORGANIZATIONS, { name, description: html, url }),
      );
      if (data) await directory.note({ ...data, html });
      return data?.id;
    });
    // The reply may lack the new group's id, so the group is then looked up by name.
    return (
      groupId ?? directory.list().findLast((group) => group.name === name && !known.has(group.id))?.id ?? null
    );
  }

  async function update({ groupId, name, html, url }: CallInput<'groups.update'>): Promise<void> {
    const before = directory.find(groupId);
    const hasNewAddress = url !== undefined && url !== (before?.url ?? '');
    await change('changes to groups', groupId, async ({ request }) => {
      // One that was cut when it was read would lose its end, whether or not it was edited.
      if (Math.max(html.length, before?.html.length ?? 0) >= MAX_HTML_LENGTH)
        throw new SeicheError(
          'invalid-input',
          'This description is too long for Seiche to send back whole. Change the group on the portal.',
        );
      await request('PUT', `${ORGANIZATIONS}/${groupId}`, {
        name,
        description: html,
        ...(hasNewAddress && { url }),
      });
      await directory.note({ id: groupId, name, html, ...(hasNewAddress && { url: url || null }) });
    });
    // The portal's specification does not say that an address can be changed, so it may ignore one.
    if (hasNewAddress && directory.find(groupId)?.url === before?.url)
      throw new SeicheError(
        'refused',
        'The portal saved the name and description, but kept the old address.',
      );
  }

  return {
    'groups.refresh': async ({ groupId }) => ({ problem: await refresh(groupId) }),
    'groups.list': () => directory.list(),
    'groups.image': ({ groupId, imageId }) =>
      keptImage(context, label.services.api, [
        'v1',
        'organizations',
        String(groupId),
        'media',
        String(imageId),
      ]),
    'groups.platformDates': () => context.storage.catalogReader.creationTimes(),
    'groups.memberships': async () => {
      const user = await accounts.groups();
      return user ? user.memberships() : [];
    },
    'groups.members': async ({ groupId }) => (await accounts.groups())?.members(groupId) ?? null,
    'groups.joinRequests': async () => (await accounts.groups())?.joinRequests() ?? [],

    'groups.create': async (input) => ({ groupId: await create(input) }),
    'groups.update': update,
    'groups.addImage': ({ groupId, name, base64 }) => {
      if (!mediaTypeOf(Buffer.from(base64, 'base64'))?.startsWith('image/'))
        throw new SeicheError('invalid-input', `${name} is not a PNG, JPEG or GIF image.`);
      return change('group images', groupId, ({ request }) =>
        uploads.add(groupId, base64, () =>
          request('POST', `${ORGANIZATIONS}/${groupId}/media`, { filename: name, data: base64 }),
        ),
      );
    },
    'groups.requestVerification': ({ groupId, answers }) =>
      change('verification', groupId, async ({ request }) => {
        await request('POST', `${ORGANIZATIONS}/${groupId}/verifications`, answers ?? {});
        const group = directory.find(groupId);
        if (group) await directory.note({ ...group, verification: 'requested' });
      }),

    'groups.join': async ({ groupId }) => ({
      isSent: await change('group memberships', groupId, (user) => user.join(groupId)),
    }),
    'groups.leave': ({ groupId, successorId }) =>
      change('group memberships', groupId, (user) => user.leave(groupId, successorId)),
    'groups.invite': ({ groupId, ...invitation }) =>
      change('invitations', groupId, (user) => user.invite(groupId, invitation)),
    'groups.answerRequest': ({ groupId, memberId, isAccepted }) =>
      change('changes to members', groupId, (user) => user.answer(groupId, memberId, isAccepted)),
    'groups.setRole': ({ groupId, memberId, role }) =>
      change('changes to members', groupId, (user) => user.setRole(groupId, memberId, role)),
    'groups.removeMember': ({ groupId, memberId }) =>
      change('changes to members', groupId, (user) => user.remove(groupId, memberId)),
    'groups.recoverMember': ({ groupId, memberId, role }) =>
      change('changes to members', groupId, (user) => user.recover(groupId, memberId, role)),
  };
}
