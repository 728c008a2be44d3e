import { Field } from '@fluentui/react-components';
import { useMutation } from '@tanstack/react-query';
import { useEffect, type ReactElement } from 'react';
import { APP_LINK } from '#shared/routes.ts';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { call } from '#renderer/data/bridge.ts';
import { CopyLine } from '#renderer/ui/copy-line.tsx';
import { useUrlState } from '#renderer/ui/url-state.ts';
import { pageLink } from '../links.ts';
import type { Subject } from '../page-state.ts';

/** Where the label names a sharing service, the image is uploaded and the link carries its id. */
export function ShareLink({ subject, png }: { subject: Subject; png: string | undefined }): ReactElement {
  const { portal, sharing } = useAppInfo().label.services;
  const [query] = useUrlState();
  const {
    mutate: upload,
    data: uploaded,
    error,
    isPending,
  } = useMutation({ mutationFn: (image: string) => call('share.upload', { png: image }) });
  useEffect(() => {
    if (sharing && png) upload(png);
  }, [sharing, png, upload]);

  const shared = new URLSearchParams([...query].filter(([name]) => name !== 'share'));
  if (uploaded) shared.set('share', JSON.stringify({ t: subject.series.title, i: uploaded.imageId }));
  const link = pageLink(portal, subject, shared);
  const destination = link.startsWith(APP_LINK)
    ? 'It opens this view with: seiche --open LINK'
    : 'It opens this parameter in the web portal.';
  const hint = error
    ? `The image was not uploaded, so the link goes without it. ${error.message}`
    : isPending
      ? 'Uploading the image...'
      : destination;
  return (
    <Field label="Link" hint={hint}>
      <CopyLine text={link} />
    </Field>
  );
}
