import type { Priority } from '../../config/policy.ts';

const RANK: Record<Priority, number> = { critical: 0, high: 1, normal: 2, low: 3 };

export interface Place<Item> {
  readonly item: Item;
  readonly rank: number;
  older: Place<Item> | undefined;
  newer: Place<Item> | undefined;
}

interface Lane<Item> {
  oldest: Place<Item> | undefined;
  newest: Place<Item> | undefined;
  size: number;
}

/** Waiting calls, in a lane for each priority. Every operation takes constant time, leaving from the middle too. */
export class Line<Item> {
  size = 0;
  /** None until a call waits, which at most gates none ever does. */
  readonly #lanes: Lane<Item>[] = [];

  join(item: Item, priority: Priority): Place<Item> {
    const rank = RANK[priority];
    while (this.#lanes.length <= rank) this.#lanes.push({ oldest: undefined, newest: undefined, size: 0 });
    const lane = this.#lanes[rank] as Lane<Item>;
    const place: Place<Item> = { item, rank, older: lane.newest, newer: undefined };
    if (lane.newest) lane.newest.newer = place;
    else lane.oldest = place;
    lane.newest = place;
    lane.size++;
    this.size++;
    return place;
  }

  leave({ rank, older, newer }: Place<Item>): void {
    const lane = this.#lanes[rank] as Lane<Item>;
    if (older) older.newer = newer;
    else lane.oldest = newer;
    if (newer) newer.older = older;
    else lane.newest = older;
    lane.size--;
    this.size--;
  }

  /** Who is served next: always from the highest priority. */
  first(newestFirst: boolean): Item | undefined {
    const lane = this.#lanes.find(({ size }) => size > 0);
    return (newestFirst ? lane?.newest : lane?.oldest)?.item;
  }

  /** Who would be served last, and so is shed first. */
  last(newestFirst: boolean): Item | undefined {
    const lane = this.#lanes.findLast(({ size }) => size > 0);
    return (newestFirst ? lane?.oldest : lane?.newest)?.item;
  }

  /** How many would be served before a newcomer. */
  ahead(priority: Priority, newestFirst: boolean): number {
    return this.#lanes.slice(0, RANK[priority] + (newestFirst ? 0 : 1)).reduce((count, { size }) => count + size, 0);
  }

  hasBelow(priority: Priority): boolean {
    return this.#lanes.findLastIndex(({ size }) => size > 0) > RANK[priority];
  }
}
