import type { Pattern } from './values.ts';

interface Entry<Value> {
  readonly rank: number;
  readonly value: Value;
}

type ByMethod<Value> = Map<string, Entry<Value>>;

interface Node<Value> {
  children?: Map<string, Node<Value>>;
  /** Patterns that end here. */
  exact?: ByMethod<Value>;
  /** Patterns that end here in `**`. */
  rest?: ByMethod<Value>;
}

/** Finds the first-added pattern that matches, in time that depends on the path and not on the number of patterns. */
export interface Trie<Value> {
  add(origin: string, method: Pattern['method'], segments: Pattern['segments'], value: Value): void;
  find(origin: string, method: string, pathname: string): Value | undefined;
}

export function createTrie<Value>(): Trie<Value> {
  const root: Node<Value> = {};
  let added = 0;
  return {
    add(origin, method, segments, value) {
      const open = segments.at(-1) === '**';
      let node = root;
      for (const step of [origin, ...(open ? segments.slice(0, -1) : segments)]) {
        node.children ??= new Map();
        const child = node.children.get(step) ?? {};
        node.children.set(step, child);
        node = child;
      }
      const end = open ? 'rest' : 'exact';
      node[end] ??= new Map();
      if (!node[end].has(method)) node[end].set(method, { rank: added++, value });
    },
    find: (origin, method, pathname) => search(root.children?.get(origin), method, pathname, 0)?.value,
  };
}

function search<Value>(
  node: Node<Value> | undefined,
  method: string,
  path: string,
  from: number,
): Entry<Value> | undefined {
  if (!node) return undefined;
  let start = from;
  while (path[start] === '/') start++;
  const open = forMethod(node.rest, method);
  if (start >= path.length) return earlier(open, forMethod(node.exact, method));
  if (!node.children) return open;

  const slash = path.indexOf('/', start);
  const end = slash < 0 ? path.length : slash;
  const segment = path.slice(start, end);
  const literal = segment === '*' ? undefined : search(node.children.get(segment), method, path, end);
  return earlier(open, earlier(literal, search(node.children.get('*'), method, path, end)));
}

function forMethod<Value>(entries: ByMethod<Value> | undefined, method: string): Entry<Value> | undefined {
  return entries && earlier(entries.get(method), entries.get(''));
}

function earlier<Value>(first?: Entry<Value>, second?: Entry<Value>): Entry<Value> | undefined {
  return first && (!second || first.rank < second.rank) ? first : second;
}
