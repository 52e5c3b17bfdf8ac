import { apt } from '../find/installs';
import { interpreted, UNBUFFERED } from '../plans';
import type { Language } from '../types';

export const lua: Language = {
  name: 'lua',
  title: 'Lua',
  fences: ['lua'],
  extensions: ['.lua'],
  fileFor: () => 'main.lua',
  hello: "print('ok')",
  tool: { commands: ['lua', 'lua5.4', 'lua5.3', 'lua5.1'], version: { args: ['-v'] }, setup: apt('lua5.4') },
  plan: interpreted((path) => ['-e', `dofile('${path}')`], UNBUFFERED),
  environment: ({ seeded }) => ({ env: { ...(seeded && { LUA_INIT: 'math.randomseed(1)' }) } }),
};
