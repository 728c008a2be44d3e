/** Names that both ends of each transport must agree on. */
export const IPC_CHANNELS = { call: 'seiche:call', event: 'seiche:event' } as const;
export const HTTP_PATHS = { call: '-/call', events: '-/events', files: '-/files/' } as const;

const TYPED_ARRAYS = { $float64: Float64Array, $float32: Float32Array, $uint8: Uint8Array } as const;
const TAGS = Object.entries(TYPED_ARRAYS);

/** JSON that keeps typed arrays bit for bit, as Electron's IPC does. Only the server sends any. */
export function encodeMessage(message: unknown, toBase64: (bytes: Uint8Array) => string): string {
  // A replacer or a reviver makes JSON several times slower, and the longest lists need none.
  if (!holdsTypedArray(message)) return JSON.stringify(message);
  // Reads the value from its holder, since a Node buffer's `toJSON` has already made `value` a list.
  return JSON.stringify(message, function (this: Record<string, unknown>, key, value: unknown) {
    const original = this[key];
    const tag = TAGS.find(([, type]) => original instanceof type)?.[0];
    if (!tag) return value;
    const { buffer, byteOffset, byteLength } = original as ArrayBufferView;
    return { [tag]: toBase64(new Uint8Array(buffer, byteOffset, byteLength)) };
  });
}

function holdsTypedArray(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return ArrayBuffer.isView(value) || Object.values(value).some(holdsTypedArray);
}

export function decodeMessage(text: string): unknown {
  if (!TAGS.some(([tag]) => text.includes(tag))) return JSON.parse(text);
  return JSON.parse(text, (_key, value: unknown) => {
    if (typeof value !== 'object' || value === null) return value;
    for (const [tag, type] of TAGS) {
      const encoded = (value as Record<string, unknown>)[tag];
      if (typeof encoded === 'string') return new type(fromBase64(encoded).buffer);
    }
    return value;
  });
}

export function fromBase64(encoded: string): Uint8Array<ArrayBuffer> {
  const binary = atob(encoded);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}
