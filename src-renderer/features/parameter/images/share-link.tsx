import type { ReactElement } from 'react';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { ShareLinkField } from '#renderer/ui/sharing/share-link-field.tsx';
import { formatShareToken } from '#renderer/ui/sharing/share-token.ts';
import { useUrlState } from '#renderer/ui/hooks/url-state.ts';
import { pageLink } from '../links.ts';
import type { Subject } from '../page-state.ts';

export function ShareLink({ subject, png }: { subject: Subject; png: string | undefined }): ReactElement {
  const { portal } = useAppInfo().label.services;
  const [query] = useUrlState();
  const linkWith = (imageId: string | undefined): string => {
    const shared = new URLSearchParams(query);
    shared.set('share', formatShareToken(subject.series.title, imageId));
    return pageLink(portal, subject, shared);
  };
  return <ShareLinkField png={png} noun="parameter" linkWith={linkWith} />;
}
