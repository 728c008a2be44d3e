import { Button, makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import { AlertRegular, PinRegular, SettingsRegular, ShareRegular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { useAccount } from '#renderer/data/account.ts';
import type { SignInRequest } from '#renderer/ui/account/require-account.tsx';
import { Modal } from '#renderer/ui/forms/modal.tsx';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';

const BENEFITS = [
  { Icon: PinRegular, title: 'Pinned locations', text: 'Keep the platforms you care about one click away.' },
  { Icon: AlertRegular, title: 'Customizable alerts', text: 'Hear when a reading crosses your threshold.' },
  { Icon: SettingsRegular, title: 'Saved preferences', text: 'See each parameter in the unit you use.' },
  { Icon: ShareRegular, title: 'Sharing', text: 'Send maps and charts to friends and colleagues.' },
];

const useStyles = makeStyles({
  list: { margin: '4px 0 8px', padding: 0 },
  benefit: { display: 'flex', alignItems: 'center', gap: '14px' },
  icon: {
    flexShrink: 0,
    padding: '9px',
    borderRadius: '50%',
    fontSize: '20px',
    color: tokens.colorBrandForeground1,
    backgroundColor: tokens.colorBrandBackground2,
  },
});

interface PromotionDialogProps {
  onAccept: (request: SignInRequest) => void;
  onClose: () => void;
}

export function PromotionDialog({ onAccept, onClose }: PromotionDialogProps): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const hasProvider = useAccount().session.methods.length > 0;
  const actions = (
    <>
      {hasProvider && <Button onClick={() => onAccept({ view: 'sign-in' })}>Log In</Button>}
      <Button appearance="primary" onClick={() => onAccept({ view: 'sign-up' })}>
        {hasProvider ? 'Create Account' : 'Get Started'}
      </Button>
    </>
  );
  return (
    <Modal title="Unlock the Full Power of the Great Lakes!" actions={actions} onClose={onClose}>
      <ul className={mergeClasses(common.stack, styles.list)}>
        {BENEFITS.map(({ Icon, title, text }) => (
          <li key={title} className={styles.benefit}>
            <Icon className={styles.icon} />
            <div>
              <h3 className={common.heading}>{title}</h3>
              <p className={common.caption}>{text}</p>
            </div>
          </li>
        ))}
      </ul>
    </Modal>
  );
}
