#!/usr/bin/env node
import module from 'node:module';

// Node 22 and later can keep compiled code from run to run. It must be asked before the rest of the bundle loads.
(module as { enableCompileCache?: () => unknown }).enableCompileCache?.();
void import('./dispatch').then(async ({ dispatch }) => (process.exitCode = await dispatch(process.argv.slice(2))));
