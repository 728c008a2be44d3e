import type { ReactElement } from 'react';
import type { Warning } from '#shared/domain/warnings.ts';

/** The issuer's own words, which are always English. Its lines are wrapped for a teletype, and flow again here. */
export function IssuerText({ warning, className }: { warning: Warning; className: string }): ReactElement {
  const { headline, description, instruction } = warning;
  const paragraphs = [headline, description, instruction].flatMap((text) => text?.split(/\n\s*\n/) ?? []);
  return (
    <div lang="en" className={className}>
      {paragraphs.map((paragraph, index) => (
        <p key={index}>{paragraph}</p>
      ))}
    </div>
  );
}
