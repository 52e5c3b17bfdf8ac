/** Why an answer is `cannot-tell`. `advice` says what would settle it. */
export const REASONS = {
  'missing-name': {
    meaning: 'The code uses a name that the report never defines.',
    advice: "Add its definition to the code, or its import to the language's `prelude`.",
  },
  'missing-package': {
    meaning: 'The code needs a package that is not installed.',
    advice: 'Add `--with`, or install it in `project.setup`.',
  },
  'missing-export': {
    meaning: 'The code imports something that this commit of the project does not have.',
    advice: 'Try the version that the report names, with `--ref`.',
  },
  'missing-input': {
    meaning: 'The code needs a file, an input or a host that it was not given.',
    advice: 'Add the file or a `stdin` block to the report, or use `--net`.',
  },
  'syntax-error': {
    meaning: 'The code does not parse.',
    advice: 'Mend it, or pick the right block with `--block`.',
  },
  'setup-failed': {
    meaning: 'The project could not be set up, so the code never ran.',
    advice: 'Mend `project.setup`, or try another commit.',
  },
  'incomplete-tree': {
    meaning: "A part of the project's files was left out, and could matter.",
    advice: 'Make it available, as the reply says, and run again.',
  },
  'types-unchecked': {
    meaning: 'The report is about types, and they were not checked.',
    advice: "Have the project's setup install `typescript`.",
  },
  'tests-not-run': {
    meaning: 'No test ran, or one needs a fixture or a matcher that is not there.',
    advice: "Add what the test needs to the code, or have the project's setup install its test runner.",
  },
  limit: {
    meaning: 'A limit ended the run.',
    advice: 'Raise it, as with `--timeout 60s` or `--memory 2g`.',
  },
  'other-error': {
    meaning: 'The code fails, but not as the report says.',
    advice: "Try the report's versions with `--ref` and `--lang`, or correct the report.",
  },
  'other-result': {
    meaning: 'The result is neither the reported fault nor what the report expects.',
    advice: 'Read the result, and correct the expectation if it is right.',
  },
  'display-differs': {
    meaning: 'The output differs in ways that may be only display, time or place.',
    advice: 'Compare the two by eye, or make the code print just the value that is wrong.',
  },
  'partly-same': {
    meaning: 'Some of the results are those of the report, and some are not.',
    advice: 'Say which one is wrong, in a comment such as `# should be 5`.',
  },
  'too-long': {
    meaning: 'The output is too long to compare.',
    advice: 'Make the code print just the value that is wrong.',
  },
  'no-claim': {
    meaning: 'The report does not say what the code gives, or should give.',
    advice: 'Add the output beneath the code, or a comment such as `# should be 5`.',
  },
  'unclear-claim': {
    meaning: 'The report gives a value, and does not say whether it was seen or is wanted.',
    advice: 'Say which, in a comment such as `# gives 4` or `# should be 5`.',
  },
  'other-conditions': {
    meaning:
      'The fault does not show, but the report ties it to a command, a platform or a time zone that the run lacks.',
    advice: 'Put the command in a block beneath the code, give the zone with `--tz`, or try it on that platform.',
  },
  'not-reached': {
    meaning: 'The code ends without showing anything of the project.',
    advice: 'Make it call the project and print the result.',
  },
  varies: {
    meaning: 'The result varies from run to run.',
    advice: 'Leave out what varies, such as the clock or an unseeded generator.',
  },
  'not-replayed': {
    meaning: 'The witness could not replay the run.',
    advice: 'Give the witness what it lacked, and run again.',
  },
} as const;

export type Reason = keyof typeof REASONS;

/** A later release may give a reason that this one does not know. */
export function isReason(code: string | undefined): code is Reason {
  return code !== undefined && Object.hasOwn(REASONS, code);
}
