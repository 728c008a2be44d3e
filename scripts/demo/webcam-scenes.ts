// What the demo's webcams see, as SVG.
const [WIDTH, HEIGHT, HORIZON] = [960, 540, 300];
const TURN = 2 * Math.PI;

/** From the top of the sky to the horizon, and from the far water to the near. */
type Gradient = readonly [string, string];

function frame(sky: Gradient, content: string): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}">
    <linearGradient id="sky" x2="0" y2="1">
      <stop stop-color="${sky[0]}"/><stop offset="1" stop-color="${sky[1]}"/>
    </linearGradient>
    <radialGradient id="glow">
      <stop stop-color="#fff6dc" stop-opacity=".9"/><stop offset="1" stop-color="#fff6dc" stop-opacity="0"/>
    </radialGradient>
    <rect width="${WIDTH}" height="${HORIZON + 20}" fill="url(#sky)"/>
    ${content}
    <rect x="20" y="20" width="176" height="40" rx="8" fill="#0b1f33" opacity=".75"/>
    <text x="108" y="48" text-anchor="middle" font-family="DejaVu Sans" font-weight="bold" font-size="22"
      fill="#fff">SIMULATED</text>
  </svg>`;
}

function cloud(x: number, y: number, scale: number, color: string): string {
  return `<path transform="translate(${x} ${y}) scale(${scale})" fill="${color}" opacity=".7"
    d="M0 0a16 16 0 0 1 18-20a28 28 0 0 1 52-10a22 22 0 0 1 36 12a12 12 0 0 1 12 18z"/>`;
}

/** Rows of waves, each nearer and taller than the last. They repeat when `phase` has gone from 0 to 1. */
function swells([far, near]: Gradient, phase: number, roughness: number): string[] {
  const rows = 12;
  return Array.from({ length: rows }, (_, row) => {
    const nearness = row / (rows - 1);
    const crest = Array.from({ length: WIDTH / 8 + 1 }, (_, step) => {
      const angle = (step * 8) / (10 + 55 * nearness) + row * 2.4;
      const swell = Math.sin(angle - TURN * phase) + 0.4 * Math.sin(angle * 0.43 + row + TURN * phase);
      return `${step * 8},${(HORIZON + 205 * nearness ** 1.7 + roughness * nearness * swell).toFixed(1)}`;
    });
    const outline = `${crest.join(' ')} ${WIDTH},${HEIGHT} 0,${HEIGHT}`;
    return `<polygon points="${outline}" fill="${far}"/><polygon points="${outline}" fill="${near}" opacity="${nearness}"/>`;
  });
}

export function lighthouseAtDawn(): string {
  const glints = Array.from({ length: 11 }, (_, row) => {
    const [x, y] = [300 + 12 * Math.sin(row * 2.1), HORIZON + 5 + 3 * row ** 1.7];
    return `<ellipse cx="${x}" cy="${y}" rx="${30 + 5 * row}" ry="${1 + row / 5}" fill="#ffe9bd" opacity="${0.8 - row / 16}"/>`;
  });
  return frame(
    ['#4d6fa5', '#ffcf9e'],
    `<circle cx="300" cy="272" r="170" fill="url(#glow)"/><circle cx="300" cy="272" r="34" fill="#fff4d6"/>
    ${cloud(420, 130, 1.3, '#ffe0d0')}${cloud(110, 180, 0.8, '#ffe0d0')}${cloud(800, 100, 1, '#e9d3dc')}
    ${swells(['#8fa3bf', '#1d3f66'], 0, 5).join('')}${glints.join('')}
    <path d="M630 352h330v52l-330-30z" fill="#2b3648"/><path d="M630 352l14-10h316v22z" fill="#566176"/>
    <path d="M668 350l12-150h36l12 150z" fill="#f7ece2"/><path d="M673 290l3-42h44l3 42z" fill="#c2413b"/>
    <path d="M692 350v-26h12v26zM670 192h56v9h-56z" fill="#2b3648"/>
    <circle cx="698" cy="178" r="50" fill="url(#glow)"/><path d="M684 164h28v28h-28z" fill="#ffe9a8"/>
    <path d="M677 165l21-20l21 20z" fill="#c2413b"/>`,
  );
}

export function buoyInSwell(phase: number): string {
  const waves = swells(['#6db3d6', '#0c4a78'], phase, 13);
  const [heave, roll] = [8 * Math.sin(TURN * phase), 6 * Math.cos(TURN * phase)];
  const buoy = `<g transform="translate(600 ${405 + heave}) rotate(${roll})">
    <path d="M-34-26l22-110h24l22 110M-27-62h54M-19-100h38M0-136v-46M-16-170h32" fill="none" stroke="#33414f" stroke-width="5"/>
    <path d="M-24-96h48l7 34h-62z" fill="#1d3557" stroke="#dbe6ee" stroke-width="2"/>
    <circle cy="-143" r="9" fill="#ffb703"/><rect x="-64" y="-30" width="128" height="80" rx="16" fill="#ffcb2f"/>
  </g>`;
  return frame(
    ['#3f8fd6', '#d9eefb'],
    `${cloud(250, 140, 1.6, '#fff')}${cloud(720, 110, 1.1, '#fff')}${cloud(70, 240, 0.7, '#fff')}${cloud(820, 235, 0.6, '#fff')}
    ${waves.slice(0, 8).join('')}${buoy}${waves.slice(8).join('')}`,
  );
}
