import type { Label, Services, Sponsor } from '#shared/domain/label.ts';
import { drawLogo } from './platform-page/partners.ts';

const NETWORKS = ['Facebook', 'Instagram', 'LinkedIn', 'X', 'YouTube'];

/** A label on the demo's services, with simulated sponsors and social links if it has none of its own. */
export function demoLabel(label: Label, services: Services): Label {
  const { sponsors, links } = label;
  const social = NETWORKS.map((name) => ({ name: `${name} (simulated)`, url: 'https://example.org/' }));
  return {
    ...label,
    services,
    links: links.social.length > 0 ? links : { ...links, social },
    sponsors:
      (sponsors.navigation ?? sponsors.platform)
        ? sponsors
        : { navigation: simulated(1, 'Simulated Tackle'), platform: simulated(2, 'Simulated Marina') },
  };
}

function simulated(seed: number, name: string): Sponsor {
  const logo = `data:image/png;base64,${drawLogo(seed).toString('base64')}`;
  return { name, text: 'Made up for the demo.', url: 'https://example.org/', logo };
}
