import { QARTOD } from '#shared/qartod.ts';

/** Text from the portal, quoted where CSV needs it and made harmless where a spreadsheet would run it. */
export function textCell(text: string): string {
  const inert = /^\s*[=+\-@]|^[\t\r]/.test(text) ? `'${text}` : text;
  return /[",\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

/** Every digit that the number has, and nothing for an unknown one. */
export function numberCell(value: number | null): string {
  return value === null || Number.isNaN(value) ? '' : String(value);
}

export function flagCell(flag: number): string {
  return flag === QARTOD.none ? '' : String(flag);
}
