import { Field } from '@fluentui/react-components';
import { useMutation } from '@tanstack/react-query';
import { useEffect, type ReactElement } from 'react';
import { APP_LINK } from '#shared/domain/routes.ts';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { call } from '#renderer/data/queries.ts';
import { CopyLine } from '../controls/copy-line.tsx';

interface ShareLinkFieldProps {
  png: string | undefined;
  /** What the link opens in the web portal. */
  noun: 'view' | 'parameter';
  linkWith: (imageId: string | undefined) => string;
}

/** Where the label names a sharing service, the image is uploaded and the link carries its id. */
export function ShareLinkField({ png, noun, linkWith }: ShareLinkFieldProps): ReactElement {
  const { sharing } = useAppInfo().label.services;
  const {
    mutate: upload,
    data: uploaded,
    error,
    isPending,
  } = useMutation({ mutationFn: (image: string) => call('share.upload', { png: image }) });
  useEffect(() => {
    if (sharing && png) upload(png);
  }, [sharing, png, upload]);

  const link = linkWith(uploaded?.imageId);
  const destination = link.startsWith(APP_LINK)
    ? 'It opens this view with: seiche --open LINK'
    : `It opens this ${noun} in the web portal.`;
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
