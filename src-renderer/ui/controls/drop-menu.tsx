import {
  Menu,
  MenuList,
  MenuPopover,
  MenuTrigger,
  type MenuListProps,
  type MenuProps,
} from '@fluentui/react-components';
import type { ReactElement } from 'react';

type DropMenuProps = Pick<MenuProps, 'positioning'> &
  Pick<MenuListProps, 'hasIcons' | 'children'> & { button: ReactElement };

export function DropMenu({ button, positioning = 'below-end', ...list }: DropMenuProps): ReactElement {
  return (
    <Menu positioning={positioning}>
      <MenuTrigger disableButtonEnhancement>{button}</MenuTrigger>
      <MenuPopover>
        <MenuList {...list} />
      </MenuPopover>
    </Menu>
  );
}
