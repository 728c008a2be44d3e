import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadLabel } from '#core/model/label/load-label.ts';
import { drawLogo } from '#main/demo/platform-page/partners.ts';
import { tempFolder } from '../../support/core.ts';

function load(content, folder = tempFolder()) {
  const file = join(folder, 'label.json');
  writeFileSync(file, content);
  return loadLabel(file);
}

test('both shipped labels load', () => {
  expect(loadLabel()).toMatchObject({
    organizationId: null,
    features: { favorites: true, bathymetry: false },
  });
  expect(loadLabel('Erie')).toMatchObject({
    organizationId: 34,
    defaultLake: 'erie',
    view: { zoom: 8.2 },
    features: { omics: true },
  });
});

const TYPED =
  '// Ours\r\n{\r\n  "title": "Île Royale",\r\n  "defaultLake": "Lake Superior",\r\n  "features": { "favorites": false, },\r\n}\r\n';

test.each([
  ['UTF-8', Buffer.from(TYPED)],
  ['UTF-8 with a BOM', Buffer.from(`\ufeff${TYPED}`)],
  ['UTF-16', Buffer.from(`\ufeff${TYPED}`, 'utf16le')],
  ['Windows-1252', Buffer.from(TYPED, 'latin1')],
])('a label typed by hand and saved as %s loads over the default', (_, bytes) => {
  expect(load(bytes)).toMatchObject({
    title: 'Île Royale',
    defaultLake: 'superior',
    features: { favorites: false, downloadData: true },
  });
});

test("a label with its own API does not inherit another portal's archive", () => {
  const services = Object.entries(load('{"services": {"api": "https://lake.example/api/"}}').services);
  expect(services.filter(([, address]) => address !== null)).toEqual([['api', 'https://lake.example/api']]);
});

test('a pasted title is one line', () => {
  expect(load('{"title": " Harbor\\n\\tVisitor\u00a0Center"}').title).toBe('Harbor Visitor Center');
});

test("a label that takes donations itself inherits neither GLOS's name nor its tiers", () => {
  expect(load('{"links": {"contact": null}}').support.tiers).toHaveLength(5);
  const { support } = load('{"links": {"donate": "https://lake.example/give"}}');
  expect(support).toMatchObject({ recipient: null, tiers: [], benefits: [], giveaway: null });
});

test("a sponsor's logo is read from beside the label", () => {
  const [folder, logo] = [tempFolder(), drawLogo(1)];
  writeFileSync(join(folder, 'our logo.png'), logo);
  expect(
    load('{"sponsors": {"platform": {"name": "Ours", "logo": "our logo.png"}}}', folder).sponsors,
  ).toEqual({
    navigation: null,
    platform: {
      name: 'Ours',
      text: null,
      url: null,
      logo: `data:image/png;base64,${logo.toString('base64')}`,
    },
  });
});

test.each([
  ['{"features": {"weather": "yes"}}', /features\.weather: expected boolean/],
  ['{"features": {"wether": true}}', /wether/],
  ['{"titel": "x"}', /unknown key "titel", expected one of title, nest/],
  ['{"updates": {"url": "https://lake.example"}}', /"updates" is not allowed: .* fixed at build time/],
  ['{"services": {"api": "https://lake.example", "feed": "x"}}', /services: "feed" .* fixed at build time/],
  [
    '{"support": {"tiers": [{"name": "Gull", "monthly": "$5"}]}}',
    /support\.tiers\.0\.monthly: expected number/,
  ],
  [
    '{"links": {"social": [{"name": "x", "url": "javascript:1"}]}}',
    /links\.social\.0\.url: expected an http/,
  ],
  [
    '{"sponsors": {"platform": {"name": "x", "logo": "https://lake.example/a.png"}}}',
    /platform\.logo: expected a file/,
  ],
  ['{"sponsors": {"platform": {"name": "x", "logo": "label.json"}}}', /platform\.logo: expected a PNG/],
  ['{"title": " "}', /title: expected some text/],
  ['{"title": "x\\u0000"}', /title: expected text with no control/],
  ['{"features": {},\n"features": {}}', /"features" is given again on line 2/],
  ['{“title”: “x”}', /line 1.*straight double quotes/],
  ['{"services": {"api": "file:///etc"}}', /services\.api: expected an http/],
  ['{\n"title": "x"\n"view": null}', /comma expected on line 3/],
  ['[]', /expected a JSON object/],
  ['['.repeat(200_000), /nested too deeply/],
  [' '.repeat(300_000), /over 256 KB/],
])('wrong label %# says what is wrong', (content, message) => {
  expect(() => load(content)).toThrow(message);
});

test('an unknown name lists the shipped ones', () => {
  expect(() => loadLabel('eerie')).toThrow(/default, erie/);
});
