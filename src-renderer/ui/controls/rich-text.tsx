import { makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import { useCallback, type ReactElement } from 'react';
import { sanitize } from './safe-html.ts';

export const useRichTextStyles = makeStyles({
  text: {
    overflow: 'auto',
    overflowWrap: 'anywhere',
    '& :is(p, ul, ol, pre, blockquote, table)': { marginBlock: '0 8px' },
    '& :is(h1, h2, h3, h4, h5, h6)': { marginBlock: '0 4px', fontSize: 'inherit' },
    '& > :last-child': { marginBottom: 0 },
    '& a[href]': { color: tokens.colorBrandForegroundLink },
  },
});

/** HTML from a server, made harmless. */
export function RichText({ html, className }: { html: string; className?: string }): ReactElement {
  // As nodes, so that what was sanitized is never parsed a second time.
  const fill = useCallback((element: HTMLElement | null) => element?.replaceChildren(sanitize(html)), [html]);
  return <div ref={fill} className={mergeClasses(useRichTextStyles().text, className)} />;
}
