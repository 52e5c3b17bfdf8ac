import * as z from 'zod';
import { TREE } from '../../ecosystems/paths';
import type { Context } from '../../execute/context';
import type { Reuse } from '../../execute/reuse';
import { runVariant } from '../../execute/run';
import { asset, LIB } from '../../languages/asset';
import type { Learned, Probe, Question } from '../../languages/learner';
import { findLanguage } from '../../languages/lookup';
import { statementsOf } from '../../languages/statements';
import { LANGUAGES } from '../../languages/table';
import { orNothing } from '../../receipt/error';
import { visibleText } from '../../receipt/output';
import type { Request, SourceFile } from '../../receipt/schema/request';
import type { Run } from '../../receipt/schema/run';
import { combineLimits } from '../../settings/limits';
import { codeOf } from './snippet';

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
  const learner = await findLanguage(lesson.language, LANGUAGES)?.learner?.();
  if (!learner) return [];
  const question = questionOf(request, lesson);
  return (await learner.learn(question, probeFor(request, lesson, context)))
    .filter((one) => learnedSchema.safeParse(one).success && learner.statement.test(one.text))
    .filter(({ name }) => !question.claimed.includes(name))
    .slice(0, MAX_STATEMENTS);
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

/**
 * On the first variant alone: a pull request's head must not choose what its base runs. The probe takes the place of the
 * snippet's command, and its own files stay outside the request, so that it finds the project just as the snippet does.
 */
function probeFor(snippet: Request, { language, reuse }: Lesson, context: Context): Probe {
  async function linesOf(run: string[], args: string[], assets: SourceFile[] = []): Promise<string[]> {
    const { files, steps, limits, variants, project, packages, languages } = snippet;
    const file = steps.find((step) => step.language === language)?.file ?? '';
    const request: Request = {
      files,
      steps: [{ language, file, args, stdin: '', line: 1 }],
      languages: { [language]: { prelude: languages?.[language]?.prelude, run } },
      limits: combineLimits(combineLimits(limits, LEAST_LIMITS, Math.max), context.settings.ceilings, Math.min),
      variants,
      project,
      packages,
    };
    let stdout = '';
    const options = { reuse, collect: false, experiment: { assets } };
    await runVariant(request, variants[0] ?? {}, context, { ...options, onPiece: (piece) => (stdout += piece.stdout) });
    return stdout.split('\n').filter(Boolean);
  }

  return {
    async program(command, files, input) {
      const all = [...files, { path: INPUT_FILE, text: JSON.stringify(input) }];
      const assets = all.map(({ path, text }) => asset(`learn/${path}`, text));
      const lines = await linesOf(
        [command],
        [files[0].path, INPUT_FILE].map((path) => `${LIB}/learn/${path}`),
        assets,
      );
      return lines.flatMap((line) => learnedSchema.safeParse(orNothing((): unknown => JSON.parse(line))).data ?? []);
    },
    async script(text, args) {
      const lines = await linesOf(['sh', '-c', text, 'sh'], [snippet.project ? TREE : '', ...args]);
      return lines.map((line) => line.split(' '));
    },
  };
}
