import * as z from 'zod';
import type { Context } from '../../execute/context';
import type { Reuse } from '../../execute/reuse';
import { runVariant } from '../../execute/run';
import type { Learner, Question } from '../../languages/learner';
import { statementsOf } from '../../languages/statements';
import { TREE } from '../../ecosystems/paths';
import { orNothing } from '../../receipt/error';
import type { Request } from '../../receipt/schema/request';
import type { Run } from '../../receipt/schema/run';
import { combineLimits } from '../../settings/limits';
import { codeOf } from './snippet';

const LEARNERS: Record<string, () => Promise<Learner>> = {
  python: async () => (await import('../../languages/python/learn/learner')).pythonLearner,
  javascript: async () => (await import('../../languages/node/learn/learner')).nodeLearner,
};

const QUESTION_FILE = 'question.json';
const MAX_STATEMENTS = 50;
/** Reading a whole project may take more than the snippet was given. */
const LEAST_LIMITS = {
  timeoutMs: 60_000,
  memoryBytes: 2 ** 30,
  outputBytes: 2 ** 20,
  diskBytes: 2 ** 26,
  processes: 64,
};

const learnedSchema = z.object({
  name: z.string().regex(/^[\w$@][\w$@/.:-]{0,199}$/),
  text: z.string().max(500),
  package: z
    .string()
    .regex(/^(@\w[\w.-]{0,99}\/)?\w[\w.-]{0,99}$/)
    .optional(),
});

type Learned = z.infer<typeof learnedSchema>;

interface Lesson extends Partial<Pick<Question, 'missing' | 'claimed' | 'report' | 'paths'>> {
  language: string;
  /** A run of the request, which says what the project is called. */
  run: Run;
  reuse?: Reuse;
}

/** Asks a language's learner, on the first variant alone: a pull request's head must not choose what the base runs. */
export async function learn(snippet: Request, lesson: Lesson, context: Context): Promise<Learned[]> {
  // TypeScript runs on the same Node, and its learner is plain JavaScript.
  const language = lesson.language === 'typescript' ? 'javascript' : lesson.language;
  const { reuse } = lesson;
  const learner = await LEARNERS[language]?.();
  if (!learner) return [];
  const { limits, variants, project, packages } = snippet;
  const question = questionOf(snippet, lesson);
  const text = JSON.stringify({ ...question, ...learner.analyse?.(question.pieces, lesson.language) });
  const request: Request = {
    files: [...learner.files, { path: QUESTION_FILE, text }],
    steps: [{ language, file: learner.files[0].path, args: [QUESTION_FILE], stdin: '', line: 1 }],
    languages: learner.run && { [language]: { run: learner.run } },
    limits: combineLimits(combineLimits(limits, LEAST_LIMITS, Math.max), context.settings.ceilings, Math.min),
    variants,
    project,
    packages,
  };
  const { stdout, stderr } = await runVariant(request, variants[0] ?? {}, context, { reuse, collect: false });
  if (process.env.LEARN_DEBUG) console.error(stdout.text, stderr.text);
  return (stdout.text ?? '')
    .split('\n', MAX_STATEMENTS)
    .flatMap((line) => learnedSchema.safeParse(orNothing((): unknown => JSON.parse(line))).data ?? [])
    .filter(({ name, text }) => learner.statement.test(text) && !question.claimed.includes(name));
}

function questionOf(request: Request, lesson: Lesson): Question {
  const { language, run, missing = [], claimed = [], report = '', paths = [] } = lesson;
  const steps = request.steps.filter((step) => step.language === language);
  const statements = steps.flatMap((step) => statementsOf({ step, code: codeOf(request, step) }));
  const specs = Object.values(request.packages ?? {}).flat();
  return {
    pieces: [request.languages?.[language]?.prelude ?? '', ...statements.map(({ code }) => code)],
    packages: [...(run.project?.names ?? []), ...specs.flatMap((spec) => /^@?[\w./-]+/.exec(spec) ?? [])],
    tree: request.project && TREE,
    missing,
    claimed,
    report,
    paths,
  };
}
