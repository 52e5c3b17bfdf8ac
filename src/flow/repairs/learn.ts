import * as z from 'zod';
import { TREE } from '../../ecosystems/paths';
import type { Context } from '../../execute/context';
import type { Reuse } from '../../execute/reuse';
import { runVariant } from '../../execute/run';
import type { Learned, Learner, Probe, Question } from '../../languages/learner';
import { statementsOf } from '../../languages/statements';
import { orNothing } from '../../receipt/error';
import { visibleText } from '../../receipt/output';
import type { Request, Step } from '../../receipt/schema/request';
import type { Run } from '../../receipt/schema/run';
import { combineLimits } from '../../settings/limits';
import { codeOf } from './snippet';

const node = async (): Promise<Learner> => (await import('../../languages/node/learn/learner')).nodeLearner;
const c = async (): Promise<Learner> => (await import('../../languages/c/learn/learner')).cLearner;

const LEARNERS = new Map([
  ['python', async () => (await import('../../languages/python/learn/learner')).pythonLearner],
  ['javascript', node],
  ['typescript', node],
  ['c', c],
  ['cpp', c],
  ['go', async () => (await import('../../languages/go/learn/learner')).goLearner],
  ['rust', async () => (await import('../../languages/rust/learn/learner')).rustLearner],
  ['java', async () => (await import('../../languages/java/learn/learner')).javaLearner],
]);

const INPUT_FILE = 'input.json';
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
  name: z.string().regex(/^[\w$@][\w$@/.-]{0,199}$/),
  text: z.string().max(500),
  package: z
    .string()
    .regex(/^(@\w[\w.-]{0,99}\/)?\w[\w.-]{0,99}$/)
    .optional(),
});

interface Lesson extends Partial<Pick<Question, 'missing' | 'claimed' | 'report' | 'paths'>> {
  language: string;
  /** The first variant's run of the request. */
  run: Run;
  reuse?: Reuse;
}

/** One import for each name that a request's code in one language lacks, as far as any is known. */
export async function learn(request: Request, lesson: Lesson, context: Context): Promise<Learned[]> {
  const learner = await LEARNERS.get(lesson.language)?.();
  if (!learner) return [];
  const question = questionOf(request, lesson);
  const learned = (await learner.learn(question, probeFor(request, lesson, context)))
    .filter((one) => learnedSchema.safeParse(one).success && learner.statement.test(one.text))
    .filter(({ name }) => !question.claimed.includes(name))
    .slice(0, 10 * MAX_STATEMENTS);
  return learned.filter((one) => learned.find(({ name }) => name === one.name) === one).slice(0, MAX_STATEMENTS);
}

function questionOf(request: Request, lesson: Lesson): Question {
  const { language, run, missing = [], claimed = [], report = '', paths = [] } = lesson;
  const steps = request.steps.filter((step) => step.language === language);
  const statements = steps.flatMap((step) => statementsOf({ step, code: codeOf(request, step) }));
  const specs = Object.values(request.packages ?? {}).flat();
  return {
    language,
    pieces: [request.languages?.[language]?.prelude ?? '', ...statements.map(({ code }) => code)],
    packages: [...(run.project?.names ?? []), ...specs.flatMap((spec) => /^@?[\w./-]+/.exec(spec) ?? [])],
    log: visibleText(run.stderr),
    tree: request.project && TREE,
    missing,
    claimed,
    report,
    paths,
  };
}

/** On the first variant alone: a pull request's head must not choose what its base runs. */
function probeFor({ limits, variants, project, packages }: Request, lesson: Lesson, context: Context): Probe {
  async function linesOf(
    step: Pick<Step, 'language' | 'file' | 'args'>,
    more: Pick<Request, 'files' | 'languages'>,
  ): Promise<string[]> {
    const request: Request = {
      steps: [{ ...step, stdin: '', line: 1 }],
      limits: combineLimits(combineLimits(limits, LEAST_LIMITS, Math.max), context.settings.ceilings, Math.min),
      variants,
      project,
      packages,
      ...more,
    };
    let stdout = '';
    const options = { reuse: lesson.reuse, collect: false };
    await runVariant(request, variants[0] ?? {}, context, { ...options, onPiece: (piece) => (stdout += piece.stdout) });
    return stdout.split('\n').filter(Boolean);
  }

  return {
    async program(language, files, input) {
      const step = { language, file: files[0].path, args: [INPUT_FILE] };
      const lines = await linesOf(step, { files: [...files, { path: INPUT_FILE, text: JSON.stringify(input) }] });
      return lines.flatMap((line) => learnedSchema.safeParse(orNothing((): unknown => JSON.parse(line))).data ?? []);
    },
    async script(text, args) {
      // As a step of the snippet's language, it needs no setup but the one that the snippet has just had.
      const { language } = lesson;
      const step = { language, file: 'empty', args: [project ? TREE : '', ...args] };
      const languages = { [language]: { run: ['sh', '-c', text, 'sh'] } };
      const lines = await linesOf(step, { files: [{ path: step.file, text: '' }], languages });
      return lines.map((line) => line.split(' '));
    },
  };
}
