import { Menu, MenuButton, MenuItem, MenuList, MenuPopover, MenuTrigger } from '@fluentui/react-components';
import { DatabaseArrowDownRegular } from '@fluentui/react-icons';
import { useState, type ReactElement } from 'react';
import { LAKES, lakeTitle, type Lake } from '#shared/domain/lakes.ts';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { BulkDialog } from '#renderer/ui/download/bulk-download.tsx';

export function LakeDownload(): ReactElement | null {
  const [lake, setLake] = useState<Lake | null>(null);
  if (!useAppInfo().label.features.downloadData) return null;
  return (
    <>
      <Menu positioning="below-end">
        <MenuTrigger disableButtonEnhancement>
          <MenuButton appearance="primary" icon={<DatabaseArrowDownRegular />}>
            Download a lake
          </MenuButton>
        </MenuTrigger>
        <MenuPopover>
          <MenuList>
            {LAKES.map((each) => (
              <MenuItem key={each} onClick={() => setLake(each)}>
                {lakeTitle(each)}
              </MenuItem>
            ))}
          </MenuList>
        </MenuPopover>
      </Menu>
      {lake && <BulkDialog title={lakeTitle(lake)} preset={{ lake }} onClose={() => setLake(null)} />}
    </>
  );
}
