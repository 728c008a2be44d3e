import { makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import { useCallback, type ReactElement } from 'react';
import DOMPurify from 'dompurify';

const TEXT_TAGS = 'p div span br hr a b strong i em u s sub sup small code pre blockquote';
const STRUCTURE_TAGS = 'h1 h2 h3 h4 h5 h6 ul ol li table thead tbody tr th td';
const SAFE_LINK = /^(https?:\/\/|mailto:)/i;

const useStyles = makeStyles({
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
  return <div ref={fill} className={mergeClasses(useStyles().text, className)} />;
}

/** Formatted text and links to the web, and nothing that runs, loads, styles or asks for input. */
function sanitize(html: string): DocumentFragment {
  const clean = DOMPurify.sanitize(html, {
    ALLOWED_TAGS: `${TEXT_TAGS} ${STRUCTURE_TAGS}`.split(' '),
    ALLOWED_ATTR: ['href'],
    ALLOWED_URI_REGEXP: SAFE_LINK,
    ALLOW_ARIA_ATTR: false,
    ALLOW_DATA_ATTR: false,
    RETURN_DOM_FRAGMENT: true,
  });
  const fragment = clean ?? new DocumentFragment();
  for (const link of fragment.querySelectorAll<HTMLAnchorElement>('a[href]')) {
    link.target = '_blank';
    link.rel = 'noreferrer';
  }
  return fragment;
}
