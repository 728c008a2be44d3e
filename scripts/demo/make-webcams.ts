// Redraws resources/demo/webcams.json. Needs an ffmpeg with librsvg and libx264, such as Debian's:
//   node scripts/demo/make-webcams.ts
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buoyInSwell, lighthouseAtDawn } from './webcam-scenes.ts';

const FRAME_RATE = 20;
const FRAMES = 4 * FRAME_RATE;
const PALETTE = 'split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=bayer';
const H264 = [
  '-c:v',
  'libx264',
  '-preset',
  'slow',
  '-crf',
  '29',
  '-pix_fmt',
  'yuv420p',
  '-movflags',
  'faststart',
];

const folder = mkdtempSync(join(tmpdir(), 'seiche-webcams-'));

function encode(name: string, scenes: string[], options: string[]): string {
  scenes.forEach((scene, index) => writeFileSync(join(folder, `${name}-${index}.svg`), scene));
  const input = ['-framerate', String(FRAME_RATE), '-i', `${name}-%d.svg`];
  execFileSync('ffmpeg', ['-v', 'error', ...input, ...options, '-bitexact', name], { cwd: folder });
  return readFileSync(join(folder, name), 'base64');
}

try {
  const frames = Array.from({ length: FRAMES }, (_, frame) => buoyInSwell(frame / FRAMES));
  // As JSON, which the bundler, the test runners and plain Node all import alike.
  const media = {
    png: encode('picture.png', [lighthouseAtDawn()], ['-vf', PALETTE]),
    mp4: encode('video.mp4', frames, H264),
  };
  writeFileSync(
    new URL('../../resources/demo/webcams.json', import.meta.url),
    `${JSON.stringify(media, null, 2)}\n`,
  );
} finally {
  rmSync(folder, { recursive: true });
}
