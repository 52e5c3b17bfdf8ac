import { giveListener, type Handover } from '../linux/handover';
import { messageOf, NoticeError, quoted } from '../receipt/error';
import { BRIDGE_PORT } from './paths';
import type { SharedResources } from './shared-resources';
import type { Sandbox } from './process/sandbox';

/** Opens the bridge's port inside, and gives it to the bridge at `path`. No process of ours stays in the sandbox. */
export async function openPort(
  { identity, launcher }: SharedResources,
  sandbox: Sandbox,
  path: string,
): Promise<Handover> {
  const owner = identity.privileged ? [] : [`--user=${launcher.proc}/ns/user`, '--preserve-credentials'];
  try {
    return await giveListener(path, ['nsenter', ...owner, `--net=/proc/${sandbox.pid}/ns/net`], BRIDGE_PORT);
  } catch (error) {
    const advice = "It needs `nsenter`, from the distribution's `util-linux` package.";
    const reason = quoted(messageOf(error));
    throw new NoticeError('no-sandbox', `The bridge cannot reach into the sandbox: ${reason}. ${advice}`);
  }
}
