import { ScalesRegular } from '@fluentui/react-icons';
import { useQueries } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import type { Platform } from '#shared/domain/model.ts';
import { type PlatformKey, parsePlatformKey } from '#shared/domain/platform-key.ts';
import { compareRoute, FEWEST_COMPARED, MOST_COMPARED, ROUTES, keyInRoute } from '#shared/domain/routes.ts';
import { queryOf } from '#renderer/data/queries.ts';
import { LinkButton } from '#renderer/ui/controls/link-button.tsx';
import { Note } from '#renderer/ui/controls/note.tsx';
import { Page } from '#renderer/ui/page/page.tsx';
import { EmptyState, ErrorState, Loading } from '#renderer/ui/page/states.tsx';
import { CONSOLE_CRUMB, WithPlatforms } from '#renderer/ui/platform/platform-route.tsx';
import { CompareTable } from './compare-table.tsx';

export function ComparePage(): ReactElement {
  return <WithPlatforms>{(platforms) => <Comparison known={platforms} />}</WithPlatforms>;
}

function Comparison({ known }: { known: readonly Platform[] }): ReactElement {
  const [query] = useSearchParams();
  const navigate = useNavigate();
  const asked = [...new Set(query.get('ids')?.match(/[^\s,]+/g))];
  const find = (id: string): Platform | undefined =>
    known.find(({ platformKey }) => platformKey === parsePlatformKey(id));
  const unknown = asked.filter((id) => !find(id));
  const found = [...new Set(asked.flatMap((id) => find(id)?.platformKey ?? []))];
  const ids = found.slice(0, MOST_COMPARED);
  const details = useQueries({
    queries: ids.map((platformKey) => queryOf('platforms.get', { platformKey })),
  });
  const choosing = `${ROUTES.console}?compare=${ids.map(keyInRoute).join()}`;

  const remove = (platformKey: PlatformKey): void => {
    const left = ids.filter((id) => id !== platformKey);
    if (left.length < FEWEST_COMPARED) void navigate(ROUTES.console);
    else void navigate(compareRoute(left), { replace: true });
  };
  const content = (): ReactElement => {
    if (ids.length < FEWEST_COMPARED) {
      return (
        <EmptyState icon={<ScalesRegular />} title="Choose two or three platforms to compare">
          Tick them in the console&apos;s Compare column.
        </EmptyState>
      );
    }
    const failed = details.find(({ error }) => error);
    if (failed) return <ErrorState error={failed.error} onRetry={failed.refetch} />;
    const platforms = details.flatMap(({ data }) => data ?? []);
    return platforms.length < ids.length ? (
      <Loading />
    ) : (
      <CompareTable platforms={platforms} onRemove={remove} />
    );
  };
  const notes = [
    unknown.length > 0 && `Platform not found: ${unknown.join(', ').slice(0, 100)}.`,
    found.length > ids.length && `Only the first ${MOST_COMPARED} platforms are compared.`,
  ].filter(Boolean);

  return (
    <Page
      title="Compare Platforms"
      trail={[CONSOLE_CRUMB]}
      actions={<LinkButton to={choosing}>Choose platforms</LinkButton>}
    >
      {notes.length > 0 && <Note intent="warning">{notes.join(' ')}</Note>}
      {content()}
    </Page>
  );
}
