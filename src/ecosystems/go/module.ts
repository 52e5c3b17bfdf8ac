import { posix } from 'node:path';
import * as z from 'zod';

const moduleSchema = z.object({ Path: z.string().max(1024), Version: z.string().optional() });

export const goModSchema = z.object({
  Module: moduleSchema,
  Require: z.array(moduleSchema).nullish(),
  Replace: z.array(z.object({ Old: moduleSchema, New: moduleSchema })).nullish(),
});

type Module = z.infer<typeof moduleSchema>;

/** A go.mod that reaches the project by `replace`. `vendored` maps a module to the folder that stands in for it. */
export function snippetModule(
  { Module: own, Require, Replace }: z.infer<typeof goModSchema>,
  { root, version, vendored }: { root: string; version: string; vendored: Map<string, string> },
): string {
  const major = /[/.](v\d+)$/.exec(own.Path)?.[1] ?? 'v0';
  const folders = new Map([...vendored, [own.Path, root]]);
  // Only the main module's `replace` lines count, so the project's own are carried over.
  const carried = (Replace ?? []).filter(({ Old }) => !folders.has(Old.Path));
  const absolute = (target: Module): Module => (target.Version ? target : { Path: posix.resolve(root, target.Path) });
  return [
    'module snippet',
    `go ${version}`,
    ...[{ Path: own.Path, Version: `${major}.0.0` }, ...(Require ?? [])].map((module) => `require ${words(module)}`),
    ...[...folders].map(([Path, folder]) => `replace ${words({ Path })} => ${words({ Path: folder })}`),
    ...carried.map(({ Old, New }) => `replace ${words(Old)} => ${words(absolute(New))}`),
    '',
  ].join('\n');
}

function words({ Path, Version }: Module): string {
  return `${JSON.stringify(Path)} ${Version ?? ''}`.trim();
}
