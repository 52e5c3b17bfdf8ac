import { parse, type Program } from 'acorn';
import { orNothing } from '../../receipt/error';

/** The top-level statements. None for code that does not parse: Node then says what is wrong with it. */
export function parsed(code: string): Program['body'] {
  const options = { ecmaVersion: 'latest', locations: true, allowReturnOutsideFunction: true } as const;
  const as = (sourceType: 'module' | 'script'): Program | undefined =>
    orNothing(() => parse(code, { ...options, sourceType }));
  return (as('module') ?? as('script'))?.body ?? [];
}
