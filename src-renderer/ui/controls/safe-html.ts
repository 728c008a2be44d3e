import DOMPurify from 'dompurify';

const TEXT_TAGS = 'p div span br hr a b strong i em u s sub sup small code pre blockquote';
const STRUCTURE_TAGS = 'h1 h2 h3 h4 h5 h6 ul ol li table thead tbody tr th td';
export const SAFE_TAGS = `${TEXT_TAGS} ${STRUCTURE_TAGS}`.split(' ');
const SAFE_LINK = /^(https?:\/\/|mailto:)/i;

/** Formatted text and links to the web, and nothing that runs, loads, styles or asks for input. */
export function sanitize(html: string | Node, ownAttributes: string[] = []): DocumentFragment {
  const clean = DOMPurify.sanitize(html, {
    ALLOWED_TAGS: SAFE_TAGS,
    ALLOWED_ATTR: ['href', ...ownAttributes],
    ADD_URI_SAFE_ATTR: ownAttributes,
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
