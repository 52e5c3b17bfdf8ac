import { getInput } from '@actions/core';
import { NoticeError, quoted } from '../receipt/error';

/** An input that is empty is undefined. */
export interface Inputs {
  mode: string;
  handoff?: string;
  reply: boolean;
  files?: string;
  config?: string;
  shard?: string;
  sweep?: string;
  overrides: { allow?: string; timeout?: string; memory?: string; cpus?: string };
}

export function readInputs(): Inputs {
  const text = (name: string): string | undefined => getInput(name) || undefined;
  const reply = text('reply')?.toLowerCase() ?? 'true';
  if (reply !== 'true' && reply !== 'false') {
    throw new NoticeError('bad-input', `The input \`reply\` cannot be ${quoted(reply)}. Give \`true\` or \`false\`.`);
  }
  const inputs = {
    mode: text('mode')?.toLowerCase() ?? 'run',
    handoff: text('handoff'),
    reply: reply === 'true',
    files: text('files'),
    config: text('config'),
    shard: text('shard'),
    sweep: text('sweep'),
    overrides: { allow: text('allow'), timeout: text('timeout'), memory: text('memory'), cpus: text('cpus') },
  };
  // It nearly fills the room for one variable, and every process that we start would have to copy it.
  delete process.env.INPUT_HANDOFF;
  return inputs;
}
