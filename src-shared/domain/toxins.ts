/** The genes that make cyanobacteria's toxins. */
export function isToxinTerm(standardName: string): boolean {
  return /toxin|_biosynthesis_gene_|^qPCR_(mcy|sxt)/.test(standardName);
}
