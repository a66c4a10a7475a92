import { isRecord, type Keys } from '@keelson/core/adapter';
import { type ConfigDocument, withLine } from './document.ts';

/** Where one layer of a config was written. */
export interface Origin {
  /** The file's path or package's name, as shown to the user. */
  readonly label: string;
  readonly document: ConfigDocument;
  /** From the top of the document to the layer. */
  readonly keys: Keys;
}

/** Turns the name of a layer and a path in it into `file:line`. */
export class Origins {
  /** The farthest layer first. */
  readonly #byName = new Map<string, Origin>();

  /** Returns the name to give the layer. */
  add(origin: Origin): string {
    const name = origin.keys.length ? `${origin.label} (${origin.keys.join('.')})` : origin.label;
    this.#byName.set(name, origin);
    return name;
  }

  /** With no layer's name, takes the nearest of the layers that hold the most of `keys`. */
  locate(keys: Keys, name?: string): string | undefined {
    const origin = name === undefined ? this.#likeliest(keys) : this.#byName.get(name);
    return origin ? withLine(origin.label, origin.document.lineOf([...origin.keys, ...keys])) : name;
  }

  #likeliest(keys: Keys): Origin | undefined {
    let best: Origin | undefined;
    let most = 0;
    for (const origin of this.#byName.values()) {
      const held = countHeld(origin.document.value, [...origin.keys, ...keys]) - origin.keys.length;
      if (held > 0 && held >= most) [best, most] = [origin, held];
    }
    return best;
  }
}

function countHeld(value: unknown, [key, ...rest]: Keys): number {
  if (key === undefined || !(isRecord(value) || Array.isArray(value)) || !Object.hasOwn(value, key)) return 0;
  return 1 + countHeld((value as Record<string, unknown>)[key], rest);
}
