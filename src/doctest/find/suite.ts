import { languagesWith } from '../../languages/lookup';
import { NoticeError, quoted } from '../../receipt/error';
import type { Remark } from '../report/report';
import type { Settings } from '../../settings/settings';
import { toChains } from './chains';
import { findExamples } from './examples';
import { findPages, type Search } from './pages';
import { type Shard, takeShard } from '../../settings/shard';
import type { Chain, Page } from '../types';

/** What there is to check. Finding it runs nothing. */
export interface Suite {
  /** Those of this shard. */
  chains: Chain[];
  /** Whether no shard has an example. */
  isEmpty: boolean;
  isShard: boolean;
  files: number;
  otherBlocks: number;
  warnings: Remark[];
}

export async function readSuite(search: Search, settings: Settings, shard?: Shard): Promise<Suite> {
  const languages = languagesWith(settings.languages);
  const warnings: Remark[] = [];
  const read = (page: Page): ReturnType<typeof findExamples> => {
    try {
      return findExamples(page, languages, (line, message) => warnings.push({ file: page.name, line, message }));
    } catch (cause) {
      if (!(cause instanceof NoticeError)) throw cause;
      throw new NoticeError(cause.code, `${quoted(page.name)}: ${cause.message}`, { cause });
    }
  };
  const pages = (await findPages(search, settings, warnings)).map(read);
  const chains = pages.flatMap(({ examples }) => toChains(examples));
  return {
    chains: takeShard(chains, shard),
    isShard: shard !== undefined,
    isEmpty: chains.length === 0,
    files: pages.length,
    otherBlocks: pages.reduce((sum, { others }) => sum + others, 0),
    warnings,
  };
}
