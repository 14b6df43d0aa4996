/** A machine is not told when a session gives it up, so it lets go of whatever goes unused for this long. */
const longestIdle = 300_000;

interface Lease<Value> {
  value: Promise<Value>;
  users: number;
  timer?: NodeJS.Timeout;
}

/** Things that a machine holds for sessions, by key. */
export class Leases<Value> {
  private readonly leases = new Map<string, Lease<Value>>();

  constructor(private readonly release: (value: Value) => Promise<unknown>) {}

  get size(): number {
    return this.leases.size;
  }

  /** Calls `open` if there is nothing under the key. What fails to open is not kept. */
  async use<Result>(key: string, open: () => Promise<Value>, work: (value: Value) => Promise<Result>): Promise<Result> {
    const lease = this.leases.get(key) ?? { value: open(), users: 0 };
    this.leases.set(key, lease);
    clearTimeout(lease.timer);
    lease.users += 1;
    try {
      return await work(await lease.value.catch((error) => this.end(key).then(() => Promise.reject(error))));
    } finally {
      if (--lease.users === 0 && this.leases.get(key) === lease)
        lease.timer = setTimeout(() => this.end(key), longestIdle).unref();
    }
  }

  /** It never rejects. */
  async end(key: string): Promise<void> {
    const lease = this.leases.get(key);
    this.leases.delete(key);
    clearTimeout(lease?.timer);
    await lease?.value.then(this.release).catch(() => {});
  }

  async endAll(): Promise<void> {
    await Promise.all([...this.leases.keys()].map((key) => this.end(key)));
  }
}
