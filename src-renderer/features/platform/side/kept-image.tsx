import { useState, type ReactElement } from 'react';
import type { CallOutput } from '#shared/contract/contract.ts';
import { useMediaSource } from '#renderer/ui/hooks/media-source.ts';

type Image = NonNullable<CallOutput<'platforms.picture'>>;

interface KeptImageProps<I> {
  image: I;
  alt: string;
  className: string;
}

/** An image from the core, or nothing where there is none that can be drawn. */
export function KeptImage({
  image,
  ...props
}: KeptImageProps<Image | null | undefined>): ReactElement | null {
  return image ? <Drawn image={image} {...props} /> : null;
}

function Drawn({ image, ...props }: KeptImageProps<Image>): ReactElement | null {
  const source = useMediaSource(image);
  const [isBroken, setBroken] = useState(false);
  return isBroken ? null : <img ref={source} {...props} onError={() => setBroken(true)} />;
}
