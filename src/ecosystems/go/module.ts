import { posix } from 'node:path';
import * as z from 'zod';

const moduleSchema = z.object({ Path: z.string().max(1024), Version: z.string().optional() });

const replacements = z.array(z.object({ Old: moduleSchema, New: moduleSchema })).nullish();

export const goModSchema = z.object({
  Module: moduleSchema,
  Require: z.array(moduleSchema).nullish(),
  Replace: replacements,
});
export const goWorkSchema = z.object({
  Use: z
    .array(z.object({ DiskPath: z.string().regex(/^[^\0]*$/) }))
    .max(300)
    .nullish(),
  Replace: replacements,
});

type Module = z.infer<typeof moduleSchema>;
export type Member = z.infer<typeof goModSchema> & { folder: string };
export type Workspace = Pick<Member, 'folder' | 'Replace'> & { members: Member[] };

/** A go.mod that reaches the project by `replace`. `vendored` maps a module to the folder that stands in for it. */
export function snippetModule(
  workspace: Workspace,
  { version, vendored }: { version: string; vendored: Map<string, string> },
): string {
  const { members } = workspace;
  const own = members.map(({ Module: { Path } }) => ({
    Path,
    Version: `${/[/.](v\d+)$/.exec(Path)?.[1] ?? 'v0'}.0.0`,
  }));
  const folders = new Map([...vendored, ...members.map(({ Module, folder }) => [Module.Path, folder] as const)]);
  // Only the main module's `replace` lines count, so the project's are carried over. Those of go.work win.
  const carried = new Map(
    [...members, workspace].flatMap(({ Replace, folder }) =>
      (Replace ?? [])
        .filter(({ Old }) => !folders.has(Old.Path))
        .map(
          ({ Old, New }) => [words(Old), words(New.Version ? New : { Path: posix.resolve(folder, New.Path) })] as const,
        ),
    ),
  );
  return [
    'module snippet',
    `go ${version}`,
    ...[...own, ...members.flatMap(({ Require }) => Require ?? [])].map((module) => `require ${words(module)}`),
    ...[...folders].map(([Path, folder]) => `replace ${words({ Path })} => ${words({ Path: folder })}`),
    ...[...carried].map(([old, replacement]) => `replace ${old} => ${replacement}`),
    '',
  ].join('\n');
}

function words({ Path, Version }: Module): string {
  return `${JSON.stringify(Path)} ${Version ?? ''}`.trim();
}
