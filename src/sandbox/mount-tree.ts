import { chmodSync, readdirSync, writeFileSync } from 'node:fs';
import type { Bind } from './process/bubblewrap';
import type { User } from './machine/identity';
import type { Launcher, Order } from './perl/launcher';
import { initProgram, TERMINAL_PROGRAM } from './perl/programs';
import { ETC_LINKS, generatedEtc, HOST_ETC, HOST_ETC_PATHS } from './process/fixed-environment';

/** Every Linux has this folder, and nobody mounts what is in it into a sandbox, so covering it hides nothing. */
const ROOT = '/dev/pts';
const USUAL_ETC = `${ROOT}/etc`;

/**
 * A tmpfs that only the launcher's mount namespace has. It holds the workspaces and all else that we bind into a
 * sandbox, so nothing is made on the host's disk and nothing can be left there.
 */
export class MountTree {
  private readonly stored = new Map<string, string>();
  private readonly views = new Map<string, Promise<string>>();
  private count = 0;

  constructor(
    private readonly launcher: Launcher,
    private readonly user: User,
  ) {}

  /** In one message with the order that makes the namespace, so that nothing is mounted if that fails. */
  async build(isolate: Order): Promise<void> {
    await this.launcher.ask(isolate, ['tmpfs', ROOT, 'mode=755'], ...this.etcOrders(USUAL_ETC));
  }

  /** The sandbox's /etc is read-only, so binds that go in it get one of their own, with their mount points. */
  async etcFor(binds: Bind[]): Promise<string> {
    const guests = binds.filter(({ target }) => target.startsWith('/etc/'));
    if (guests.length === 0) return USUAL_ETC;
    const etc = this.newPath('etc');
    const points = guests.map(({ source, target }): Order => ['mount_point', source, target.replace('/etc', etc)]);
    await this.launcher.ask(...points, ...this.etcOrders(etc));
    return etc;
  }

  /** A view of a host path in which the owner's files are the sandbox user's. Not every file system can give one. */
  async asOwner(source: string): Promise<string> {
    let view = this.views.get(source);
    if (!view) {
      const path = this.newPath('mount');
      view = this.launcher.ask(['bind_as_owner', source, path, this.user.uid]).then(() => path);
      this.views.set(source, view);
    }
    return view.catch(() => source);
  }

  /** A path of the launcher's, as this process can open it. */
  reach(path: string): string {
    return `${this.launcher.proc}/root${path}`;
  }

  newPath(kind: string): string {
    return `${ROOT}/${kind}-${++this.count}`;
  }

  /** A file that is written once for each key. Its mode lets an asset be a script. */
  file(kind: string, key: string, content: () => string | Buffer): string {
    let path = this.stored.get(`${kind} ${key}`);
    if (!path) {
      path = this.newPath(kind);
      writeFileSync(this.reach(path), content());
      chmodSync(this.reach(path), 0o755);
      this.stored.set(`${kind} ${key}`, path);
    }
    return path;
  }

  private etcOrders(etc: string): Order[] {
    const programs = { 'sandbox/init.pl': initProgram(), 'sandbox/terminal.pl': TERMINAL_PROGRAM };
    const files = { ...generatedEtc(this.user.uid, this.user.gid), ...programs };
    const shown = [...readdirSync('/etc').filter((name) => HOST_ETC.test(name)), ...HOST_ETC_PATHS];
    return [
      ...Object.entries(files).map(([name, text]): Order => ['file', `${etc}/${name}`, text]),
      ...Object.entries(ETC_LINKS).map(([name, target]): Order => ['link', `${etc}/${name}`, target]),
      ...shown.map((name): Order => ['bind', `/etc/${name}`, `${etc}/${name}`]),
    ];
  }
}
