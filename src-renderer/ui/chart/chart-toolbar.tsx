import {
  Button,
  makeStyles,
  MenuButton,
  MenuDivider,
  MenuItem,
  mergeClasses,
  Spinner,
} from '@fluentui/react-components';
import {
  ArrowExportRegular,
  ArrowLeftRegular,
  ArrowResetRegular,
  ArrowRightRegular,
  ZoomInRegular,
  ZoomOutRegular,
} from '@fluentui/react-icons';
import type { ReactElement, ReactNode } from 'react';
import { UTC } from '#shared/time/time-zones.ts';
import type { TimeRange } from '#shared/time/time.ts';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { useTimeZone } from '#renderer/data/preferences.ts';
import { DropMenu } from '../controls/drop-menu.tsx';
import { Segmented } from '../controls/segmented.tsx';
import { useChartFigure } from '../figure/use-chart-figure.tsx';
import { useCommonStyles } from '../style/common-styles.ts';
import { placeOf, type Zone } from './time-ticks.ts';
import type { ChartFiles } from './use-chart-files.ts';
import { clampView, VIEW_MOVES, type MoveView } from './view-range.ts';

export type ChartMode = 'chart' | 'table';

const MOVES = [
  ['zoomIn', 'Zoom in', 'or drag across the chart', <ZoomInRegular />],
  ['zoomOut', 'Zoom out', 'or turn the wheel', <ZoomOutRegular />],
  ['earlier', 'Pan earlier', 'or hold Shift and drag', <ArrowLeftRegular />],
  ['later', 'Pan later', 'or hold Shift and drag', <ArrowRightRegular />],
  ['reset', 'Reset zoom', 'or double-click the chart', <ArrowResetRegular />],
] as const;

const useStyles = makeStyles({
  bar: { gap: '8px' },
  moves: { display: 'flex', marginRight: 'auto' },
  menu: { fontSize: '13px' },
});

interface ChartToolbarProps {
  /** Null while there is nothing to look at. */
  ranges: { view: TimeRange; bounds: TimeRange } | null;
  moveView: MoveView;
  mode: ChartMode;
  onMode: (mode: ChartMode) => void;
  zone: Zone;
  /** Null where the zone is not the user's to choose. */
  onZone: ((zone: Zone) => void) | null;
  files: ChartFiles;
  /** More buttons, which stand before Export. */
  children?: ReactNode;
}

export function ChartToolbar(props: ChartToolbarProps): ReactElement {
  const { ranges, moveView, mode, onMode, zone, onZone, files, children } = props;
  const [styles, common] = [useStyles(), useCommonStyles()];
  const preferredZone = useTimeZone();
  const { downloadData } = useAppInfo().label.features;
  const figure = useChartFigure(() => files.request);
  const wouldMove = (move: keyof typeof VIEW_MOVES): boolean => {
    if (!ranges) return false;
    const { view, bounds } = ranges;
    const { start, end } = clampView(VIEW_MOVES[move](view) ?? bounds, bounds) ?? bounds;
    return start !== view.start || end !== view.end;
  };
  return (
    <div className={mergeClasses(common.row, styles.bar)}>
      <div role="group" aria-label="Zoom and pan" className={styles.moves}>
        {MOVES.map(([move, title, hint, icon]) => (
          <Button
            key={move}
            appearance="subtle"
            aria-label={title}
            title={`${title}, ${hint}`}
            icon={icon}
            disabledFocusable={!wouldMove(move)}
            onClick={() => moveView(VIEW_MOVES[move])}
          />
        ))}
      </div>
      {onZone && zone !== 'dates' && preferredZone !== UTC && (
        <Segmented
          label="Time zone"
          options={{ local: placeOf(preferredZone), utc: UTC }}
          value={zone}
          onChange={onZone}
        />
      )}
      <Segmented
        label="Show as"
        options={{ chart: 'Chart', table: 'Table' }}
        value={mode}
        onChange={onMode}
      />
      {children}
      <DropMenu
        button={
          <MenuButton
            className={styles.menu}
            disabledFocusable={!ranges}
            icon={files.isExporting ? <Spinner size="extra-tiny" aria-hidden /> : <ArrowExportRegular />}
          >
            Export
          </MenuButton>
        }
      >
        {downloadData && (
          <>
            <MenuItem secondaryContent="CSV" disabled={files.isExporting} onClick={files.exportPlotted}>
              Export what is plotted
            </MenuItem>
            <MenuDivider />
          </>
        )}
        <MenuItem onClick={() => files.saveImage('png')}>Save as PNG</MenuItem>
        <MenuItem onClick={() => files.saveImage('svg')}>Save as SVG</MenuItem>
        <MenuItem onClick={files.copyImage}>Copy image</MenuItem>
        <MenuDivider />
        {figure.items}
      </DropMenu>
      {figure.dialog}
    </div>
  );
}
