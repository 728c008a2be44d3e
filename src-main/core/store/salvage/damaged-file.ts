import { entriesUnder, readTreePage, type Entry } from './b-tree.ts';
import { rowOf, SCHEMA_TREE, type Row, type Table, type Tree } from './layout.ts';
import type { PageFile } from './page-file.ts';

export interface Find {
  row: Row;
  isCut: boolean;
}

/** Enough entries to tell which tree a page is of. */
const SAMPLE_SIZE = 8;

/** Reads rows from a file's pages. A page cut off from its root is identified by its entries' shape. */
export class DamagedFile {
  readonly #pages: PageFile;
  /** The first entries under each used page that no other points to: roots, and children of lost pages. */
  readonly #tops = new Map<number, Entry[]>();
  #trees: Tree[] = [];
  readonly #roots = new Map([[SCHEMA_TREE.name, SCHEMA_TREE.usualRoot]]);

  constructor(pages: PageFile) {
    this.#pages = pages;
    const treePages: number[] = [];
    const children = new Set<number>(readTreePage(pages, 1)?.children);
    for (const number of pages.pagesInUse()) {
      const page = readTreePage(pages, number);
      if (page) treePages.push(number);
      for (const child of page?.children ?? []) children.add(child);
    }
    for (const top of treePages.filter((page) => !children.has(page))) this.#tops.set(top, this.#sample(top));

    this.read(SCHEMA_TREE, ({ row: { name, rootpage } }) => {
      this.#roots.set(String(name), Number(rootpage));
      return true;
    });
  }

  /** How many of the file's trees have just the columns of one of these. */
  likenessTo(tables: readonly Table[]): number {
    const trees = treesOf(tables);
    return [...this.#tops.values()].filter((sample) => trees.some((tree) => isExactlyOf(tree, sample)))
      .length;
  }

  /** Says which tables the file has, and finds the roots that its own list no longer names. */
  expect(tables: readonly Table[]): void {
    this.#trees = treesOf(tables);
    for (const tree of this.#trees) {
      if (!this.#roots.has(tree.name) && this.#lookalikesOf(tree).includes(tree.usualRoot))
        this.#roots.set(tree.name, tree.usualRoot);
    }
  }

  /** Passes each surviving row to `take`. True if the tree was whole and `take` accepted every row. */
  read(tree: Tree, take: (find: Find) => boolean): boolean {
    const readUnder = (top: number): boolean => {
      let isWhole = true;
      let lastRowid = -Infinity;
      for (const entry of entriesUnder(this.#pages, top)) {
        const row = entry && rowOf(tree, entry);
        const isTaken = row !== null && entry !== null && take({ row, isCut: entry.isCut });
        // Rows out of order are a page that was written over another.
        const isInOrder = (entry?.rowid ?? Infinity) > lastRowid;
        lastRowid = entry?.rowid ?? lastRowid;
        isWhole &&= isTaken && isInOrder;
      }
      return isWhole;
    };
    const isWhole = readUnder(this.#roots.get(tree.name) ?? 0);
    if (!isWhole) this.#straysOf(tree).forEach(readUnder);
    return isWhole;
  }

  /** A page that could belong to another damaged table is skipped, or its numbers might be misread. */
  #straysOf(tree: Tree): number[] {
    return this.#lookalikesOf(tree).filter((top) => {
      const sample = this.#tops.get(top) ?? [];
      return !this.#trees.some(
        (other) => other.table !== tree.table && isExactlyOf(other, sample) && this.#isBroken(other),
      );
    });
  }

  #isBroken({ name }: Tree): boolean {
    for (const entry of entriesUnder(this.#pages, this.#roots.get(name) ?? 0)) if (!entry) return true;
    return false;
  }

  #lookalikesOf(tree: Tree): number[] {
    const roots = new Set(this.#roots.values());
    return [...this.#tops].flatMap(([top, sample]) => (!roots.has(top) && isOf(tree, sample) ? top : []));
  }

  #sample(top: number): Entry[] {
    const sample: Entry[] = [];
    for (const entry of entriesUnder(this.#pages, top))
      if (entry && sample.push(entry) === SAMPLE_SIZE) break;
    return sample;
  }
}

function treesOf(tables: readonly Table[]): Tree[] {
  return tables.flatMap((table) => [table, ...table.indexes]);
}

function isExactlyOf(tree: Tree, sample: readonly Entry[]): boolean {
  return isOf(tree, sample) && sample.some(({ values }) => values.length === tree.columns.length);
}

function isOf(tree: Tree, sample: readonly Entry[]): boolean {
  return sample.filter((entry) => rowOf(tree, entry)).length > sample.length / 2;
}
