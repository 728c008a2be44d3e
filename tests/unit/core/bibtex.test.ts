import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { bibtexOf } from '#core/export/bibtex.ts';

const REFERENCE = {
  name: 'coops:9063020 2026',
  author: 'Fish & Game and Co.',
  title: '50% of #1_a {b} ~^\\ $5',
  publisher: 'NOAA',
  url: 'https://example.org/a_b?id=1&c=%20{',
  accessed: '2026-07-15',
  note: 'Line\none',
};

test("TeX's signs are escaped, but not in an address, and an organization is one name", () => {
  expect(bibtexOf(REFERENCE)).toBe(String.raw`@misc{coops_9063020_2026,
  author = {{Fish \& Game and Co.}},
  title = {{50\% of \#1\_a \textbraceleft{}b\textbraceright{} \textasciitilde{}\textasciicircum{}\textbackslash{} \$5}},
  howpublished = {NOAA},
  year = {2026},
  url = {https://example.org/a_b?id=1&c=%20%7B},
  urldate = {2026-07-15},
  note = {Line one}
}`);
});

test('no text can end its field, and no author is made up', async () => {
  await fc.assert(
    fc.property(fc.string(), (text) => {
      const entry = bibtexOf({
        ...REFERENCE,
        name: text,
        author: null,
        title: text,
        note: text,
        url: `http://a/${text}`,
      });
      const fields = entry.split('\n').slice(1, -1);
      for (const field of fields)
        expect(field.replaceAll('{}', '')).toMatch(/^ {2}(?!author)\w+ = (\{[^{}]*\}|\{\{[^{}]*\}\}),?$/);
      expect(entry).toMatch(/^@misc\{\w*,\n/);
    }),
  );
});
