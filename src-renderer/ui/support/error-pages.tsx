import { Button } from '@fluentui/react-components';
import { ArrowLeftRegular, CompassNorthwestRegular, LockClosedRegular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { messageOf } from '#shared/domain/errors.ts';
import { ROUTES } from '#shared/domain/routes.ts';
import { LinkButton } from '../controls/link-button.tsx';
import { WindowTitle } from '../page/page.tsx';
import { EmptyState, ErrorState } from '../page/states.tsx';
import { FeedbackButton } from './feedback.tsx';

export function ErrorPage({ error }: { error: unknown }): ReactElement {
  // Under `seiche serve` the page's address is a secret, which feedback must not carry.
  const problem = messageOf(error).replaceAll(document.baseURI, '/');
  return (
    <ErrorState isPage error={error} onRetry={() => location.reload()}>
      <WaysOut title="Error" problem={problem} />
    </ErrorState>
  );
}

export function NotFoundPage(): ReactElement {
  return (
    <EmptyState
      isPage
      icon={<CompassNorthwestRegular />}
      title="It looks like we are having trouble loading this page."
      actions={
        <>
          <LinkButton to={ROUTES.map}>Go to the map</LinkButton>
          <WaysOut title="Page not found" />
        </>
      }
    >
      There is no screen at this address.
    </EmptyState>
  );
}

export function UnauthorizedPage(): ReactElement {
  return (
    <EmptyState
      isPage
      icon={<LockClosedRegular />}
      title="Unauthorized."
      actions={<WaysOut title="Unauthorized" />}
    >
      You are not authorized to view this page. If you feel this is in error, please contact your
      administrator.
    </EmptyState>
  );
}

function WaysOut({ title, problem = title }: { title: string; problem?: string }): ReactElement {
  const navigate = useNavigate();
  const goBack = (): void => {
    // The router numbers its own entries. Going back from the first would leave Seiche, or do nothing.
    const { idx = 0 } = (history.state ?? {}) as { idx?: number };
    void (idx > 0 ? navigate(-1) : navigate('/'));
  };
  return (
    <>
      <WindowTitle>{title}</WindowTitle>
      <Button appearance="primary" icon={<ArrowLeftRegular />} onClick={goBack}>
        Go Back
      </Button>
      <FeedbackButton problem={problem} />
    </>
  );
}
