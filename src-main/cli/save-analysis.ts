import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { figureSvg } from '#shared/figure/figure-svg.ts';
import type { Core } from '#core/app/core.ts';
import { explainFileError } from '#core/base/file-errors.ts';
import { Drafts } from '#core/export/drafts.ts';
import type { Run } from '#core/features/analysis/runner/run.ts';
import { figureOf } from '#core/features/analysis/runner/wording.ts';
import { tell } from './output.ts';

export async function saveFigure(core: Core, run: Run, path: string): Promise<void> {
  const svg = figureSvg(figureOf(run, []));
  await mkdir(dirname(path), { recursive: true }).catch((error: unknown) => {
    throw explainFileError(error, `write ${path}`);
  });
  await Drafts.in(dirname(path), core.lockFolder, async (drafts) => {
    await (await drafts.open()).writeFile(svg);
    await drafts.finishAs(path);
  });
  tell(`Saved the figure as ${path}.`);
}
