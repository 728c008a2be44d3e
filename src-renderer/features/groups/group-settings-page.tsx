import { Button, mergeClasses } from '@fluentui/react-components';
import { useEffect, useEffectEvent, type ReactElement } from 'react';
import { REPLY_PROMISE, settingsSchema, type Group } from '#shared/domain/account/groups.ts';
import { groupRoute, ROUTES } from '#shared/domain/routes.ts';
import { useMemberships } from '#renderer/data/groups.ts';
import { call } from '#renderer/data/queries.ts';
import {
  DraftNote,
  FailureNote,
  Form,
  SubmitButton,
  TextField,
  useAttempt,
  useForm,
} from '#renderer/ui/forms/form.tsx';
import { Page } from '#renderer/ui/page/page.tsx';
import { Panel } from '#renderer/ui/page/panel.tsx';
import { Loading } from '#renderer/ui/page/states.tsx';
import { useToast } from '#renderer/ui/page/toasts.tsx';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import { UnauthorizedPage } from '#renderer/ui/support/error-pages.tsx';
import { DescriptionField } from './description-field.tsx';
import { MembersTab } from './members/members-tab.tsx';
import { GroupRoute, NotLoaded, RefreshProblem, type LoadedGroup } from './states.tsx';
import { useGroupStyles } from './styles.ts';
import { useTabs } from './use-tabs.tsx';

export function GroupSettingsPage(): ReactElement {
  return <GroupRoute>{(loaded) => <Guarded {...loaded} />}</GroupRoute>;
}

function Guarded({ group, refresh }: LoadedGroup): ReactElement {
  const memberships = useMemberships();
  if (!memberships) return <NotLoaded title="Your groups could not be loaded." refresh={refresh} />;
  if (memberships.some(({ groupId, role }) => groupId === group.id && role === 'admin'))
    return <Settings group={group} refresh={refresh} />;
  return refresh.isRefreshing ? <Loading /> : <UnauthorizedPage />;
}

function Settings({ group, refresh }: LoadedGroup): ReactElement {
  const [styles, common] = [useGroupStyles(), useCommonStyles()];
  const [tab, tabList] = useTabs(['General', 'Members']);
  const trail = [
    { title: 'My Groups', to: ROUTES.myGroups },
    { title: group.name, to: groupRoute(group.id) },
  ];
  return (
    <Page title="Group Settings" trail={trail}>
      {tabList}
      <RefreshProblem {...refresh} />
      <div role="tabpanel" aria-label={tab} className={mergeClasses(common.stack, styles.narrow)}>
        {tab === 'Members' ? (
          <MembersTab group={group} refresh={refresh} />
        ) : (
          <>
            <Basics group={group} />
            <Verification group={group} />
          </>
        )}
      </div>
    </Page>
  );
}

function Basics({ group: { id: groupId, name, html, url } }: { group: Group }): ReactElement {
  const toast = useToast();
  const form = useForm(
    settingsSchema,
    { name, html, url: url ?? '' },
    async (basics) => {
      await call('groups.update', { groupId, ...basics });
      toast({ intent: 'success', title: 'Group updated successfully.', body: basics.name });
    },
    { draft: `group ${groupId}` },
  );
  // An untouched form follows the portal, so an old copy is not saved over what another admin has written.
  const { isChanged } = form.draft;
  const follow = useEffectEvent(() => form.draft.discard());
  useEffect(() => {
    if (!isChanged) follow();
  }, [isChanged, name, html, url]);
  return (
    <Panel title="General">
      <DraftNote draft={form.draft} />
      <Form form={form}>
        <TextField {...form.field('name')} label="Group name" />
        <DescriptionField {...form.field('html')} />
        <TextField {...form.field('url')} label="Group URL" placeholder="example.org" inputMode="url" />
        <FailureNote failure={form.failure} />
        <div>
          <SubmitButton form={form}>Save Changes</SubmitButton>
        </div>
      </Form>
    </Panel>
  );
}

function Verification({ group: { id: groupId, verification } }: { group: Group }): ReactElement {
  const styles = useGroupStyles();
  const { isBusy, failure, run } = useAttempt();
  if (verification === 'verified') return <Panel title="Verification">This group is verified.</Panel>;
  const isRequested = verification === 'requested';
  return (
    <Panel title="Verification">
      <p className={styles.text}>
        The portal’s staff check that a group is who it says it is. {REPLY_PROMISE}
      </p>
      <FailureNote failure={failure} />
      <div>
        <Button
          disabledFocusable={isBusy || isRequested}
          onClick={() => run(() => call('groups.requestVerification', { groupId, answers: null }))}
        >
          {isRequested ? 'Verification Requested' : 'Request Verification'}
        </Button>
      </div>
    </Panel>
  );
}
