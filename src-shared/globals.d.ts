// The only globals beyond the language's own that shared code uses. Node and browsers both have them.

declare function atob(encoded: string): string;
declare const URL: {
  parse(
    text: string,
  ): Record<'protocol' | 'hostname' | 'origin' | 'pathname' | 'username' | 'password', string> | null;
};
