import type { ReactElement } from 'react';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { ShareLinkField } from '#renderer/ui/share-link-field.tsx';
import { useUrlState } from '#renderer/ui/url-state.ts';
import { pageLink } from '../links.ts';
import type { Subject } from '../page-state.ts';

export function ShareLink({ subject, png }: { subject: Subject; png: string | undefined }): ReactElement {
  const { portal } = useAppInfo().label.services;
  const [query] = useUrlState();
  const linkWith = (imageId: string | undefined): string => {
    const shared = new URLSearchParams([...query].filter(([name]) => name !== 'share'));
    if (imageId !== undefined) shared.set('share', JSON.stringify({ t: subject.series.title, i: imageId }));
    return pageLink(portal, subject, shared);
  };
  return <ShareLinkField png={png} noun="parameter" linkWith={linkWith} />;
}
