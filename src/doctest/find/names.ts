// The names that a block uses, declares and imports. Patterns find them, since many blocks are not whole programs.
import { outlineOf } from '../../read/claims/statements';

/** One name, a dotted module or `*`, and a statement that brings only that. */
export interface Import {
  name: string;
  text: string;
}

const COMMENT_OR_STRING =
  /(?:\/\/|(?<!\S)#).*|\/\*[^]*?(?:\*\/|$)|(?<![\w])"(?:\\.|[^"\\\n])*"?|(?<![\w&<])'(?:\\.|[^'\\\n])*'?/g;
const NAME = /(?<![\w$])(?<!(?<!\.)\.)[A-Za-z_$][\w$]*/g;
const DECLARATION =
  /(?:^|; )(?:export (?:default )?|async |pub )*(?:(?:const|let|var) ([[{][^=]{0,1000}|(?:mut )?[\w$]+)|(?:function\*?|class|def|enum|fn|struct) ([\w$]+)|([\w, ]{1,200})(?::[^=\n]{1,200})?=(?!=))/gm;
const STATEMENT_CHARS = 4000;

export function isOnNode(language: string): boolean {
  return language === 'javascript' || language === 'typescript';
}

export function namesUsed(code: string): Set<string> {
  return new Set(code.replace(COMMENT_OR_STRING, '""').match(NAME));
}

/** At the top level, by a declaration, an assignment or an import. */
export function namesDeclared(code: string, language: string): string[] {
  const declared = [...code.matchAll(DECLARATION)].flatMap(
    (found) =>
      found
        .slice(1)
        .join('')
        .replace(/[\w$]{1,99} ?:/g, '')
        .match(NAME) ?? [],
  );
  return [...declared, ...importsIn(code, language).map(({ name }) => name.split('.')[0] ?? '')];
}

export function importsIn(code: string, language: string): Import[] {
  const read = isOnNode(language) ? nodeImports : READERS[language];
  if (!read || !/\b(?:import|require|use)\b/.test(code)) return [];
  return outlineOf(code, language)
    .statements.filter(({ nested, code: text }) => !nested && text.length < STATEMENT_CHARS)
    .flatMap((statement) => read(statement.code.replace(/\\?\s+/g, ' ').replace(/ ?;$/, '')));
}

/** The imports that a block needs: for each name that it uses and does not make, the last of these. */
export function importsNeeded(offered: Import[], code: string, language: string): string[] {
  const [used, declared] = [namesUsed(code), new Set(namesDeclared(code, language))];
  const isNeeded = (name: string): boolean => name === '*' || (used.has(name) && !declared.has(name));
  const last = new Map(offered.map((each) => [each.name === '*' ? each.text : each.name, each]));
  return [...last.values()].filter(({ name }) => isNeeded(name.split('.')[0] ?? '')).map(({ text }) => text);
}

const READERS: Record<string, ((statement: string) => Import[]) | undefined> = {
  python(statement) {
    const [, from = '', list] = /^(from (?!__future__)\w[\w.]* )?import \(?([^();]+)\)?$/.exec(statement) ?? [];
    return listed(list, (part) => `${from}import ${part}`);
  },
  ruby: (statement) => (/^require ["'][^"']+["']$/.test(statement) ? [{ name: '*', text: statement }] : []),
  rust(statement) {
    const [, path, list, one] = /^use ((?:\w+::)+)(?:\{([^{}]+)\}|([\w *]+))$/.exec(statement) ?? [];
    return listed(list ?? one, (part) => `use ${path}{${part}};`);
  },
};

function nodeImports(statement: string): Import[] {
  const [, clause, source] = /^import (?!type )(.+) from ?(["'](?!https?:|npm:|jsr:).*)$/.exec(statement) ?? [];
  if (clause) {
    const [whole, named] = clause.split(/[{}]/);
    return [
      ...listed(whole, (part) => `import ${part} from ${source};`),
      ...listed(named, (part) => `import { ${part} } from ${source};`),
    ];
  }
  const [, name, names, value] =
    /^(?:const|let|var) ?(?:([\w$]+)|\{([^{}]+)\}) ?= ?((?:require|await import)\(.*)$/.exec(statement) ?? [];
  return [
    ...listed(name, (part) => `var ${part} = ${value};`),
    ...listed(names, (part) => `var { ${part} } = ${value};`),
  ];
}

/** In `a, b as c` or `a, b: c`, each part ends with the name that it makes. */
function listed(list: string | undefined, statementFor: (part: string) => string): Import[] {
  const parts = (list ?? '').split(',').map((part) => part.trim());
  return parts.filter(Boolean).map((part) => ({ name: part.split(/[ :]/).at(-1) ?? '', text: statementFor(part) }));
}
