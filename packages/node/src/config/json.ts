import {
  findNodeAtLocation,
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser';
import { type ConfigDocument, fileError } from './document.ts';

/** Allows comments and trailing commas. */
export function parseJson(text: string, label: string): ConfigDocument {
  const lineAt = (offset: number): number => text.slice(0, offset).split(/\r\n?|\n/).length;
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (errors[0]) {
    const cause = printParseErrorCode(errors[0].error)
      .replace(/\B[A-Z]/g, ' $&')
      .toLowerCase();
    const near = /.{0,20}/.exec(text.slice(errors[0].offset))?.[0];
    throw fileError(label, lineAt(errors[0].offset), `not valid JSON: ${cause}${near ? ` at ${near}` : ''}`);
  }

  const repeated = root && findRepeatedKey(root);
  if (repeated) throw fileError(label, lineAt(repeated.offset), `the key "${repeated.value}" stands twice; keep one`);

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

function findRepeatedKey(node: Node): Node | undefined {
  const seen = new Set<unknown>();
  for (const child of node.children ?? []) {
    const key = child.type === 'property' ? child.children?.[0] : undefined;
    if (key && seen.has(key.value)) return key;
    seen.add(key?.value);
    const repeated = findRepeatedKey(child);
    if (repeated) return repeated;
  }
  return undefined;
}
