import type { Site } from '@keelson/core/adapter';

/** A valid setting that is unlikely to do what its author meant. */
export interface Finding {
  readonly site: Site;
  /** A dotted path below the site. */
  readonly field: string;
  readonly message: string;
}

export type Check = (sites: readonly Site[]) => Finding[];
