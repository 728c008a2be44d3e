// Checks of whatever a kiosk is showing, which therefore hold for any new kind of stop.
import { globSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { ROOT } from './files.ts';

const wordsOf = (text) => text.toLowerCase().match(/\p{L}{2,}/gu) ?? [];

const literalsOf = (elements) =>
  elements.flatMap((element) =>
    element.type === TYPE.literal
      ? element.value
      : Object.values(element.options ?? {}).flatMap(({ value }) => literalsOf(value)),
  );

/** Every word of the French catalog, and of French dates. */
async function frenchWords() {
  const files = globSync('src-renderer/features/kiosk/messages/*.ts', { cwd: ROOT });
  const modules = await Promise.all(files.map((file) => import(pathToFileURL(join(ROOT, file)).href)));
  const messages = modules.flatMap((tables) => Object.values(tables).flatMap(Object.values));
  const dates = ['long', 'short'].flatMap((style) =>
    ['America/Chicago', 'America/Toronto', 'UTC'].flatMap((timeZone) => {
      const parts = { weekday: style, month: style, timeZoneName: 'short', timeZone };
      const { format } = new Intl.DateTimeFormat('fr-CA', parts);
      return Array.from({ length: 36 }, (_, index) => format(Date.UTC(2026, 0, 10 * index)));
    }),
  );
  return new Set([...messages.flatMap(({ fr }) => literalsOf(parse(fr))), ...dates, '1er'].flatMap(wordsOf));
}

/** Gives a check for texts with a word that is neither French nor in one of `names`, or with a decimal point. */
export async function findNotFrench(names) {
  const known = await frenchWords();
  const longestFirst = names.toSorted((a, b) => b.length - a.length);
  return async (page) => {
    const texts = await page.evaluate(textsNotMarkedEnglish);
    return texts.filter((text) => {
      const rest = longestFirst.reduce((left, name) => left.replaceAll(name, ' '), text);
      return /\d\.\d/.test(rest) || wordsOf(rest).some((word) => !known.has(word));
    });
  };
}

/** In the page. The weather service's own text and the language button say that they are English. */
function textsNotMarkedEnglish() {
  const spoken = ['aria-label', 'aria-valuetext', 'aria-description', 'alt', 'title'];
  return [...document.querySelectorAll('#root *')]
    .filter((element) => !element.closest('#root [lang|=en]'))
    .flatMap((element) => [
      ...[...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
      ...spoken.flatMap((name) => element.getAttribute(name) ?? []),
    ]);
}

/** The controls that are small, covered, or above the lower half of the screen. */
export function findOutOfReach(page) {
  return page.evaluate(() => {
    const least = (48 * Math.min(innerWidth, innerHeight)) / 720 - 0.5;
    const half = innerHeight / 2 - 0.5;
    const controls = [...document.querySelectorAll('main :is(button, input, select, a[href])')];
    return controls
      .filter((control) => control.checkVisibility({ visibilityProperty: true }))
      .filter((control) => {
        const { top, bottom, left, right, width, height } = control.getBoundingClientRect();
        if (Math.min(width, height) < least) return true;
        // Any item of a list can be scrolled to any place in it.
        const list = control.closest('ul');
        if (list) return list.getBoundingClientRect().top < half;
        const reached = Math.max(top, half);
        const touched = document.elementFromPoint((left + right) / 2, (reached + bottom) / 2);
        return bottom - reached < least || !control.contains(touched);
      })
      .map((control) => control.ariaLabel ?? control.textContent);
  });
}

/** The texts that are cut off, run out of their box, or lie on other text or a button. */
export function findCrowded(page) {
  return page.evaluate(() => {
    const lines = [];
    const walker = document.createTreeWalker(document.querySelector('main'), NodeFilter.SHOW_TEXT);
    for (let node; (node = walker.nextNode());) {
      const parent = node.parentElement;
      // A list scrolls, and the weather service's text is shortened on purpose.
      if (!node.data.trim() || parent.closest('ul:has(button), [role=list], p > [lang=en]')) continue;
      if (!parent.checkVisibility({ visibilityProperty: true })) continue;
      const range = new Range();
      range.selectNodeContents(node);
      // A line's box is taller than its letters.
      for (const { left, right, top, bottom, height } of range.getClientRects())
        lines.push({ node, parent, left, right, top: top + height / 4, bottom: bottom - height / 4 });
    }
    const meet = (a, b) =>
      a.left + 1 < b.right && b.left + 1 < a.right && a.top < b.bottom && b.top < a.bottom;
    const holds = (box, line) =>
      line.left > box.left - 1 &&
      line.right < box.right + 1 &&
      line.top > box.top &&
      line.bottom < box.bottom;
    const boxesAround = (element) =>
      element
        ? [
            ...(element.matches('main, section, button') || getComputedStyle(element).overflow !== 'visible'
              ? [element.getBoundingClientRect()]
              : []),
            ...boxesAround(element.parentElement),
          ]
        : [];
    const buttons = [...document.querySelectorAll('main button:not(:empty, ul *)')].filter((button) =>
      button.checkVisibility({ visibilityProperty: true }),
    );
    const isCrowded = (line) =>
      boxesAround(line.parent).some((box) => !holds(box, line)) ||
      lines.some((other) => other.node !== line.node && meet(line, other)) ||
      buttons.some((button) => !button.contains(line.node) && meet(line, button.getBoundingClientRect()));
    return lines.filter(isCrowded).map(({ node }) => node.data);
  });
}
