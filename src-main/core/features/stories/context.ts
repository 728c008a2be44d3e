import type { Library } from '#core/library/library.ts';
import type { ServiceContext } from '#core/library/reply-cache.ts';

export type StoriesContext = Library & ServiceContext;
