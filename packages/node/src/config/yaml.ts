import {
  isAlias,
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  visit,
  type YAMLError,
  type YAMLMap,
} from 'yaml';
import { type ConfigDocument, doubtAboutNumber, excerpt, fileError, NO_BREAK_SPACE, repeatedKey } from './document.ts';

// More than a file of the largest size can hold without aliases, and still quick to validate.
const MAX_EXPANDED_NODES = 500_000;

type Refuse = (offset: number | undefined, message: string) => never;

export function parseYaml(text: string, label: string): ConfigDocument {
  const lineCounter = new LineCounter();
  const lineAt = (offset: number | undefined) => (offset === undefined ? undefined : lineCounter.linePos(offset).line);
  const refuse: Refuse = (offset, message) => {
    throw fileError(label, lineAt(offset), message);
  };
  const document = parseDocument(text, {
    lineCounter,
    merge: true,
    prettyErrors: false,
    // At `silent` a second document would be dropped without a word.
    logLevel: 'error',
    // The parser's own check takes quadratic time.
    uniqueKeys: false,
  });

  // A warning, such as for an unknown tag, means that the parser had to guess.
  const fault = document.errors[0] ?? document.warnings[0];
  if (fault) refuse(fault.pos[0], causeOf(fault, text));
  measure(document.contents, new Map(), refuse);
  visit(document, {
    Map: (_, map) => checkKeys(map, refuse),
    Scalar(_, { value, source = '', range }) {
      const doubt = typeof value === 'number' && doubtAboutNumber(source);
      if (doubt) refuse(range?.[0], doubt);
    },
  });

  return {
    // The parser's own guard would refuse one anchor that a hundred dependencies share.
    value: document.toJS({ maxAliasCount: -1 }),
    lineOf(keys) {
      let node: unknown = document.contents;
      let offset: number | undefined;
      for (const key of keys) {
        const pair = isMap(node) ? node.items.find((item) => isScalar(item.key) && `${item.key.value}` === key) : null;
        node = isSeq(node) ? node.items[Number(key)] : pair?.value;
        const start = pair?.key ?? node;
        if (isNode(start)) offset = start.range?.[0];
      }
      return lineAt(offset);
    },
  };
}

function causeOf({ code, message, pos: [offset] }: YAMLError, text: string): string {
  if (code === 'MULTIPLE_DOCS') return 'holds several documents; keep one';
  if (text[offset] === '@') return `put quotes around the name${excerpt(text, offset)}`;
  return `not valid YAML: ${message}${excerpt(text, offset)}`;
}

function checkKeys({ items }: YAMLMap, refuse: Refuse): void {
  const seen = new Set<string>();
  for (const { key } of items) {
    // A merge key is a symbol, and may stand any number of times.
    if (!isScalar(key) || typeof key.value === 'symbol') continue;
    const name = String(key.value);
    if (name.startsWith(NO_BREAK_SPACE)) refuse(key.range?.[0], 'is indented with no-break spaces; use plain ones');
    if (seen.has(name)) refuse(key.range?.[0], repeatedKey(name));
    seen.add(name);
  }
}

/** Counts the nodes as they would be with every alias written out, without writing any out. */
function measure(node: unknown, anchorSizes: Map<string, number>, refuse: Refuse): number {
  if (isPair(node)) return measure(node.key, anchorSizes, refuse) + measure(node.value, anchorSizes, refuse);
  if (!isNode(node)) return 0;

  let size = 1;
  if (isAlias(node)) {
    size = anchorSizes.get(node.source) ?? refuse(node.range?.[0], `the alias *${node.source} has no anchor before it`);
  } else {
    // An alias inside its own anchor would never end.
    if (node.anchor) anchorSizes.set(node.anchor, Infinity);
    if (isCollection(node)) for (const item of node.items) size += measure(item, anchorSizes, refuse);
    if (node.anchor) anchorSizes.set(node.anchor, size);
  }
  if (size > MAX_EXPANDED_NODES) refuse(node.range?.[0], `its aliases expand to over ${MAX_EXPANDED_NODES} values`);
  return size;
}
