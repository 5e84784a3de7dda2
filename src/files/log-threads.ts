import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { Part, PartReading, PartSettings } from '../logs/part-reader.ts';
import type { PartHelpers } from '../logs/reader.ts';
import type { Senders } from '../logs/senders.ts';
import { type PackedVisits, unpackVisits } from '../logs/visits.ts';

/** The main thread adds up what the others read, and cannot keep up with more. */
const MOST_THREADS = 8;
/** In bytes. Less is read before a thread would have started. */
const WORTH_THREADS = 12 * 2 ** 20;
/** A thread has the next parts at hand, since the main one answers only between its own. */
const PARTS_FOR_EACH = 4;

interface Thread {
  worker: Worker;
  isReady: boolean;
  waiting: PromiseWithResolvers<PartReading<PackedVisits>>[];
}

type PromiseWithResolvers<Value> = { resolve(value: Value): void; reject(error: unknown): void };

/** Threads that read parts of logs. One gets work only once it has started, so one that cannot start is never missed. */
export class LogThreads implements PartHelpers {
  private readonly threads: Thread[] = [];
  private readonly settings: PartSettings;
  private readonly senders: Senders;
  private readonly count: number;
  private knownSize: number;

  constructor(settings: PartSettings, senders: Senders, size: number | null, threads?: number) {
    this.settings = settings;
    this.senders = senders;
    this.count = (threads ?? Math.min(MOST_THREADS, availableParallelism())) - 1;
    this.knownSize = size ?? 0;
  }

  get window(): number {
    return this.threads.length === 0 ? 0 : (this.threads.length + 1) * PARTS_FOR_EACH;
  }

  read(part: Part): Promise<PartReading> | null {
    // Packed logs and streams show their size only as they are read.
    this.knownSize += part.lines.length;
    while (this.knownSize > WORTH_THREADS && this.threads.length < this.count) this.threads.push(this.start());
    const [thread] = this.threads.filter(({ isReady }) => isReady).sort((a, b) => a.waiting.length - b.waiting.length);
    if (thread === undefined || thread.waiting.length >= PARTS_FOR_EACH) return null;
    thread.worker.postMessage(part, [part.lines.buffer]);
    const reading = new Promise<PartReading<PackedVisits>>((resolve, reject) =>
      thread.waiting.push({ resolve, reject }),
    ).then(({ visits, ...rest }) => ({ ...rest, visits: unpackVisits(visits, (header) => this.senders.of(header)) }));
    // It is awaited only in its turn, and may fail before that.
    reading.catch(() => {});
    return reading;
  }

  close(): void {
    for (const { worker } of this.threads) void worker.terminate();
  }

  private start(): Thread {
    const worker = new Worker(new URL('./log-thread.js', import.meta.url), { workerData: this.settings, execArgv: [] });
    const thread: Thread = { worker, isReady: false, waiting: [] };
    worker.on('message', (reading: PartReading<PackedVisits>) => {
      thread.isReady = true;
      thread.waiting.shift()?.resolve(reading);
    });
    worker.on('error', (error) => {
      thread.isReady = false;
      for (const { reject } of thread.waiting.splice(0)) reject(error);
    });
    return thread;
  }
}
