import { quantityOf } from '#shared/domain/quantities.ts';

/** A taxon's or a gene's amount in a sample's DNA. Counts of cells come from a microscope, so they are not. */
export function isOmicsTerm(standardName: string): boolean {
  return quantityOf({ standardName }).group === 'omics' && !standardName.endsWith('_count');
}
