import { c, cpp } from './c/row';
import { go } from './go/row';
import { java } from './java/row';
import { lua } from './lua/row';
import { javascript, typescript } from './node/row';
import { perl } from './perl/row';
import { php } from './php/row';
import { python } from './python/row';
import { ruby } from './ruby/row';
import { rust } from './rust/row';
import { bash, sh } from './shell/row';
import { sql } from './sql/row';
import type { Language } from './types';

/** In the order that the docs and `--check` list them. */
export const LANGUAGES: readonly Language[] = [
  python,
  javascript,
  typescript,
  bash,
  sh,
  ruby,
  perl,
  php,
  lua,
  sql,
  c,
  cpp,
  go,
  rust,
  java,
];
