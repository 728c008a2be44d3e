// Between the HTML that the portal stores and the plain text that people type and search.

const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

const ENTITIES = new Map(
  Object.entries({
    ...{ amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: ' ', deg: '°', micro: 'µ' },
    ...{ lsquo: '‘', rsquo: '’', ldquo: '“', rdquo: '”', ndash: '–', mdash: '—', hellip: '…' },
    ...{ laquo: '«', raquo: '»', oelig: 'œ', copy: '©', reg: '®', trade: '™', bull: '•', middot: '·' },
    ...{ sup2: '²', sup3: '³', plusmn: '±', times: '×', minus: '−', le: '≤', ge: '≥', mu: 'μ' },
  }),
);
/** The combining marks behind such names as `eacute`. */
const ACCENTS = new Map(
  Object.entries({
    grave: '\u0300',
    acute: '\u0301',
    circ: '\u0302',
    tilde: '\u0303',
    uml: '\u0308',
    cedil: '\u0327',
  }),
);
const LAST_CODE_POINT = 0x10ffff;

/** HTML that shows exactly this text. A blank line begins a paragraph. */
export function htmlOfText(text: string): string {
  return text
    .replace(/[&<>"]/g, (character) => ESCAPES[character] ?? character)
    .replace(/\r\n?/g, '\n')
    .split(/\n{2,}/)
    .map((paragraph) => `<p>${paragraph.replaceAll('\n', '<br>')}</p>`)
    .join('');
}

/** The words of some HTML, in its paragraphs. The result is text, and is not safe to use as HTML. */
export function textOfHtml(html: string): string {
  // Until the tags are gone, `\r` stands for space that only lays out the source.
  const source = html.includes('<') ? html.replace(/[\r\n]\s*/g, '\r') : html.replaceAll('\r', '');
  return source
    .replace(/<(script|style)\b.*?(<\/\1>|$)/gis, '')
    .replace(/<\/t[dh]>/gi, '\r')
    .replace(/<br\b[^<>]*>|<\/(li|tr)>/gi, '\n')
    .replace(/<\/(p|div|h\d|ul|ol|table|blockquote|pre)>/gi, '\n\n')
    .replace(/<[!/a-z][^<>]*(>|$)/gi, '')
    .replace(/[^\n]+/g, (line) => line.split('\r').filter(Boolean).join(' '))
    .replace(/&(#?\w{1,8});/g, (entity, name: string) => characterOf(name) ?? entity)
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

function characterOf(entity: string): string | undefined {
  const accent = ACCENTS.get(entity.slice(1));
  if (accent) return (entity.charAt(0) + accent).normalize();
  if (!entity.startsWith('#')) return ENTITIES.get(entity);
  const code = Number(`0${entity.slice(1)}`);
  return code <= LAST_CODE_POINT ? String.fromCodePoint(code).toWellFormed() : undefined;
}
