/** Lets one loop handle, one at a time, what comes back from work that runs side by side. */
export class Inbox {
  private readonly queue: (() => Promise<unknown>)[] = [];
  private underWay = 0;
  private waiter: (() => void) | undefined;

  constructor(private readonly onError: (error: unknown) => void) {}

  post(handle: () => Promise<unknown>): void {
    this.queue.push(handle);
    this.wake();
  }

  /** Counts `work` as under way until it settles, then posts its handler. */
  expect<Value>(work: Promise<Value>, handle: (value: Value) => Promise<unknown>, onError = this.onError): void {
    this.underWay += 1;
    void work
      .then((value) => this.queue.push(() => handle(value)), onError)
      .finally(() => {
        this.underWay -= 1;
        this.wake();
      });
  }

  get hasPending(): boolean {
    return this.queue.length > 0;
  }

  get isIdle(): boolean {
    return this.queue.length === 0 && this.underWay === 0;
  }

  /** Handles the next thing, or else waits until there may be one. */
  async handleNext(): Promise<void> {
    const handle = this.queue.shift();
    if (handle) await handle().catch(this.onError);
    else {
      await new Promise<void>((resolve) => {
        this.waiter = resolve;
      });
    }
  }

  wake(): void {
    this.waiter?.();
  }
}
