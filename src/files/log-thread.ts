// What each of `LogThreads` runs.
import { on } from 'node:events';
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { PartReader } from '../logs/part-reader.ts';
import { packVisits } from '../logs/visits.ts';

const port = parentPort as MessagePort;
const reader = new PartReader(workerData);
const parts = on(port, 'message');
port.postMessage('ready');
for await (const [part] of parts) {
  const reading = await reader.read(part);
  const visits = packVisits(reading.visits);
  port.postMessage({ ...reading, visits }, [visits.numbers.buffer, reading.values.buffer]);
}
