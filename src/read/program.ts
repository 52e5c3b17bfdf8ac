import { NoticeError } from '../receipt/error';
import { parseBlocks } from './blocks';
import { judgeAll, settingOf } from './judge/all';
import { hasOwnPrompt } from './judge/finding';
import { requireLanguage } from './language';
import { choosePrograms } from './plan/choose';
import { claimsOf } from './plan/claims';
import { joinDefinitions, settleJoined, standDownJoined } from './plan/join';
import { planSteps } from './plan/steps';
import { refusal, toReading } from './refusal';
import type { Program, ReadOptions } from './types';
import { factsOf } from './weigh/facts';
import { reportOf } from './weigh/report';
import { weigh } from './weigh/weigh';

const MAX_BLOCKS = 500;
const MAX_INSTALLS = 50;

/** What a text asks to be run. Undefined when it has no blocks; throws when it has some and none can run. */
export function readProgram(text: string, options: ReadOptions): Program | undefined {
  const { languages, blocks: chosen, quoted = false } = options;
  const language = options.language === undefined ? undefined : requireLanguage(options.language, languages).name;
  const blocks = parseBlocks(text).filter((block) => block.quoted === quoted);
  if (blocks.length === 0) return undefined;
  checkCount(blocks.length, 'code blocks');
  const setting = settingOf(text, blocks, { ...options, language });
  const { deliberate, commanded } = setting;
  const findings = judgeAll(blocks, setting, chosen);
  checkCount(findings.flatMap(({ extras }) => extras).length, 'named files');
  joinDefinitions(findings.filter(({ number }) => chosen?.includes(number) ?? true));
  // A report may be nothing but a session, pasted from the reporter's terminal.
  const isPasted =
    !commanded && findings.every((one) => one.commands && one.shown && (!one.block.info || hasOwnPrompt(one)));
  if (!deliberate || isPasted) weigh(factsOf(reportOf(text, findings, setting), languages));
  choosePrograms(findings, { language, blocks: chosen, deliberate, commanded });
  standDownJoined(findings, languages);
  const { files, placed } = planSteps(findings, setting);
  if (placed.length === 0) throw refusal(findings, options);
  const claims = claimsOf(findings, placed);
  settleJoined(findings);
  const installs = [...new Set(findings.flatMap((finding) => finding.installs))].slice(0, MAX_INSTALLS);
  return { files, steps: placed.map(({ step }) => step), blocks: findings.map(toReading), claims, installs };
}

function checkCount(count: number, things: string): void {
  if (count <= MAX_BLOCKS) return;
  throw new NoticeError(
    'too-large',
    `There are ${count} ${things}, and at most ${MAX_BLOCKS} are read. Post just those that should run.`,
  );
}
