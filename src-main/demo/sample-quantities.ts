import { bloom, type Site, type DemoQuantity } from './conditions.ts';
import { random } from './noise.ts';
/** The assay's limits in µg/L: of detection, and the least and most that it can quantify. */
const LIMITS = { detection: 0.03, lower: 0.06, upper: 4 };

function microcystin(site: Site, time: number): number {
  const patchiness = 6 ** (random(site.seed, 21, Math.floor(time / 1e6)) - 0.4);
  return Number(((0.035 + 6 * bloom(site, time) ** 1.5) * patchiness).toFixed(2));
}

function concentration(title: string, description: string, measure: DemoQuantity['measure']): DemoQuantity {
  return { title, description, units: ['micrograms_per_liter'], decimals: 2, measure };
}

function flag(title: string, isSet: (value: number) => boolean): DemoQuantity {
  const measure: DemoQuantity['measure'] = (site, time) => Number(isSet(microcystin(site, time)));
  return { title, description: '1 for yes and 0 for no.', units: ['unit'], decimals: 0, measure };
}

function depth(title: string, description: string, measure: DemoQuantity['measure']): DemoQuantity {
  return { title, description, units: ['meters', 'meters', 'feet'], decimals: 1, measure };
}

/** The toxin that samplers test for, and what they say of each test. */
export const SAMPLE_QUANTITIES = {
  microcystin_concentration: concentration(
    'Microcystin concentration',
    'A toxin that some blue-green algae make.',
    microcystin,
  ),
  microcystin_llod: concentration(
    'Microcystin LLOD',
    'The least that can be detected.',
    () => LIMITS.detection,
  ),
  microcystin_lloq: concentration(
    'Microcystin LLOQ',
    'The least that can be quantified.',
    () => LIMITS.lower,
  ),
  microcystin_lt_llod: flag('Microcystin below LLOD', (value) => value < LIMITS.detection),
  microcystin_gt_uloq: flag('Microcystin above ULOQ', (value) => value > LIMITS.upper),
  microcystin_is_estimate: flag('Microcystin estimate', (value) => value < 1.5 * LIMITS.lower),
  depth_min: depth('Minimum depth', 'The top of the water that was sampled.', () => 0.5),
  depth_max: depth(
    'Maximum depth',
    'The bottom of the water that was sampled.',
    ({ seed }) => 1.5 + (seed % 4) / 2,
  ),
} satisfies Record<string, DemoQuantity>;
