import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';

export const HAS_REDIS: boolean = spawnSync('redis-server', ['--version']).status === 0;

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** A redis-server of our own on loopback. It stores nothing, so it is empty whenever it starts. */
export class RedisServer {
  readonly port: number;
  #child: ChildProcess | undefined;

  private constructor(port: number) {
    this.port = port;
  }

  static async start(): Promise<RedisServer> {
    const server = new RedisServer(await freePort());
    await server.start();
    return server;
  }

  /** Brings it back from being stopped or hung. */
  async start(): Promise<void> {
    if (this.#child) return void this.#child.kill('SIGCONT');
    const settings = { bind: '127.0.0.1', port: `${this.port}`, save: '', dbfilename: `keelson-${process.pid}.rdb` };
    const flags = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, value]);
    const child = spawn('redis-server', flags, { cwd: tmpdir(), stdio: ['ignore', 'pipe', 'inherit'] });
    this.#child = child;
    const kill = (): boolean => child.kill('SIGKILL');
    process.on('exit', kill);
    child.on('exit', () => process.off('exit', kill));
    let log = '';
    await new Promise<void>((resolve, reject) => {
      child.stdout.on('data', (text) => {
        log += text;
        if (/ready to accept connections/i.test(log)) resolve();
      });
      child.on('error', reject).on('exit', () => reject(new Error(`redis-server did not start:\n${log}`)));
    });
  }

  /** It still accepts connections, and answers nothing. */
  hang(): void {
    this.#child?.kill('SIGSTOP');
  }

  async stop(): Promise<void> {
    const child = this.#child;
    this.#child = undefined;
    if (child?.kill('SIGKILL')) await once(child, 'exit');
  }
}
