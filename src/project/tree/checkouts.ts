import { realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { NoticeError, orNothing } from '../../receipt/error';
import type { Variant } from '../../receipt/schema/request';
import type { Commits } from '../git/commits';
import type { Scratch } from '../setup/scratch';
import type { RepositorySource, TreeUse } from '../types';
import { readCommit } from './commit';
import type { Checkout } from './types';
import { listWorkFiles, type WorkFiles } from './work-files';
import { readWorkTree } from './work-tree';

/** Every run asks for its commit's files, and a sweep goes through hundreds of commits. */
const REMEMBERED_COMMITS = 16;

/** Finds the files that a variant stands for. */
export class Checkouts {
  private readonly ofCommits = new Map<string, Promise<Checkout>>();
  /** By whether the sandbox has a network. */
  private readonly ofWorkTree = new Map<boolean, Promise<Checkout>>();
  private workFiles?: Promise<WorkFiles>;
  private readonly named: Set<string>;

  constructor(
    private readonly source: RepositorySource,
    private readonly commits: Commits,
    private readonly scratch: Scratch,
    private readonly env: NodeJS.ProcessEnv,
  ) {
    // A link that is named is itself the file, and what it leads to is not.
    const located = (word: string): string => join(realpathSync(dirname(resolve(word))), basename(word));
    const words = 'folder' in source ? (source.named ?? []) : [];
    this.named = new Set(words.flatMap((word) => orNothing(() => located(word)) ?? []));
  }

  async defaultVariant(use: TreeUse): Promise<Variant> {
    const { source } = this;
    const hasChanges = 'folder' in source && source.runsWorkTree && !(await this.listed(source.folder)).isClean;
    if (!hasChanges) return { commit: await this.commits.resolveRef() };
    return { workTree: (await this.of({}, use)).workTree?.codeSha256 };
  }

  async of({ commit, workTree }: Variant, use: TreeUse): Promise<Checkout> {
    const { source } = this;
    const checkout =
      commit || !('folder' in source)
        ? await this.ofCommit(commit ?? (await this.commits.resolveRef()))
        : await this.workTree(source.folder, use);
    if (workTree === undefined || workTree === checkout.workTree?.codeSha256) return checkout;
    throw new NoticeError(
      'no-project',
      'This ran against uncommitted changes, and the files here are not the same. Replay it in the checkout that it ' +
        'ran in, as that then was. For a receipt that anyone can replay, commit the changes and run it again.',
    );
  }

  private async ofCommit(commit: string): Promise<Checkout> {
    const repository = await this.commits.holding(commit);
    const checkout = this.ofCommits.get(commit) ?? readCommit(repository, commit);
    // One that failed is not remembered, since the network may have been at fault.
    checkout.catch(() => this.ofCommits.delete(commit));
    this.ofCommits.delete(commit);
    this.ofCommits.set(commit, checkout);
    for (const oldest of [...this.ofCommits.keys()].slice(0, -REMEMBERED_COMMITS)) this.ofCommits.delete(oldest);
    return checkout;
  }

  /** A stranger's branch can empty `.gitignore`, and its code would then send the user's `.env` out. */
  private workTree(folder: string, { project, network, credentials }: TreeUse): Promise<Checkout> {
    const hasNetwork = Boolean(network ?? credentials ?? (project?.setup && project.network.length));
    const copy = async (): Promise<Checkout> =>
      readWorkTree(await this.commits.holding(), await this.listed(folder), {
        folder: this.scratch.folder(),
        maxBytes: project?.limits.diskBytes ?? Infinity,
        hasNetwork,
        named: this.named,
      });
    const checkout = this.ofWorkTree.get(hasNetwork) ?? copy();
    this.ofWorkTree.set(hasNetwork, checkout);
    return checkout;
  }

  private async listed(folder: string): Promise<WorkFiles> {
    const { workTree = folder } = await this.commits.holding();
    return (this.workFiles ??= listWorkFiles(workTree, this.named, this.env));
  }
}
