import { BlobReader, type FileEntry, ZipReader } from '@zip.js/zip.js/lib/zip-core-native.js';
import { type Chunks, chunksOf } from '../lists/streams.ts';
import { LogError } from '../messages/en/log-errors.ts';

interface ZippedFile {
  name: string;
  /** Unpacked only as it is read. */
  content: Chunks;
  /** Its packed size as a share of its whole size. */
  packedShare: number;
}

function broken(log: string, error: unknown): LogError {
  return new LogError('log-broken-zip', { log, detail: error instanceof Error ? error.message : String(error) });
}

export async function* filesInZip(zipName: string, blob: Blob): AsyncGenerator<ZippedFile> {
  const reader = new ZipReader(new BlobReader(blob), { useWebWorkers: false, checkCrc32: true });
  try {
    for await (const entry of reader.getEntriesGenerator()) {
      if (entry.directory) continue;
      const name = `${zipName}/${entry.filename}`;
      yield { name, content: contentOf(name, entry), packedShare: entry.compressedSize / entry.uncompressedSize };
    }
  } catch (error) {
    throw broken(zipName, error);
  }
}

async function* contentOf(name: string, entry: FileEntry): AsyncGenerator<Uint8Array> {
  let fail: (error: unknown) => void;
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>({
    start(controller) {
      fail = (error) => controller.error(error);
    },
  });
  const written = entry.getData(writable);
  written.catch((error) => fail(error));
  try {
    yield* chunksOf(readable);
    await written;
  } catch (error) {
    throw broken(name, error);
  }
}
