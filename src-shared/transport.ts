/** Names that both ends of each transport must agree on. */
export const IPC_CHANNELS = { call: 'seiche:call', event: 'seiche:event' } as const;
export const HTTP_PATHS = { call: '-/call', events: '-/events', files: '-/files/' } as const;

const TYPED_ARRAYS = { $float64: Float64Array, $uint8: Uint8Array } as const;
const TAGS = Object.entries(TYPED_ARRAYS);

/** JSON that keeps typed arrays, as Electron's IPC does. Their items must be finite. */
export function encodeMessage(message: unknown): string {
  return JSON.stringify(message, (_key, value: unknown) => {
    const tag = TAGS.find(([, type]) => value instanceof type)?.[0];
    return tag ? { [tag]: Array.from(value as ArrayLike<number>) } : value;
  });
}

export function decodeMessage(text: string): unknown {
  return JSON.parse(text, (_key, value: unknown) => {
    if (typeof value !== 'object' || value === null) return value;
    for (const [tag, type] of TAGS) {
      const items = (value as Record<string, unknown>)[tag];
      if (Array.isArray(items)) return new type(items as number[]);
    }
    return value;
  });
}
