import { useCallback, type RefCallback } from 'react';

/** A ref that gives a picture or video these bytes to show, for as long as it is on the screen. */
export function useMediaSource({
  type,
  bytes,
}: {
  type: string;
  bytes: Uint8Array;
}): RefCallback<HTMLImageElement | HTMLVideoElement> {
  return useCallback(
    (element) => {
      if (!element) return;
      const url = URL.createObjectURL(new Blob([bytes.slice()], { type }));
      element.src = url;
      return () => URL.revokeObjectURL(url);
    },
    [type, bytes],
  );
}
