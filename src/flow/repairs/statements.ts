const CONTINUES = /^(?:[\s#/*)\]}.]|$|(?:else|elif|except|finally|catch)\b)/;
const ASSIGNED = /^(?:(?:const|let|var) )?([[{(]?[\w$, ]+[\]})]?) ?(?::[^=]+)?=(?![=>])/;
const CALLABLE = /^(?:@.*\n)*(?:async )?(?:def|class|function)\*? ([\w$]+)/;
const IMPORTED = /^(?:from \S+ )?import ([^'"]+)/;
const CHANGED = /^([\w$]+)(?:[.[][^=(]*=(?!=)|\.(?:add|append|push|set|insert|extend|update|use|register|fit)\w*\()/;
const WORD = /[\w$]+/g;

/** A top-level statement of Python or JavaScript. */
export interface Statement {
  line: number;
  text: string;
  words: Set<string>;
  defines: string[];
  /** The variable whose member it sets, or whose contents it adds to. */
  changes?: string;
  isAssignment: boolean;
  isCallable: boolean;
}

/** Goes by the margin and needs no parser, so it also reads a block that does not parse as a whole. */
export function topLevelStatements(code: string): Statement[] {
  const lines = code.split('\n');
  const starts = [...lines.keys()].filter((at) => !CONTINUES.test(lines[at] ?? '') && !lines[at - 1]?.startsWith('@'));
  return starts.map((start, index) => {
    const text = lines
      .slice(start, starts[index + 1])
      .join('\n')
      .trimEnd();
    const head = text.slice(0, 400);
    const [assigned, callable, imported] = [ASSIGNED, CALLABLE, IMPORTED].map((pattern) => pattern.exec(head)?.[1]);
    return {
      line: start + 1,
      text,
      words: new Set(text.replace(/(?:#|\/\/ ).*/g, '').match(WORD)),
      defines: (assigned ?? callable ?? imported)?.match(WORD)?.filter((word) => !/^(as|from)$/.test(word)) ?? [],
      changes: CHANGED.exec(head)?.[1],
      isAssignment: assigned !== undefined,
      isCallable: callable !== undefined,
    };
  });
}
