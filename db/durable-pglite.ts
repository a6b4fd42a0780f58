import fs from "node:fs";
import { inspect } from "node:util";
import {
  PGlite,
  type PGliteOptions,
  type QueryOptions,
  type Results,
  type Transaction,
} from "@electric-sql/pglite";
import { NodeFS } from "@electric-sql/pglite/nodefs";
import { refuseIfDiskIsLow, RESERVE } from "@/lib/runtime/disk-space";
import { isFolderFlushRefusal } from "@/lib/runtime/files";
import { logError } from "@/lib/runtime/log";

/** The parts of Emscripten's file system that are changed here. Its types leave them out. */
interface OpenFile {
  nfd: number;
  path: string;
}
interface FileOperations {
  write(file: OpenFile, ...rest: unknown[]): number;
  fsync?(file: OpenFile): number;
}

/** `-F` switches fsync off. The log's default, fdatasync, does nothing in WebAssembly. */
const START_PARAMETERS = [
  ...PGlite.defaultStartParams.filter((parameter) => parameter !== "-F"),
  ...["-c", "fsync=on", "-c", "wal_sync_method=fsync"],
];

/** PostgreSQL ends itself after such a failure and recovers from its log. PGlite would spin for ever. */
function orEndProcess<Result>(operation: () => Result): Result {
  try {
    return operation();
  } catch (error) {
    // Emscripten throws plain objects.
    logError("The database cannot write to its disk, so the shop stops", inspect(error));
    process.exit(1);
  }
}

function flush(descriptor: number): void {
  try {
    fs.fsyncSync(descriptor);
  } catch (error) {
    if (fs.fstatSync(descriptor).isFile() || !isFolderFlushRefusal(error)) throw error;
  }
}

function makeDurable(operations: FileOperations): void {
  const { write } = operations;
  operations.write = (file, ...rest) =>
    file.path.includes("/pg_wal/")
      ? orEndProcess(() => write(file, ...rest))
      : write(file, ...rest);

  operations.fsync = ({ nfd }) => {
    orEndProcess(() => flush(nfd));
    return 0;
  };
}

/** PGlite's own file system takes every fsync and does nothing. */
class DurableFiles extends NodeFS {
  override async init(...inputs: Parameters<NodeFS["init"]>): ReturnType<NodeFS["init"]> {
    const { emscriptenOpts } = await super.init(...inputs);
    emscriptenOpts.preRun?.push(({ NODEFS }) =>
      makeDurable((NODEFS as unknown as { stream_ops: FileOperations }).stream_ops),
    );
    return { emscriptenOpts };
  }
}

/** A PGlite whose commits outlast a power cut, and which takes no work that could fill its disk. */
export class DurablePglite extends PGlite {
  constructor(
    private readonly folder: string,
    options: Pick<PGliteOptions, "extensions">,
  ) {
    super({ ...options, fs: new DurableFiles(folder), startParams: START_PARAMETERS });
  }

  override async query<Row>(
    text: string,
    values?: unknown[],
    options?: QueryOptions,
  ): Promise<Results<Row>> {
    refuseIfDiskIsLow(this.folder, RESERVE.database);
    return super.query(text, values, options);
  }

  override async transaction<Result>(work: (tx: Transaction) => Promise<Result>): Promise<Result> {
    refuseIfDiskIsLow(this.folder, RESERVE.database);
    return super.transaction(work);
  }
}
