// The replies of OPeNDAP's DAP 2, for arrays of floats.
export interface Variable {
  name: string;
  type: 'Float32' | 'Float64';
  dimensions: [name: string, size: number][];
}

/** The indexes wanted along each dimension. */
export interface Selection extends Variable {
  indexes: number[][];
}

/** Null if the constraint names anything that is not there. An empty one selects everything. */
export function select(variables: Variable[], constraint: string): Selection[] | null {
  const terms = constraint === '' ? variables.map(({ name }) => name) : constraint.split(',');
  const selections = terms.map((term) => selectOne(variables, term)).filter((found) => found !== null);
  return selections.length === terms.length ? selections : null;
}

function selectOne(variables: Variable[], term: string): Selection | null {
  const [, name, brackets = ''] = /^(\w+)((?:\[\d+(?::\d+){0,2}\])*)$/.exec(term) ?? [];
  const variable = variables.find((candidate) => candidate.name === name);
  const slices = (brackets.match(/[\d:]+/g) ?? []).map((slice) => slice.split(':').map(Number));
  if (!variable || slices.length > variable.dimensions.length) return null;
  const indexes = variable.dimensions.map(([, size], axis) => {
    const slice = slices[axis] ?? [0, size - 1];
    const [first = 0, last = 0, stride = 1] = [slice[0], slice.at(-1), slice.length === 3 ? slice[1] : 1];
    const length = stride > 0 && last < size ? Math.floor((last - first) / stride) + 1 : 0;
    return Array.from({ length }, (_, step) => first + step * stride);
  });
  return indexes.every(({ length }) => length > 0) ? { ...variable, indexes } : null;
}

export function describe(dataset: string, selections: Selection[]): string {
  const lines = selections.map(({ type, name, dimensions, indexes }) => {
    const shape = dimensions.map(([axis], at) => `[${axis} = ${indexes[at]?.length ?? 0}]`);
    return `    ${type} ${name}${shape.join('')};\n`;
  });
  return `Dataset {\n${lines.join('')}} ${dataset};\n`;
}

/** The count twice, then big-endian values. Every dimension but the last two has one index. */
export function encodeArray(
  { type, indexes }: Selection,
  valueAt: (row: number, column: number) => number,
): Uint8Array {
  const [rows = [], columns = []] = indexes.slice(-2);
  const count = rows.length * columns.length;
  const size = type === 'Float32' ? 4 : 8;
  const view = new DataView(new ArrayBuffer(8 + count * size));
  view.setUint32(0, count);
  view.setUint32(4, count);
  let offset = 8;
  for (const row of rows) {
    for (const column of columns) {
      if (size === 4) view.setFloat32(offset, valueAt(row, column));
      else view.setFloat64(offset, valueAt(row, column));
      offset += size;
    }
  }
  return new Uint8Array(view.buffer);
}
