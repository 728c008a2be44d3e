import { MenuButton, MenuItem } from '@fluentui/react-components';
import { DatabaseArrowDownRegular } from '@fluentui/react-icons';
import { useState, type ReactElement } from 'react';
import { LAKES, lakeTitle, type Lake } from '#shared/domain/lakes.ts';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { DropMenu } from '#renderer/ui/controls/drop-menu.tsx';
import { BulkDialog } from '#renderer/ui/download/bulk-download.tsx';

export function LakeDownload(): ReactElement | null {
  const [lake, setLake] = useState<Lake | null>(null);
  if (!useAppInfo().label.features.downloadData) return null;
  return (
    <>
      <DropMenu
        button={
          <MenuButton appearance="primary" icon={<DatabaseArrowDownRegular />}>
            Download a lake
          </MenuButton>
        }
      >
        {LAKES.map((each) => (
          <MenuItem key={each} onClick={() => setLake(each)}>
            {lakeTitle(each)}
          </MenuItem>
        ))}
      </DropMenu>
      {lake && <BulkDialog title={lakeTitle(lake)} preset={{ lake }} onClose={() => setLake(null)} />}
    </>
  );
}
