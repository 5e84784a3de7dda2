import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { Part, PartReading, PartSettings } from '../logs/part-reader.ts';
import type { PartHelpers } from '../logs/reader.ts';

/** The main thread adds up what the others read, and cannot keep up with more. */
const MOST_THREADS = 8;
/** In bytes. For less, starting a thread and compiling its code again costs more than it saves. */
const WORTH_THREADS = 48 * 2 ** 20;
/** Next to nothing outlives a part, so a thread needs little room for new objects. */
const LIMITS = { maxYoungGenerationSizeMb: 24 };
/** A thread has the next parts at hand, since the main one answers only between its own. */
const PARTS_FOR_EACH = 4;

interface Thread {
  worker: Worker;
  isReady: boolean;
  waiting: { resolve(reading: PartReading): void; reject(error: unknown): void }[];
}

/** Threads that read parts of logs. One gets work only once it has started, so one that cannot start is never missed. */
export class LogThreads implements PartHelpers {
  private readonly threads: Thread[] = [];
  private readonly settings: PartSettings;
  private readonly count: number;
  private readonly size: number;
  private bytesRead = 0;

  constructor(settings: PartSettings, size: number | null, threads?: number) {
    this.settings = settings;
    this.count = (threads ?? Math.min(MOST_THREADS, availableParallelism())) - 1;
    this.size = size ?? 0;
  }

  get window(): number {
    return this.threads.length === 0 ? 0 : (this.threads.length + 1) * PARTS_FOR_EACH;
  }

  read(part: Part): Promise<PartReading> | null {
    // Packed logs and streams show their size only as they are read.
    this.bytesRead += part.lines.length;
    while (Math.max(this.size, this.bytesRead) > WORTH_THREADS && this.threads.length < this.count)
      this.threads.push(this.start());
    const [thread] = this.threads.filter(({ isReady }) => isReady).sort((a, b) => a.waiting.length - b.waiting.length);
    if (thread === undefined || thread.waiting.length >= PARTS_FOR_EACH) return null;
    thread.worker.postMessage(part, [part.lines.buffer]);
    const reading = new Promise<PartReading>((resolve, reject) => thread.waiting.push({ resolve, reject }));
    // It is awaited only in its turn, and may fail before that.
    reading.catch(() => {});
    return reading;
  }

  close(): void {
    for (const { worker } of this.threads) void worker.terminate();
  }

  private start(): Thread {
    const worker = new Worker(new URL('./log-thread.js', import.meta.url), {
      workerData: this.settings,
      execArgv: [],
      resourceLimits: LIMITS,
    });
    const thread: Thread = { worker, isReady: false, waiting: [] };
    worker.on('message', (reading: PartReading) => {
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
