import { bloom, type Site, type DemoQuantity } from './conditions.ts';
import { random } from './noise.ts';

interface Ecology {
  /** The amount in clear water, and what a full bloom adds to it. */
  usual: number;
  inBloom: number;
  /** The share of samples in which none is found. */
  absence: number;
}

/** Amounts differ severalfold from one bottle to the next. */
function amount(title: string, { usual, inBloom, absence }: Ecology): DemoQuantity['measure'] {
  const key = Buffer.from(title);
  return (site: Site, time: number) =>
    random(site.seed, 1, ...key) < absence
      ? 0
      : (usual + inBloom * bloom(site, time)) * 5 ** (random(site.seed, 2, ...key) - 0.7);
}

function taxon(name: string, ecology: Ecology): DemoQuantity {
  return {
    title: `${name} abundance`,
    description: `The share of the sample's DNA that is from ${name}.`,
    units: ['percent'],
    decimals: 3,
    measure: amount(name, ecology),
  };
}

function toxinGene(toxin: string, gene: string, ecology: Ecology): DemoQuantity {
  return {
    title: `${toxin} biosynthesis gene ${gene} abundance`,
    description: `How common a gene for making ${toxin.toLowerCase()} is in the sample.`,
    units: ['TPM'],
    decimals: 2,
    measure: amount(gene, ecology),
  };
}

/** What the demo's omics samples are tested for, under the portal's standard names. */
export const OMICS_QUANTITIES = {
  microcystis_abundance: taxon('Microcystis', { usual: 0.05, inBloom: 24, absence: 0.08 }),
  dolichospermum_abundance: taxon('Dolichospermum', { usual: 0.1, inBloom: 6, absence: 0.25 }),
  planktothrix_abundance: taxon('Planktothrix', { usual: 0.05, inBloom: 4, absence: 0.45 }),
  aphanizomenon_abundance: taxon('Aphanizomenon', { usual: 0.05, inBloom: 2, absence: 0.5 }),
  pseudanabaena_abundance: taxon('Pseudanabaena', { usual: 0.1, inBloom: 1.5, absence: 0.3 }),
  cyanobium_abundance: taxon('Cyanobium', { usual: 4, inBloom: 3, absence: 0 }),
  diatoms_abundance: taxon('Diatoms', { usual: 6, inBloom: -4, absence: 0.04 }),
  dreissenid_mussels_abundance: taxon('Dreissenid mussel', { usual: 0.3, inBloom: 0.2, absence: 0.6 }),
  qPCR_total: {
    title: 'Total cyanobacteria genes',
    description: 'Copies of a gene that all blue-green algae carry.',
    units: ['copies_per_milliliter'],
    decimals: 0,
    measure: amount('16S', { usual: 20_000, inBloom: 900_000, absence: 0 }),
  },
  microcystin_biosynthesis_gene_mcyE_abundance: toxinGene('Microcystin', 'mcyE', {
    usual: 0.2,
    inBloom: 60,
    absence: 0.2,
  }),
  saxitoxin_biosynthesis_gene_sxtA_abundance: toxinGene('Saxitoxin', 'sxtA', {
    usual: 0.05,
    inBloom: 3,
    absence: 0.7,
  }),
  anatoxin_biosynthesis_gene_anaC_abundance: toxinGene('Anatoxin', 'anaC', {
    usual: 0.05,
    inBloom: 2,
    absence: 0.8,
  }),
} satisfies Record<string, DemoQuantity>;
