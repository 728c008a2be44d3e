import { fold } from '#shared/text/text.ts';

/** BibTeX counts braces even after a backslash, so they are spelled out. */
const SPELLED: Record<string, string> = {
  '\\': 'textbackslash',
  '{': 'textbraceleft',
  '}': 'textbraceright',
  '^': 'textasciicircum',
  '~': 'textasciitilde',
  '<': 'textless',
  '>': 'textgreater',
  '|': 'textbar',
  '"': 'textquotedbl',
};

function escapeTex(text: string): string {
  return text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/[\\{}^~<>|"$&%#_]/g, (mark) => (SPELLED[mark] ? `\\${SPELLED[mark]}{}` : `\\${mark}`));
}

export interface Reference {
  /** What the key is made from. */
  name: string;
  /** An organization. */
  author: string | null;
  title: string;
  publisher: string;
  url: string | null;
  /** `YYYY-MM-DD`. */
  accessed: string;
  note: string;
}

/** A record that still grows has no year of publication, so its year is that of access. */
export function bibtexOf({ name, author, title, publisher, url, accessed, note }: Reference): string {
  const key = fold(name).replace(/[^a-z\d]+/g, '_');
  const fields = {
    // The inner braces keep an organization from being read as a person, and a title's capitals as they are.
    author: author && `{${escapeTex(author)}}`,
    // Without an author, BibTeX sorts by this.
    key: author ? null : escapeTex(title),
    title: `{${escapeTex(title)}}`,
    howpublished: escapeTex(publisher),
    year: accessed.slice(0, 4),
    url: url?.replace(/[{}\\\s]/g, encodeURIComponent),
    urldate: url && accessed,
    note: escapeTex(note),
  };
  const lines = Object.entries(fields).flatMap(([field, value]) => (value ? `  ${field} = {${value}}` : []));
  return `@misc{${key},\n${lines.join(',\n')}\n}`;
}
