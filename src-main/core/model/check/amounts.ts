import { canConvert, converter, type Unit } from '#shared/units/systems.ts';

/** Writes a tuning's numbers as a reason gives them. */
export interface Amounts {
  value: (value: number) => string;
  /** A rise of 5 °C is one of 9 °F, and not of 41. */
  change: (change: number) => string;
}

export function amountsIn(tested: Unit, wanted: Unit = tested): Amounts {
  const { id, symbol } = canConvert(tested.id, wanted.id) ? wanted : tested;
  const convert = converter(tested.id, id);
  const write = (number: number): string => {
    const digits =
      Math.abs(number) >= 1 ? number.toFixed(/^(m|ft|inHg)$/.test(symbol) ? 2 : 1) : number.toPrecision(2);
    return `${Number(digits)}${symbol === '°' || symbol === '%' ? '' : ' '}${symbol}`.trim();
  };
  return { value: (value) => write(convert(value)), change: (change) => write(convert(change) - convert(0)) };
}
