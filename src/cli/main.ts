#!/usr/bin/env node
import module from 'node:module';

const cache = process.env.XDG_CACHE_HOME || (process.env.HOME && `${process.env.HOME}/.cache`);
const { enableCompileCache } = module as { enableCompileCache?: (folder: string) => unknown };

// Node 22 and later can keep compiled code. Its default folder is in /tmp, where another user could put code of theirs.
if (cache?.startsWith('/')) enableCompileCache?.(`${cache}/echo-sandbox-code`);
void import('./dispatch').then(async ({ dispatch }) => (process.exitCode = await dispatch(process.argv.slice(2))));
