import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8';

const ENOUGH = 32 * 1024 * 1024;
let isHeld = false;

/**
 * To be called now and then in a long, streaming job. Node 20 stops the heap's young generation at 32 MiB, while Node 24
 * lets it grow to 128 MiB for little gain. Its size cannot be set once Node runs, but its growth can be stopped.
 */
export function holdYoungHeap(): void {
  if (isHeld) return;
  isHeld = getHeapSpaceStatistics().some((space) => space.space_name === 'new_space' && space.space_size >= ENOUGH);
  if (isHeld) setFlagsFromString('--semi-space-growth-factor=1');
}
