import { useSlideStories } from './slides.tsx';
import type { Scene, Story } from './story.ts';
import { useLakeStories } from './use-lake-stories.tsx';
import { useOutlookStory } from './use-outlook-story.tsx';

/**
 * A kind of stop is a hook in this list, and a place in `order.ts`. It gives no story until it has all that the
 * story shows, so no stop is ever empty.
 */
export function useStories(scene: Scene): Story[] {
  return [...useOutlookStory(scene), ...useLakeStories(scene), ...useSlideStories(scene)];
}
