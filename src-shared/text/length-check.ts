/**
 * For `min` and `max` of text and lists from outside. Zod would otherwise measure a value of the wrong type
 * too, and throws on an object whose `length` cannot be read as a number.
 */
export const IF_TYPED: { abort?: boolean; when: (payload: { value: unknown }) => boolean } = {
  when: ({ value }) => typeof value === 'string' || Array.isArray(value),
};
