import { groupOf } from '#shared/parameter-groups.ts';

/** A taxon's or a gene's amount in a sample's DNA. Counts of cells come from a microscope, so they are not. */
export function isOmicsTerm(standardName: string): boolean {
  return groupOf(standardName) === 'omics' && !standardName.endsWith('_count');
}

/** The genes that make cyanobacteria's toxins. */
export function isToxinTerm(standardName: string): boolean {
  return /toxin|_biosynthesis_gene_|^qPCR_(mcy|sxt)/.test(standardName);
}
