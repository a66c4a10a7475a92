import type { Figures } from './figures.ts';

export interface Target {
  readonly figure: keyof Figures;
  readonly comparison: '>=' | '<=';
  /** Absent for a target that is only a goal. */
  readonly required?: number;
  /** A harder value that is worth reaching, but never makes a run fall short. */
  readonly goal?: number;
}

export interface Verdict extends Target {
  readonly value: number | undefined;
  readonly holds: boolean;
  readonly goalReached?: boolean;
}

/** A figure that could not be measured, such as the latency of no successes, meets no bound. */
export function judge(target: Target, figures: Figures): Verdict {
  const value = figures[target.figure];
  const meets = (bound: number) =>
    value !== undefined && (target.comparison === '>=' ? value >= bound : value <= bound);
  return {
    ...target,
    value,
    holds: target.required === undefined || meets(target.required),
    ...(target.goal !== undefined && { goalReached: meets(target.goal) }),
  };
}
