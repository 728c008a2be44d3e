import type { ReactElement } from 'react';
import type { Warning } from '#shared/domain/warnings.ts';

/** The issuer wraps its lines for a teletype, and parts its paragraphs with an empty one. */
export function paragraphsOf(text: string | null): string[] {
  return text?.split(/\n\s*\n/) ?? [];
}

/** The issuer's own words, which are always English. */
export function IssuerText({ warning, className }: { warning: Warning; className: string }): ReactElement {
  const { headline, description, instruction } = warning;
  return (
    <div lang="en" className={className}>
      {[headline, description, instruction].flatMap(paragraphsOf).map((paragraph, index) => (
        <p key={index}>{paragraph}</p>
      ))}
    </div>
  );
}
