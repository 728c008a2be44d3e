import { coopsSource } from '#core/sources/coops/coops.ts';
import { filesSource } from '#core/sources/files/files.ts';
import { glerlSource } from '#core/sources/glerl/glerl.ts';
import { ndbcSource } from '#core/sources/ndbc/ndbc.ts';
import type { SourceFactory } from '#core/sources/source.ts';

/** The built-in sources besides GLOS, in the order in which screens list them. */
export const OTHER_SOURCES: readonly SourceFactory[] = [coopsSource, ndbcSource, glerlSource, filesSource];
