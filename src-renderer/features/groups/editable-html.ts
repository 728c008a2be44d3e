// The page may show only sanitized HTML, yet an edit must not lose what sanitizing removes, such as pictures and
// colors. So each element is edited as a harmless stand-in, and gets its own tag and attributes back when saved.
import { SAFE_TAGS, sanitize } from '#renderer/ui/controls/safe-html.ts';

/** The attribute by which a stand-in names its original. */
const KEY = 'data-original';
/** What these hold is not text to be read. */
const EMBEDS = 'script, style, iframe, video, audio, object, svg, math, template';

export class EditableHtml {
  readonly #originals = new Map<string, Element>();

  /** Sanitized nodes to put on the page. */
  open(html: string): DocumentFragment {
    // Nothing in a template loads or runs.
    const template = document.createElement('template');
    template.innerHTML = html;
    const standIns = [...template.content.childNodes].map((node) => this.#standInFor(node));
    template.content.replaceChildren(...standIns);
    const nodes = sanitize(template.content, [KEY]);
    for (const [standIn, original] of this.#pairsIn(nodes))
      if (isKeptWhole(original)) standIn.setAttribute('contenteditable', 'false');
    return nodes;
  }

  /** The HTML for what `box` now holds, which is empty if that is blank. What was pasted is sanitized. */
  read(box: HTMLElement): string {
    if (box.textContent.trim() === '') return '';
    const template = document.createElement('template');
    template.content.append(sanitize(box.innerHTML, [KEY]));
    for (const [standIn, original] of this.#pairsIn(template.content)) {
      const restored = original.cloneNode(isKeptWhole(original)) as Element;
      if (!isKeptWhole(original)) restored.append(...standIn.childNodes);
      standIn.replaceWith(restored);
    }
    return template.innerHTML;
  }

  #standInFor(node: Node): Node {
    if (!(node instanceof Element)) return node.cloneNode();
    const { localName, ownerDocument, childNodes } = node;
    const standIn = ownerDocument.createElement(SAFE_TAGS.includes(localName) ? localName : 'span');
    // It is random, so that text pasted from another description names nothing here.
    const key = crypto.randomUUID();
    this.#originals.set(key, node);
    standIn.setAttribute(KEY, key);
    const address = node.getAttribute('href');
    if (address !== null) standIn.setAttribute('href', address);
    if (isKeptWhole(node)) standIn.append(localName === 'img' ? '[picture]' : `[${localName}]`);
    else standIn.append(...[...childNodes].map((child) => this.#standInFor(child)));
    return standIn;
  }

  #pairsIn(nodes: DocumentFragment): [standIn: Element, original: Element][] {
    return [...nodes.querySelectorAll(`[${KEY}]`)].flatMap((standIn) => {
      const original = this.#originals.get(standIn.getAttribute(KEY) ?? '');
      standIn.toggleAttribute(KEY, original !== undefined);
      return original ? [[standIn, original]] : [];
    });
  }
}

/** Such an element has no text to edit, so it is shown by its name and can only be moved or deleted. */
function isKeptWhole(element: Element): boolean {
  return element.matches(EMBEDS) || (!SAFE_TAGS.includes(element.localName) && !element.hasChildNodes());
}
