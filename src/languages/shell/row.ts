import { apt } from '../find/installs';
import type { Language } from '../types';
import { bashEnvironment, planShell, shellDriver } from './shell';

export const bash: Language = {
  name: 'bash',
  title: 'Bash',
  fences: ['bash', 'shell', 'shell-script', 'zsh'],
  extensions: ['.sh', '.bash'],
  fileFor: () => 'main.sh',
  hello: 'echo ok',
  tool: { commands: ['bash'], version: { file: '', pattern: /@\(#\)Bash version ([\d.]+)/ }, setup: apt('bash') },
  plan: planShell,
  environment: bashEnvironment,
  driver: shellDriver('shopt -s expand_aliases'),
  isShell: true,
};

export const sh: Language = {
  name: 'sh',
  title: 'sh',
  fences: ['sh', 'dash', 'posix'],
  extensions: [],
  fileFor: () => 'main.sh',
  hello: 'echo ok',
  tool: { commands: ['sh'], setup: apt('dash') },
  plan: planShell,
  driver: shellDriver(':'),
  isShell: true,
};
