import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { htmlOfText, textOfHtml } from '#shared/text/html-text.ts';

const pieces = [
  '<',
  '>',
  '&',
  '"',
  '&amp;',
  '&#60;',
  '<script>',
  '</p>',
  '<br>',
  '\n',
  '\n\n',
  ' ',
  'é',
  'a',
];

test('typed text becomes only paragraphs and breaks, and reads back the same', async () => {
  await fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...pieces), maxLength: 30 }), (typed) => {
      const html = htmlOfText(typed);
      expect(html.replace(/<\/?p>|<br>/g, '')).not.toMatch(/[<>"]/);
      expect(textOfHtml(html)).toBe(typed.replace(/\n{3,}/g, '\n\n').trim());
    }),
  );
});

test.each([
  ['<h3>Work</h3><ul><li>Buoys</li><li><b>Ice</b></li></ul>', 'Work\n\nBuoys\nIce'],
  ['<style>p{}</style>Lake<script>alert(1)', 'Lake'],
  ['1 < 2 &mdash; &#x41;&#66; &#9999999; &constructor;', '1 < 2 — AB \ufffd &constructor;'],
  ['<p>&Icirc;le d&rsquo;Orl&eacute;ans</p>', 'Île d’Orléans'],
  ['<p>\r\n  One\r\n  line\r\n</p>\r\n<table><tr><td>a</td><td>b</td></tr></table>', 'One line\n\na b'],
  ['&le; 5 &plusmn; 1 &mu;g/m&sup3;', '≤ 5 ± 1 μg/m³'],
  ['<p>Cut</p><img src="data:AAAA', 'Cut'],
  ['&#55296;', '\uFFFD'],
  ['No\r\nmarkup', 'No\nmarkup'],
  [htmlOfText('one\r\ntwo'), 'one\ntwo'],
])('the text of %s', (html, text) => expect(textOfHtml(html)).toBe(text));
