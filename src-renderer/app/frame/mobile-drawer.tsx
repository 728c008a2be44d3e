import {
  Button,
  Divider,
  DrawerBody,
  DrawerHeader,
  DrawerHeaderTitle,
  OverlayDrawer,
} from '@fluentui/react-components';
import { DismissRegular, NavigationRegular } from '@fluentui/react-icons';
import { useState, type ReactElement } from 'react';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { ThemeChoice, UnitChoice } from '#renderer/ui/controls/segmented.tsx';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import { AccountSection } from './account-menu.tsx';
import { NavList, useDestinations } from './nav-list.tsx';

export function MobileDrawer(): ReactElement {
  const common = useCommonStyles();
  const { title, features } = useAppInfo().label;
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <Button
        appearance="subtle"
        size="large"
        aria-label="Menu"
        icon={<NavigationRegular />}
        onClick={() => setOpen(true)}
      />
      <OverlayDrawer open={isOpen} onOpenChange={close}>
        <DrawerHeader>
          <DrawerHeaderTitle
            action={
              <Button appearance="subtle" aria-label="Close" icon={<DismissRegular />} onClick={close} />
            }
          >
            {title}
          </DrawerHeaderTitle>
        </DrawerHeader>
        <DrawerBody>
          <div className={common.stack}>
            <AccountSection onChoose={close} />
            <NavList label="Main" destinations={useDestinations()} onChoose={close} />
            {features.preferences && (
              <>
                <Divider />
                <UnitChoice />
                <ThemeChoice />
              </>
            )}
          </div>
        </DrawerBody>
      </OverlayDrawer>
    </>
  );
}
