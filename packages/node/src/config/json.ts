import {
  findNodeAtLocation,
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser';
import { LineCounter } from 'yaml';
import { type ConfigDocument, doubtAboutNumber, excerpt, fileError, repeatedKey } from './document.ts';

/** Allows comments and trailing commas. */
export function parseJson(text: string, label: string): ConfigDocument {
  const lines = new LineCounter();
  for (const { index } of text.matchAll(/^/gm)) lines.addNewLine(index);
  const lineAt = (offset: number): number => lines.linePos(offset).line;
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (errors[0]) {
    const cause = printParseErrorCode(errors[0].error)
      .replace(/\B[A-Z]/g, ' $&')
      .toLowerCase();
    throw fileError(label, lineAt(errors[0].offset), `not valid JSON: ${cause}${excerpt(text, errors[0].offset)}`);
  }

  const ambiguity = root && findAmbiguity(root, text);
  if (ambiguity) throw fileError(label, lineAt(ambiguity[0]), ambiguity[1]);

  return {
    value: root && getNodeValue(root),
    lineOf(keys) {
      let node = root;
      let offset: number | undefined;
      for (const key of keys) {
        node = node && findNodeAtLocation(node, [key]);
        offset = (node?.parent?.type === 'property' ? node.parent : node)?.offset ?? offset;
      }
      return offset === undefined ? undefined : lineAt(offset);
    },
  };
}

function findAmbiguity(node: Node, text: string): [offset: number, message: string] | undefined {
  const doubt = node.type === 'number' && doubtAboutNumber(text.slice(node.offset, node.offset + node.length));
  if (doubt) return [node.offset, doubt];
  const seen = new Set<unknown>();
  for (const child of node.children ?? []) {
    const key = child.type === 'property' ? child.children?.[0] : undefined;
    if (key && seen.has(key.value)) return [key.offset, repeatedKey(key.value)];
    seen.add(key?.value);
    const ambiguity = findAmbiguity(child, text);
    if (ambiguity) return ambiguity;
  }
  return undefined;
}
