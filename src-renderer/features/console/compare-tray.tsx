import { Button, makeStyles, mergeClasses, Tag, TagGroup, tokens } from '@fluentui/react-components';
import { useId, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import type { Platform } from '#shared/domain/model.ts';
import { platformKeySchema } from '#shared/domain/platform-key.ts';
import { nameAmong } from '#shared/domain/platforms.ts';
import { compareRoute, FEWEST_COMPARED, MOST_COMPARED } from '#shared/domain/routes.ts';
import { toggle, type Ticks } from '#renderer/ui/platform-table/ticks.tsx';
import { MOBILE, useCommonStyles } from '#renderer/ui/style/common-styles.ts';

const useStyles = makeStyles({
  tray: { padding: '10px 14px', outlineColor: tokens.colorBrandStroke2 },
  title: { marginRight: 'auto' },
  tags: { flex: 1, flexWrap: 'wrap', gap: '6px', minWidth: 0, [MOBILE]: { order: 1, flexBasis: '100%' } },
  name: { display: 'block', maxWidth: 'min(320px, 70vw)' },
  button: { minWidth: 0 },
});

/** The tray leaves the list usable, since the next platform is chosen there. */
export function CompareTray(props: { platforms: readonly Platform[]; ticks: Ticks }): ReactElement | null {
  const { platforms, ticks } = props;
  const [styles, common] = [useStyles(), useCommonStyles()];
  const [navigate, titleId] = [useNavigate(), useId()];
  if (platforms.length === 0) return null;
  const named = platforms.map((platform) => ({ ...platform, name: nameAmong(platform, platforms) }));
  return (
    <div
      role="dialog"
      aria-labelledby={titleId}
      className={mergeClasses(common.floating, common.row, styles.tray)}
    >
      <h2 id={titleId} className={mergeClasses(common.heading, styles.title)}>
        Compare up to {MOST_COMPARED} Platforms
      </h2>
      <TagGroup
        className={styles.tags}
        size="small"
        onDismiss={(_, { value }) => toggle(ticks, [platformKeySchema.parse(value)], false)}
      >
        {named.map(({ platformKey, name }) => (
          <Tag
            key={platformKey}
            value={platformKey}
            dismissible
            aria-label={`Remove ${name}`}
            appearance="brand"
          >
            <span className={mergeClasses(common.ellipsis, styles.name)}>{name}</span>
          </Tag>
        ))}
      </TagGroup>
      <Button
        appearance="primary"
        className={styles.button}
        disabled={platforms.length < FEWEST_COMPARED}
        onClick={() => void navigate(compareRoute([...ticks.ticked]))}
      >
        Compare
      </Button>
    </div>
  );
}
