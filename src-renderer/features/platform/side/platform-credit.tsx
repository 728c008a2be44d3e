import type { ReactElement } from 'react';
import { isOfGlos, type PlatformKey } from '#shared/domain/platform-key.ts';
import { useSourceOf } from '#renderer/data/app-info.ts';
import { useCall } from '#renderer/data/queries.ts';
import { CopyButton } from '#renderer/ui/controls/copy-line.tsx';
import { ExternalLink } from '#renderer/ui/controls/external-link.tsx';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';

/** Whose data it is, on what terms, and how to cite it. */
export function PlatformCredit({ platformKey }: { platformKey: PlatformKey }): ReactElement | null {
  const common = useCommonStyles();
  const source = useSourceOf(platformKey);
  const { data: credit } = useCall('platforms.credit', { platformKey });
  if (!source || !credit) return null;
  const isGlos = isOfGlos(platformKey);
  return (
    <>
      {credit.page && !isGlos && !source.erddapPage && (
        <ExternalLink href={credit.page}>View at the source</ExternalLink>
      )}
      <p className={common.caption}>
        {isGlos ? `Data from the platform's owner, through the ${source.title}.` : `Data: ${source.title}.`}
      </p>
      <details className={common.caption}>
        <summary>License</summary>
        {credit.license}
      </details>
      <div>
        <CopyButton size="small" copy={() => navigator.clipboard.writeText(credit.citation)}>
          Copy citation
        </CopyButton>
      </div>
    </>
  );
}
