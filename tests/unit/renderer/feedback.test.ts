import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { mailDraft } from '#renderer/ui/support/feedback-message.ts';

test('any message arrives as the body, and adds no field', async () => {
  const part = fc.oneof(
    fc.string({ unit: 'grapheme', maxLength: 5 }),
    fc.constantFrom('&bcc=x', '+ #%', '\r\n'),
  );
  await fc.assert(
    fc.property(fc.array(part, { maxLength: 8 }), (parts) => {
      const [address, query] = mailDraft('mailto:a+b@example.org', 'Hi there', parts.join('')).split('?');
      expect(address).toBe('mailto:a+b@example.org');
      expect(query.split('&').map((field) => field.split('=').map(decodeURIComponent))).toEqual([
        ['subject', 'Hi there'],
        ['body', parts.join('')],
      ]);
    }),
  );
});

test("the label's own subject and copies are kept", () => {
  expect(mailDraft('mailto:a@example.org?subject=Ours&cc=b+c@example.org', 'Hi', 'x\ny')).toBe(
    'mailto:a@example.org?subject=Ours&cc=b%2Bc%40example.org&body=x%0D%0Ay',
  );
});

test('a web address, or too long a message, makes no draft', () => {
  expect(mailDraft('https://example.org/form', 'Hi', 'x')).toBeNull();
  expect(mailDraft('mailto:a@example.org', 'Hi', 'x'.repeat(2000))).toBeNull();
});
