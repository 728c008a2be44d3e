import {
  Menu,
  MenuButton,
  MenuItemLink,
  MenuList,
  MenuPopover,
  MenuTrigger,
} from '@fluentui/react-components';
import { BeakerRegular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { analysisRoute, type Question } from '#shared/domain/analysis/address.ts';
import { ANALYSES, type AnalysisKind } from '#shared/domain/analysis/kinds.ts';
import { useLinkProps } from '../controls/link-button.tsx';
import { useCommonStyles } from '../style/common-styles.ts';

interface AnalyzeMenuProps {
  kinds: readonly AnalysisKind[];
  about: Partial<Question>;
}

/** Leads from what a screen shows to the questions that can be put to it. */
export function AnalyzeMenu({ kinds, about }: AnalyzeMenuProps): ReactElement {
  return (
    <Menu>
      <MenuTrigger disableButtonEnhancement>
        <MenuButton icon={<BeakerRegular />}>Analyze</MenuButton>
      </MenuTrigger>
      <MenuPopover>
        <MenuList>
          {kinds.map((kind) => (
            <QuestionLink key={kind} kind={kind} to={analysisRoute({ ...about, kind })} />
          ))}
        </MenuList>
      </MenuPopover>
    </Menu>
  );
}

function QuestionLink({ kind, to }: { kind: AnalysisKind; to: string }): ReactElement {
  const [{ title, question }, { caption }] = [ANALYSES[kind], useCommonStyles()];
  return (
    <MenuItemLink {...useLinkProps(to)}>
      {title}
      <p className={caption}>{question}</p>
    </MenuItemLink>
  );
}
