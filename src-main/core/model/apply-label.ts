import type { Label } from '#shared/domain/label.ts';
import type { Platform } from '#shared/domain/model.ts';

interface Viewpoint {
  label: Label;
  isSimulated: boolean;
}

/** Adds what only the label knows of a platform: who takes omics samples, and where webcams may be. */
export function applyLabel<P extends Platform>(platform: P, viewpoint: Viewpoint): P {
  const { type, isEspSite, organization, webcam } = platform;
  const isOmicsOwned = organization?.id === viewpoint.label.omicsOrganizationId;
  return {
    ...platform,
    isOmicsSample: platform.isOmicsSample || (isOmicsOwned && type === 'sampling_location' && !isEspSite),
    webcam: webcam && locateWebcam(webcam.url, viewpoint),
  };
}

function locateWebcam(address: string, { label, isSimulated }: Viewpoint): Platform['webcam'] {
  if (label.services.webcams === null) return { url: address, isViewable: false };
  // Parsed first, so that neither dot segments nor a password can disguise another place.
  const [url, service] = [new URL(address), new URL(`${label.services.webcams}/`)];
  // The demo has another port at every start, and its catalog outlives that.
  if (isSimulated) url.port = service.port;
  return { url: url.href, isViewable: url.href.startsWith(service.href) && !/%2f|%5c/i.test(url.pathname) };
}
