import { managed } from '../find/installs';
import type { Language } from '../types';
import { javaEnvironment, javaFile, planJava } from './java';

export const java: Language = {
  name: 'java',
  title: 'Java',
  fences: ['java'],
  extensions: ['.java'],
  fileFor: javaFile,
  hello: 'System.out.println("ok");',
  tool: {
    commands: ['javac'],
    brings: ['java', 'jar', 'jshell', 'mvn', 'gradle'],
    version: { file: '../../release', pattern: /^JAVA_VERSION="(?:1\.)?([\d.]+)/m },
    homes: [...managed('Java_*', 'java'), '$JAVA_HOME', '/usr/lib/jvm/*', '~/.sdkman/candidates/java/*'],
    homeVariable: 'JAVA_HOME',
    setup: 'uses: actions/setup-java',
  },
  plan: planJava,
  environment: javaEnvironment,
  isCompiled: true,
  heapFull: /^Exception in thread .* java\.lang\.OutOfMemoryError: (Java heap space|GC overhead)/m,
  learner: async () => (await import('./learn/learner')).javaLearner,
};
