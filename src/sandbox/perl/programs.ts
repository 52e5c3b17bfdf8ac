import { syscallNumber, type SyscallName } from '../process/syscalls';
import init from './init.pl';
import launcher from './launcher.pl';
import prelude from './prelude.pl';

export { default as TERMINAL_PROGRAM } from './terminal.pl';

// prettier-ignore
const CALLED: SyscallName[] = [
  'capset', 'close', 'dup3', 'mount', 'mount_setattr', 'move_mount', 'open_tree', 'personality', 'prctl', 'prlimit64',
  'rt_sigprocmask', 'sched_setaffinity', 'setgroups', 'setresgid', 'setresuid', 'setsid', 'signalfd4', 'umount2',
  'unshare',
];

function whole(program: string): string {
  return `${prelude}%SYSCALL = (${CALLED.map((name) => `${name} => ${syscallNumber(name)}`).join(', ')});\n${program}`;
}

export const launcherProgram = (): string => whole(launcher);
export const initProgram = (): string => whole(init);

/** One message, as `receive` in prelude.pl reads it. */
export function message(words: readonly (string | number)[]): Buffer {
  const texts = words.map(String);
  // A NUL would end the word early, and what follows it would be read as the next.
  if (texts.some((text) => text.includes('\0'))) throw new Error('an argument or a path holds a NUL character');
  const bytes = Buffer.from(`....${texts.join('\0')}\0`);
  bytes.writeUInt32BE(bytes.length - 4);
  return bytes;
}
