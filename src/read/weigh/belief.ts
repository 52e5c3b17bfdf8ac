// Some blocks are plainly whole. The words round them then raise no doubt.
import { PRINT } from '../content/shape';
import { usesWhatItWrote } from '../content/shell';
import { isAnswered, isWorkaround, namesReproduction, usesShownFile } from './cue';
import type { Facts } from './facts';

/** Where a report has words enough to go by, commands that weigh less are not believed, however whole they look. */
const INCREDIBLE = -14;

export function isBelieved(facts: Facts, weight: number): boolean {
  const { finding, report, typed } = facts;
  if (!finding.commands) return isWholeCode(facts);
  const startsModule = /^python[\d.]* -m /.test(typed[0]?.code ?? '') && usesShownFile(facts);
  return (report.isTerse || weight >= INCREDIBLE) && (isOfferedScript(facts) || usesWhatItWrote(typed) || startsModule);
}

/** It has all its names, or lacks just one that the report says it lacks. And it shows something, or builds on a block. */
export function isWholeCode(facts: Facts): boolean {
  const { finding, language, loose, needs, tokens, report } = facts;
  if (tokens.some((name) => report.missed.has(name))) return true;
  // PHP has thousands of functions that need no import.
  const hasItsNames = [...loose.values()].every((use) => language === 'php' && use === 'called');
  const goesOn = needs.size > 0 && (report.isTerse || namesReproduction(facts) || isAnswered(facts));
  const isReplay = needs.size === 0 && finding.statements !== undefined && finding.shown !== undefined;
  const usesShown = facts.imports && finding.acts === true && tokens.some((name) => report.files.has(`${name}.py`));
  return hasItsNames && (prints(facts) || goesOn || isReplay || usesShown);
}

function prints({ finding, language, imports, code, report }: Facts): boolean {
  const print = language === 'sql' && report.makesTables ? /^select /i : PRINT;
  return (finding.tagged !== undefined || imports) && finding.acts === true && code.some((line) => print.test(line));
}

/** A tagged script that is offered as the reproduction, or that prints. */
function isOfferedScript(facts: Facts): boolean {
  const { finding, label, report, typed } = facts;
  if (!finding.tagged || finding.statements || isWorkaround(facts)) return false;
  const echoes = typed.some(({ code }) => /^(?:echo|printf) [^>]*$/.test(code));
  return report.isTerse || label.reproduces || namesReproduction(facts) || echoes;
}
