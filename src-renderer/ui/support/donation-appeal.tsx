import { makeStyles, tokens } from '@fluentui/react-components';
import type { ReactElement } from 'react';

const useStyles = makeStyles({
  text: { margin: 0, maxWidth: '68ch', lineHeight: '22px', color: tokens.colorNeutralForeground2 },
});

export function DonationAppeal(): ReactElement {
  return (
    <p className={useStyles().text}>
      This data is free to everyone, but the buoys and the portal behind it are costly to build and keep
      running. If it helps you plan a day on the water or a season of research, please consider giving to the
      network that collects it.
    </p>
  );
}
