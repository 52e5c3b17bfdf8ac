#!/usr/bin/env node
"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_module = require("node:module");
node_module = require_rolldown_runtime.__toESM(node_module, 1);
// src/cli/main.ts
const cache = process.env.XDG_CACHE_HOME || process.env.HOME && `${process.env.HOME}/.cache`;
const { enableCompileCache } = node_module.default;
if (cache?.startsWith("/")) enableCompileCache?.(`${cache}/echo-sandbox-code`);
Promise.resolve().then(() => require("./core.js")).then((n) => n.dispatch_exports).then(async ({ dispatch }) => process.exitCode = await dispatch(process.argv.slice(2)));
