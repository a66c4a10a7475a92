import { pathToFileURL } from 'node:url';
import { type Config, ConfigError, createResilience } from '@keelson/core';
import { describe, expect, it } from 'vitest';
import { enterFolder } from './folder.fixture.ts';
import { loadConfig } from './load.ts';

const CLEAN = {
  timeout: { attempt: 1500 },
  dependencies: {
    pay: { baseUrl: 'https://pay.test/v1', routes: [{ match: 'POST /charges', retry: { attempts: 2 } }] },
  },
};
const LITERAL = JSON.stringify(CLEAN, null, 2);
const TYPED_YAML = `# Payments
timeout:
  attempt:   1.5 S   # each try
dependencies:
  pay:
    baseUrl: HTTPS://Pay.Test/v1/
    routes:
    - match: post  /charges
      retry: { attempts: "2" }
`;

const explain = (config: Config) => createResilience(config).explain('POST', 'https://pay.test/v1/charges');

function load(name: string, content: string | Uint8Array): Config {
  enterFolder({ [name]: content });
  return loadConfig(name, { variables: {} });
}

describe('gives the same config', () => {
  it.each([
    ['plain.json', LITERAL],
    ['windows.JSON', `\ufeff${LITERAL.replaceAll('\n', '\r\n')}`],
    ['comments.json', `// Payments\n${LITERAL.replace('1500', '1500, /* ms */')}`],
    ['schema.jsonc', JSON.stringify({ $schema: './schema.json', ...CLEAN })],
    ['typed.yaml', TYPED_YAML],
    ['old-mac.yaml', TYPED_YAML.replaceAll('\n', '\r')],
    [
      'commented-out.yaml',
      `${TYPED_YAML}  other:\n    baseUrl: /a\n    routes:\n    # - match: /b\nenvironments:\n  dev:`,
    ],
    ['windows.yml', `\ufeff---\r\n${TYPED_YAML.replaceAll('\n', '\r\n')}`],
    ['json.yaml', LITERAL],
    ['anchors.yaml', `x-two: &two { attempts: 2 }\n${TYPED_YAML.replace('attempts: "2"', '<<: *two')}`],
    ['module.mjs', `export default ${LITERAL}`],
    ['module.js', `\ufeffexport const unused = 1;\r\nexport default ${LITERAL}`],
    ['common.cjs', `module.exports = ${LITERAL}`],
    [
      'typed.ts',
      `import { type Config, definePreset } from 'keelson';\nexport default definePreset(${LITERAL} as Config);`,
    ],
  ])('from %s', (name, content) => {
    expect(explain(load(name, content))).toEqual(explain(CLEAN));
  });

  it('from a file URL', () => {
    enterFolder({ 'a.json': LITERAL });
    expect(explain(loadConfig(pathToFileURL('a.json'), { variables: {} }))).toEqual(explain(CLEAN));
  });
});

it('lets hundreds of dependencies share one anchor', () => {
  const users = Array.from({ length: 300 }, (_, n) => `  d${n}: { <<: *shared, baseUrl: /d${n} }`);
  const config = load('a.yaml', ['x-shared: &shared { priority: low }', 'dependencies:', ...users].join('\n'));
  expect(createResilience(config).explain('GET', '/d299').policy.priority).toBe('low');
});

function bomb(use: (aliases: string) => string): string {
  const levels = Array.from({ length: 30 }, (_, n) => `x-${n + 1}: &a${n + 1} ${use(`[${`*a${n},`.repeat(9)}]`)}`);
  return ['x-0: &a0 { k: v }', ...levels].join('\n');
}

describe('refuses, with the place and the cause,', () => {
  it.each<[string, string | Uint8Array, string | RegExp]>([
    [
      'value.yaml',
      TYPED_YAML.replace('1.5 S', '1,5 s'),
      'value.yaml:3: timeout.attempt = "1,5 s": expected a duration',
    ],
    ['key.yaml', TYPED_YAML.replace('attempts', 'atempts'), /key.yaml:9: .*routes\[0\].retry.atempts.*"attempts"/],
    ['key.json', LITERAL.replace('attempts', 'atempts'), /key.json:12: .*did you mean "attempts"/],
    ['missing.yaml', 'retry: false\ndependencies:\n  pay: {}', 'missing.yaml:3: dependencies.pay.baseUrl: is required'],
    ['bare.yaml', 'retry: false\nhedge:', 'bare.yaml:2: hedge = null'],
    ['twice.yaml', 'retry: false\nretry: true', 'twice.yaml:2: the key "retry" stands twice'],
    ['thousands.yaml', 'bulkhead:\n  queue: 10.000', 'thousands.yaml:2: 10.000 could mean 10000 or 10'],
    ['thousands.json', '{"timeout":\n{"total": 1.500}}', 'thousands.json:2: 1.500 could mean 1500 or 1.5'],
    ['quoted-count.yaml', 'bulkhead: { queue: "10.000" }', 'queue = "10.000": expected a whole number'],
    ['quoted-time.yaml', 'timeout: { total: 1.500 ms }', 'total = "1.500 ms": expected a duration'],
    ['pasted.yaml', 'retry:\u00a0false\nhedge: true', /pasted.yaml:1: .*no-break space/],
    ['indented.yaml', 'retry:\n\u00a0\u00a0attempts: 2', /indented.yaml:2: .*no-break space/],
    ['pasted.json', '{\n\u00a0"retry": false}', /pasted.json:2: .*no-break space/],
    ['fenced.yaml', '```yaml\nretry: false\n```', /fenced.yaml:1: .* at ```yaml/],
    ['scoped.yaml', 'extends: @acme/preset', 'scoped.yaml:1: put quotes around the name at @acme/preset'],
    ['twice.json', '{"retry": {\n"attempts": 1,\n"attempts": 2}}', 'twice.json:3: the key "attempts" stands twice'],
    ['tab.yaml', 'retry:\n\tattempts: 2', /tab.yaml:2: .*Tabs/],
    ['tag.yaml', 'priority: !env PRIORITY', /tag.yaml:1: .*!env/],
    ['two.yaml', 'retry: false\n---\nretry: true', /two.yaml:2: .*several documents/],
    ['comma.json', '{\n"retry": false\n"hedge": true}', 'comma.json:3: not valid JSON: comma expected'],
    ['empty.yaml', '# nothing\n', 'empty.yaml: is empty'],
    ['empty.json', '', 'empty.json: is empty'],
    ['list.yaml', '- retry: false', /list.yaml: expected a config/],
    ['wide.yaml', Buffer.from('\ufeffretry: false', 'utf16le'), 'wide.yaml: is not UTF-8'],
    ['large.yaml', `#${'x'.repeat(2 ** 20)}`, 'the limit is 1 MB'],
    ['deep.json', '['.repeat(100_000), 'deep.json: '],
    ['bomb.yaml', bomb((aliases) => aliases), /bomb.yaml:\d+: its aliases expand/],
    ['merge-bomb.yaml', bomb((aliases) => `{ <<: ${aliases} }`), 'its aliases expand'],
    ['loop.yaml', 'retry: &a { budget: *a }', 'loop.yaml:1: its aliases expand'],
    ['alias.yaml', 'retry: *nothing', 'alias.yaml:1: the alias *nothing has no anchor'],
    ['config.toml', 'a = 1', 'unknown kind of file'],
    ['throws.js', 'throw new Error("no token")', 'throws.js: no token'],
    ['named.ts', 'export const config = {}', 'named.ts: exports no config'],
    ['nothing.js', 'const config = {}', 'nothing.js: exports no config'],
    ['promise.mjs', 'export default Promise.resolve({})', 'promise.mjs: expected a config'],
    ['preset.ts', 'export default require("keelson").definePreset({ retry: 1 })', 'preset.ts: retry = 1'],
    ['proto.json', '{"retry": {"__proto__": {"polluted": 1}}}', 'proto.json:1: retry = '],
    ['proto.yaml', '__proto__: { polluted: 1 }', '"__proto__" cannot be a key'],
    ['proto-merge.yaml', 'retry: { <<: { __proto__: { polluted: 1 } } }', '"__proto__" cannot be a key'],
  ])('%s', (name, content, message) => {
    expect(() => load(name, content)).toThrow(message);
    expect(() => loadConfig(name)).toThrow(ConfigError);
    expect(Object.keys(Object.prototype)).toEqual([]);
  });

  it('a file with a fault on every line, by its first hundred', () => {
    const lines = Array.from({ length: 5000 }, (_, n) => `key${n}: 1`);
    expect(() => load('other.yaml', lines.join('\n'))).toThrow(
      expect.objectContaining({
        issues: expect.arrayContaining([expect.objectContaining({ message: 'and 4900 more' })]),
      }),
    );
  });

  it('a missing file and a folder', () => {
    enterFolder({ 'folder.yaml/a': '' });
    expect(() => loadConfig('none.yaml')).toThrow('none.yaml: no such file');
    expect(() => loadConfig('folder.yaml')).toThrow('folder.yaml: is not a file');
  });
});
