// Between the HTML that the portal stores and the plain text that people type and search.
import { Parser } from 'htmlparser2';

const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

const HIDDEN = /^(script|style)$/;
/** Until the text is whole, `\r` stands for space that only lays out the source. */
const ENDINGS: [tags: RegExp, text: string][] = [
  [/^t[dh]$/, '\r'],
  [/^(br|li|tr)$/, '\n'],
  [/^(p|div|h\d|ul|ol|table|blockquote|pre)$/, '\n\n'],
];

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
  const isMarkup = html.includes('<');
  let [text, isHidden] = ['', false];
  new Parser({
    onopentagname: (name) => (isHidden = HIDDEN.test(name)),
    ontext: (part) => (text += isHidden ? '' : part),
    onclosetag: (name) => {
      isHidden = false;
      text += ENDINGS.find(([tags]) => tags.test(name))?.[1] ?? '';
    },
  }).end(isMarkup ? html.replace(/[\r\n]\s*/g, '\r') : html.replaceAll('\r', ''));
  return text
    .replace(/[^\n]+/g, (line) => line.split('\r').filter(Boolean).join(' '))
    .replaceAll('\u00a0', ' ')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}
