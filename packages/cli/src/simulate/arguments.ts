import { toMilliseconds } from '@keelson/core/adapter';
import { InvalidArgumentError } from 'commander';

const METHODS = ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE'];

function expected(what: string): never {
  throw new InvalidArgumentError(`Expected ${what}.`);
}

export function readNumber(typed: string): number {
  const isNumber = /^\s*(\d+\.?\d*|\.\d+)\s*(\/\s*s\s*)?$/i.test(typed);
  return isNumber ? Number.parseFloat(typed) : expected('a number such as 40 or 0.5');
}

export function readSeed(typed: string): number {
  return /^\d{1,9}$/.test(typed.trim()) ? Number(typed) : expected('a whole number of up to nine digits');
}

export function readLatency(typed: string): number {
  try {
    return toMilliseconds(typed, '--latency');
  } catch {
    return expected('a duration such as 200ms or 1.5s');
  }
}

export function readMethod(typed: string): string {
  return METHODS.find((method) => method === typed.trim().toUpperCase()) ?? expected(`one of ${METHODS.join(', ')}`);
}

/** The report shows the URL, so it may hold no credentials. */
export function readUrl(typed: string): string {
  const url = typed.trim();
  const isPlain = /^(https?:\/\/[^/@]+(\/|$)|\/(?!\/))/i.test(url) && URL.canParse(url, 'https://page.test');
  return isPlain ? url : expected('a URL with no credentials, such as https://api.example.com/users/{id}, or a path');
}

/** The extension keeps a slip from overwriting a config. */
export function readReportName(typed: string): string {
  return /\.html?$/i.test(typed) ? typed : expected('a name that ends in .html');
}
