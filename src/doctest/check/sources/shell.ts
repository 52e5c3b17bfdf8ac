import type { Piece } from '../../../execute/context';
import type { Chain, Example } from '../../types';
import helperSource from './examples.sh';
import { codesOf, type Source } from './source';

/** Where a shell leaves its folder and its names for the example that continues it. */
const STATE = '/tmp/.shell';
const LOAD = `eval $'${helperSource.replace(/[\\']/g, '\\$&').replaceAll('\n', '\\n')}'`;
const NOTE = /\x1f[01]/g;
const COMPLAINT = /: (?:(?:command )?not found|No such file or directory|Permission denied)$/m;

export function isShell({ language }: Example): boolean {
  return language === 'bash' || language === 'sh';
}

/** Whether every command has to succeed. One that shows output is held to that, and `$?` says that it expects to fail. */
export function isStrict(example: Example): boolean {
  const { shown, statements, markers, code } = example;
  const isRun = statements ? markers.has('run') : shown.length === 0;
  return isShell(example) && isRun && !/\$\?|\bset \+e/.test(code);
}

export function shellSource(example: Example, chain: Chain): Source {
  const { language, code, statements, file, shown } = example;
  const at = chain.indexOf(example);
  const [restores, saves] = [chain.slice(0, at).some(isShell), chain.slice(at + 1).some(isShell)];
  // A named script that shows its output may print its own name, which a copy does not have.
  if (file !== undefined && shown.length > 0 && !restores && !saves) return { code };
  const isBash = language === 'bash';
  const names = `${STATE}-${language}`;
  const save = `{ pwd >${STATE}; ${isBash ? '__save' : '{ set; export -p; }'} >${names}; } 2>/dev/null`;
  const start = [
    ...(restores ? [`{ command . ${names}; cd "$(cat ${STATE})"; } 2>/dev/null || :`] : []),
    isBash ? LOAD : '__end() { return "$1"; }',
    ...(saves ? [`trap '${save}' EXIT`] : []),
    ...(isStrict(example) && !isBash ? ['set -e'] : []),
  ].join('; ');
  // The example may set a trap of its own on EXIT, and a shell that replays a transcript goes on to the next.
  const end = (isLast: boolean): string => (isLast && saves ? `\n__status=$?; ${save}; __end $__status` : '\n__end $?');
  if (!statements) return { code: `${start}; ${code}${end(true)}\n` };
  const codes = codesOf(statements);
  return {
    code: codes.map((typed, index) => (index === 0 ? `${start}; ` : '') + typed + end(index === codes.length - 1)),
  };
}

/** What a shell's commands did, besides the last one's exit code. */
export interface Notes {
  /** One of them failed, perhaps in silence and in a pipeline. */
  hasFailure: boolean;
  /** One failed where `set -e` would have stopped. */
  stops: boolean;
  /** One failed, and said so. */
  complains: boolean;
}

/** Takes our notes out of stderr. */
export function readNotes(piece: Piece): Pick<Piece, 'stderr'> & Notes {
  const stderr = piece.stderr.replace(NOTE, '');
  const beforeNote = piece.stderr.slice(0, piece.stderr.lastIndexOf('\x1f') + 1).replace(/\x1f[01]?/g, '');
  const complains = beforeNote.trim() !== '' || isComplaint(stderr);
  return { stderr, hasFailure: complains || stderr !== piece.stderr, stops: piece.stderr.includes('\x1f1'), complains };
}

/** How a shell or a tool says that it could not start. Only Bash has traps that tell us more. */
export function isComplaint(stderr: string): boolean {
  return COMPLAINT.test(stderr);
}
