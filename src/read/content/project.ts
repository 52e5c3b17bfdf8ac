// Whether a command or a module is the project's own, as far as the repository's name tells.
import { bareCode, clip } from './lines';
import { isWork, type ShellCommand } from './shell';

const GENERIC =
  /^(?:sdk|js|py|python|go|java|node|php|ruby|rs|rust|cli|core|lib|api|app|docs?|framework|project|test)$/;
const SHORTEST_STEM = 4;
const PROGRAM = /^(?:\s|[A-Z_]+=\S* |npx |uvx |time |bundle exec |python[\d.]* -m ?)*(?:\S*\/)?([\w-]*)/;

/** The words of `OWNER/NAME`, and the name as one word. None when the repository is not known. */
export function projectWords(repository = ''): string[] {
  const whole = repository.slice(repository.indexOf('/') + 1).replace(/\.js$|^node-|[^a-z\d]/gi, '');
  const words = [whole, ...repository.split(/[^a-z\d]+/i)].map((word) => word.toLowerCase());
  return words.filter((word) => word.length > 1 && !GENERIC.test(word));
}

/** As `dotProp` is of dot-prop, and `bitcoind` of bitcoin. */
export function isOfProject(name: string, words: string[]): boolean {
  const plain = name.toLowerCase().replace(/-\d[\d.]*$|[^a-z\d]/g, '');
  return words.some(
    (word) =>
      word === plain || word === name.split('-', 1)[0] || (word.length >= SHORTEST_STEM && plain.startsWith(word)),
  );
}

/** Whether any of the commands, or any part of a pipeline, starts the project's tool. */
export function callsProject(commands: ShellCommand[], words: string[]): boolean {
  return commands
    .filter(({ role }) => isWork(role) && role !== 'syntax')
    .flatMap(({ code }) => bareCode(clip(code)).split(/[|&;]+/))
    .some((part) => isOfProject(PROGRAM.exec(part)?.[1] ?? '', words));
}
