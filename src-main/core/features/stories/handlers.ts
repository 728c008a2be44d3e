import type { HandlersOf } from '#shared/contract/contract.ts';
import type { StoriesContext } from './context.ts';
import { prepareRecords, prepareReplays, readStories } from './kept-stories.ts';

export function storyHandlers(context: StoriesContext): HandlersOf<'stories'> {
  return {
    'stories.read': ({ lake }) => readStories(context, lake),
    'stories.prepare': async ({ lake }) => {
      await prepareRecords(context, lake);
      await prepareReplays(context, lake);
    },
  };
}
