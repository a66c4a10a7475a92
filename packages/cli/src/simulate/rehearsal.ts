import type { Config } from '@keelson/core';
import { type ClientFactory, type Incident, type Simulation, simulate } from '@keelson/testing/simulator';

export interface Subject {
  readonly name: string;
  readonly client: Config | ClientFactory;
}

/** The call that the incidents happen to. */
export interface Setting {
  readonly method: string | undefined;
  readonly url: string;
  readonly dependency: string;
  readonly route: string | undefined;
  readonly keyed: boolean;
  readonly rate: number | undefined;
  readonly latencyMs: number | undefined;
  readonly spread: number | undefined;
  readonly seed: number;
}

export interface IncidentResult extends Pick<Incident, 'name' | 'summary' | 'seconds' | 'capacity'> {
  readonly window: readonly [number, number];
  /** One for each subject, in their order. */
  readonly runs: readonly Simulation[];
}

/** Plain data: what `--json` prints, and what the table and the report show. */
export interface Rehearsal {
  readonly setting: Setting;
  /** The config that was asked about comes first. */
  readonly subjects: readonly { readonly name: string; readonly held: number }[];
  readonly incidents: readonly IncidentResult[];
}

/** `onIncident` is told of each incident before it runs, while the clock is still real. */
export async function rehearse(
  subjects: readonly Subject[],
  incidents: readonly Incident[],
  setting: Setting,
  onIncident: (name: string, done: number) => void,
): Promise<Rehearsal> {
  const results: IncidentResult[] = [];
  for (const incident of incidents) {
    const { name, summary, seconds, capacity, window = [0, seconds] } = incident;
    onIncident(name, results.length);
    const runs: Simulation[] = [];
    for (const { client } of subjects) runs.push(await simulate(client, incident, { seed: setting.seed }));
    results.push({ name, summary, seconds, capacity, window, runs });
  }
  const held = (subject: number) => results.filter(({ runs }) => runs[subject]?.holds).length;
  return { setting, subjects: subjects.map(({ name }, index) => ({ name, held: held(index) })), incidents: results };
}
