/** The files of a commit or of the work tree, as the host can read them before any sandbox starts. */
export interface Tree {
  /** From the repository's root. A commit's include its folders. */
  paths: string[];
  /** Of the commit, in ISO form. For the work tree: now. */
  date: string;
  /** Undefined for anything but a regular file of up to 4 MiB. */
  read(path: string): Promise<string | undefined>;
}
