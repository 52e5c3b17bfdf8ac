import type { Block } from '../../read/markdown/blocks';

const LABEL_CHARS = 200;

const KIND = '(?:(?:expected|actual|example|sample|program|console|terminal|standard) )?';
const OUTPUT_LABELS = [
  // A name must be the whole label, since "To hide the output" is none.
  `^(?:and |here is |here's )?(?:the |its )?${KIND}(?:output|result|stdout)s?(?: is| will be| should be)?$`,
  // A verb may end any sentence, as in "Running it prints the following".
  ...[
    'prints',
    '(?:this|it|which|that|and) (?:outputs|produces|displays|yields|gives|shows|results in)',
    '(?:outputs|produces|yields|gives)(?= th)',
    '(?:will|should|would) (?:print|output|produce|display|show)',
    "you(?:'ll| will| should)? (?:see|get)",
  ].map((verb) => `(?:^| )${verb}(?: out)?(?: this| the following)?(?: output| result)?$`),
  '^(?:produces|yields|gives)$',
].map((pattern) => new RegExp(pattern));
const INPUT_LABEL = new RegExp(`^(?:with )?(?:the |this )?${KIND}(?:input|stdin)$`);

function wordsOf({ label }: Block): string {
  return label
    .slice(-LABEL_CHARS)
    .toLowerCase()
    .replace(/<[^<>]*>|[*_`#:：.]/g, '')
    .replace(/\s+/g, ' ')
    .trim();
}

export function isLabelledOutput(block: Block): boolean {
  const words = wordsOf(block);
  return OUTPUT_LABELS.some((label) => label.test(words));
}

export function isLabelledInput(block: Block): boolean {
  return INPUT_LABEL.test(wordsOf(block));
}
