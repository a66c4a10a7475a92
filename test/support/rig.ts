import { type Config, createResilience, type Resilience } from 'keelson';
import { type FaultServer, type Script, startFaultServer } from 'keelson/testing';
import { describe, onTestFinished } from 'vitest';
import type { CallInit, Client, ClientKind, End, OpenBody, Outcome } from './client.ts';
import { CLIENTS } from './clients.ts';
import { EventLog } from './event-log.ts';

export type Dependency = NonNullable<NonNullable<Config['dependencies']>[string]>;

/** Retries that wait for nothing, and so also run under a frozen clock. */
export const NO_BACKOFF: Config = { retry: { baseDelay: 0 } };

export const DEFAULTS: Config = {};

/** A real server that plays a script, as the dependency `api` of a fresh instance. */
export interface Stage {
  readonly server: FaultServer;
  readonly resilience: Resilience;
  readonly events: EventLog;
  /** A live update of the dependency's settings. */
  reconfigure(dependency: Dependency): void;
}

/** A stage and a protected client. Its calls go to `/items` unless they name a path. */
export interface Rig extends Stage {
  readonly client: Client;
  call(init?: CallInit & { readonly path?: string }): Promise<Outcome>;
  /** Makes calls one after another, and lists how they ended. */
  callInTurn(count: number, init?: CallInit & { readonly path?: string }): Promise<End[]>;
  open(init?: CallInit): Promise<OpenBody>;
}

export type SetUp = (script: Script, dependency?: Dependency, top?: Config) => Promise<Rig>;

export async function serve(script: Script): Promise<FaultServer> {
  const server = await startFaultServer(script);
  onTestFinished(() => server.stop());
  return server;
}

export async function stage(script: Script, dependency: Dependency = {}, top: Config = NO_BACKOFF): Promise<Stage> {
  const server = await serve(script);
  const configOf = (settings: Dependency): Config => ({
    ...top,
    dependencies: { ...top.dependencies, api: { baseUrl: server.url, ...settings } },
  });
  const resilience = createResilience(configOf(dependency));
  onTestFinished(() => resilience.dispose());
  const reconfigure = (settings: Dependency): void => resilience.update(configOf(settings));
  return { server, resilience, events: new EventLog(resilience), reconfigure };
}

/** Runs the same tests through every client. */
export function forEachClient(tests: (setUp: SetUp, kind: ClientKind) => void): void {
  for (const kind of CLIENTS) describe(kind.name, () => tests((...given) => setUp(kind, ...given), kind));
}

async function setUp(kind: ClientKind, ...given: Parameters<SetUp>): Promise<Rig> {
  const staged = await stage(...given);
  const client = kind.create([staged.resilience]);
  const call: Rig['call'] = ({ path = '/items', ...init } = {}) => client.call(staged.server.url + path, init);
  return {
    ...staged,
    client,
    call,
    async callInTurn(count, init) {
      const ends: End[] = [];
      while (ends.length < count) ends.push((await call(init)).end);
      return ends;
    },
    open: (init) => client.open(`${staged.server.url}/items`, init),
  };
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

export async function endsOf(calls: readonly Promise<Outcome>[]): Promise<End[]> {
  return (await Promise.all(calls)).map(({ end }) => end);
}

/** The value of one request header in each attempt. */
export function sentHeader({ attempts }: FaultServer, name: string): (string | null)[] {
  return attempts.map(({ headers }) => headers.get(name));
}

export function bulkheadOf(resilience: Resilience): { inFlight: number; queued: number } | undefined {
  const bulkhead = resilience.snapshot().dependencies.api?.bulkhead;
  return bulkhead && { inFlight: bulkhead.inFlight, queued: bulkhead.queued };
}

export const IDLE: ReturnType<typeof bulkheadOf> = { inFlight: 0, queued: 0 };
