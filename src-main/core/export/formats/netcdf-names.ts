// NetCDF allows 256 characters; this leaves room for suffixes.
const MAX_LENGTH = 200;

/** Hands out variable names that CF allows, each once. */
export class VariableNames {
  readonly #taken: Set<string>;
  /** Series names that need no change, held back so that no made-up name takes one first. */
  readonly #held: Set<string>;

  constructor(reserved: readonly string[], seriesNames: readonly string[]) {
    this.#held = new Set(seriesNames.filter((name) => name === toLegal(name) && !reserved.includes(name)));
    this.#taken = new Set([...reserved, ...this.#held]);
  }

  forSeries(name: string): string {
    return this.#held.delete(name) ? name : this.claim(toLegal(name));
  }

  /** `wanted` must be legal already. */
  claim(wanted: string): string {
    let name = wanted;
    for (let copy = 2; this.#taken.has(name); copy++) name = `${wanted}_${copy}`;
    this.#taken.add(name);
    return name;
  }
}

function toLegal(name: string): string {
  const word = name.replace(/\W+/g, '_');
  return (/^[a-z]/i.test(word) ? word : `v_${word}`).slice(0, MAX_LENGTH);
}
