import { makeStyles, tokens } from '@fluentui/react-components';
import { MOBILE } from '#renderer/ui/style/common-styles.ts';

const SHEET = { margin: 0, borderRadius: '14px 14px 0 0' } as const;

/** Looks shared by what floats over the map. The layer that holds them lets the pointer through. */
export const useChromeStyles = makeStyles({
  solid: { pointerEvents: 'auto' },
  drawer: {
    display: 'flex',
    flexDirection: 'column',
    minWidth: 0,
    minHeight: 0,
    overflow: 'hidden',
    borderRadius: tokens.borderRadiusXLarge,
    boxShadow: tokens.shadow16,
    pointerEvents: 'auto',
  },
  left: {
    gridArea: 'left',
    alignSelf: 'start',
    width: '396px',
    maxHeight: 'calc(100% - 28px)',
    margin: '14px 0 14px 14px',
  },
  bottom: {
    gridArea: 'bottom',
    height: '42vh',
    margin: '0 14px 14px',
    [MOBILE]: { height: '56vh', ...SHEET },
  },
  minimized: { gridArea: 'bottom', maxHeight: '70vh', ...SHEET },
  buttonBar: { display: 'flex', gap: '2px', padding: '3px', pointerEvents: 'auto' },
  button: { minWidth: '32px', paddingInline: '9px', fontSize: '13px', whiteSpace: 'nowrap' },
  pressed: {
    color: tokens.colorBrandForeground2,
    backgroundColor: tokens.colorBrandBackground2,
    ':hover': { color: tokens.colorBrandForeground2, backgroundColor: tokens.colorBrandBackground2 },
  },
  /** The strip at the foot of the map that explains the overlay. */
  overlayBar: { padding: '10px 14px', fontSize: '13px', pointerEvents: 'auto' },
  popup: { gap: '6px', boxSizing: 'border-box', width: '244px', padding: '10px 14px 12px', fontSize: '13px' },
});
