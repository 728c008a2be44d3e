import { expect, test } from 'vitest';
import { storiedFleet } from '#main/demo/life/story.ts';

function shareAshore(now) {
  const buoys = storiedFleet(now).filter(({ kit }) => kit.type === 'moored_buoy');
  return buoys.filter(({ event }) => event === 'recovered').length / buoys.length;
}

test("most of the portal's buoys are ashore in January, and few in July", () => {
  expect(shareAshore(Date.UTC(2027, 0, 15))).toBeGreaterThan(0.5);
  expect(shareAshore(Date.UTC(2027, 6, 15))).toBeLessThan(0.2);
});
