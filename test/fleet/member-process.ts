import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import type { Commands } from './member.ts';

/** Runs a module of this folder from its source, in a process of its own. */
export function forkModule(file: string, values: readonly string[]): ChildProcess {
  return fork(new URL(file, import.meta.url), values, {
    cwd: new URL('../..', import.meta.url),
    execArgv: ['--import', 'tsx'],
    stdio: ['ignore', 'inherit', 'pipe', 'ipc'],
  });
}

export class MemberProcess {
  readonly name: string;
  /** ioredis reports an error event that nobody handles here, and Node an unhandled rejection. */
  stderr = '';
  readonly #child: ChildProcess;
  readonly #pending = new Map<number, (result: unknown, problem?: string) => void>();
  #requests = 0;

  constructor(name: string, redisPort: number) {
    this.name = name;
    this.#child = forkModule('./member.ts', [name, `${redisPort}`]);
    this.#child.stderr?.on('data', (text) => {
      this.stderr += text;
    });
    this.#child.on('message', ([id, result, problem]: [number, unknown, string?]) =>
      this.#pending.get(id)?.(result, problem),
    );
    this.#child.on('close', () => {
      for (const settle of this.#pending.values()) settle(undefined, `${name} has ended: ${this.stderr}`);
    });
  }

  get isAlive(): boolean {
    return this.#child.exitCode === null && this.#child.signalCode === null;
  }

  ask<Name extends keyof Commands>(
    name: Name,
    ...values: Parameters<Commands[Name]>
  ): Promise<Awaited<ReturnType<Commands[Name]>>> {
    const id = this.#requests++;
    return new Promise((resolve, reject) => {
      this.#pending.set(id, (result, problem) => {
        this.#pending.delete(id);
        if (problem) reject(new Error(problem));
        else resolve(result as never);
      });
      this.#child.send([id, name, values], (error) => error && reject(error));
    });
  }

  signal(signal: 'SIGSTOP' | 'SIGCONT'): void {
    this.#child.kill(signal);
  }

  async kill(): Promise<void> {
    if (this.isAlive && this.#child.kill('SIGKILL')) await once(this.#child, 'exit');
  }
}
