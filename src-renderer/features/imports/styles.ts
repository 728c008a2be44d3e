import { makeStyles, tokens } from '@fluentui/react-components';

export const useImportStyles = makeStyles({
  text: { margin: 0, overflowWrap: 'anywhere' },
  scroller: { overflow: 'auto', maxHeight: '280px' },
  /** A select is otherwise as wide as its longest option. */
  select: { minWidth: 0, '& select': { width: '100%', textOverflow: 'ellipsis' } },
  code: { fontFamily: tokens.fontFamilyMonospace, fontSize: '12px' },
});
