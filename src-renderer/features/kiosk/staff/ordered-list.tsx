// The parts of the setup screen's lists.
import { Button, makeStyles, mergeClasses } from '@fluentui/react-components';
import { ArrowDownRegular, ArrowUpRegular, DismissRegular } from '@fluentui/react-icons';
import type { ReactElement, ReactNode } from 'react';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';

const useStyles = makeStyles({
  list: { gap: '6px', margin: 0, padding: 0, listStyle: 'none', ':empty': { display: 'none' } },
  line: { display: 'flex', alignItems: 'center' },
  words: { flex: 1, minWidth: 0 },
});

export function List({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <ol aria-label={label} className={mergeClasses(useCommonStyles().stack, useStyles().list)}>
      {children}
    </ol>
  );
}

interface LineProps {
  title: string;
  caption: string;
  picture?: ReactNode;
  /** Its buttons. */
  children: ReactNode;
}

export function Line({ title, caption, picture, children }: LineProps): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  return (
    <div className={styles.line}>
      {picture}
      <div className={styles.words}>
        <div className={common.ellipsis}>{title}</div>
        <p className={common.caption}>{caption}</p>
      </div>
      {children}
    </div>
  );
}

interface OrderButtonsProps<Item> {
  name: string;
  items: readonly Item[];
  index: number;
  isBusy?: boolean;
  onChange: (items: Item[]) => void;
}

export function OrderButtons<Item>(props: OrderButtonsProps<Item>): ReactElement {
  const { name, items, index, isBusy = false, onChange } = props;
  const others = items.toSpliced(index, 1);
  const moveTo = (to: number): void => onChange(others.toSpliced(to, 0, ...items.slice(index, index + 1)));
  return (
    <>
      <Button
        appearance="subtle"
        aria-label={`Move ${name} up`}
        icon={<ArrowUpRegular />}
        disabledFocusable={isBusy || index === 0}
        onClick={() => moveTo(index - 1)}
      />
      <Button
        appearance="subtle"
        aria-label={`Move ${name} down`}
        icon={<ArrowDownRegular />}
        disabledFocusable={isBusy || index === items.length - 1}
        onClick={() => moveTo(index + 1)}
      />
      <Button
        appearance="subtle"
        aria-label={`Remove ${name}`}
        icon={<DismissRegular />}
        disabledFocusable={isBusy}
        onClick={() => onChange(others)}
      />
    </>
  );
}
