import { type ChildProcess, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import type { PGlite } from "@electric-sql/pglite";
import { drizzle } from "drizzle-orm/pglite";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { CASING, type Database } from "@/db/database";
import { variablesSchema } from "@/lib/env/variables";
import { Client } from "./client";
import { createTestDatabase } from "./database";
import { waitFor } from "./wait";

export const PASSWORD = "Correct-horse-7";
export const ADMIN_EMAIL = "owner@example.com";

/** A test's shop is gone before optimising PGlite's WebAssembly could pay for itself. */
const IS_TEST = Boolean(process.env.VITEST ?? process.env.TEST_WORKER_INDEX);
const QUICK_START = IS_TEST ? ["--no-wasm-tier-up", "--no-wasm-dynamic-tiering"] : [];
const SERVE = ["node_modules/next/dist/bin/next", "start", "--hostname", "127.0.0.1"];
const SHORT_CUTS = ["quick-shop", "finished-photos"];
const NEXT_START = [
  ...QUICK_START,
  "--require",
  "./tests/harness/inside-shop.cjs",
  ...(IS_TEST ? SHORT_CUTS.flatMap((name) => ["--require", `./tests/harness/${name}.cjs`]) : []),
  ...SERVE,
];
/** With none of the tests' code inside it, so that no result is handed over finished. */
export const AS_IN_PRODUCTION = { command: [...QUICK_START, ...SERVE] };

/** An undefined value leaves the variable unset, so that a `.env` file may set it. */
type Variables = Record<string, string | undefined>;

/** Node's arguments, and the folder to run it in. */
interface Program {
  command: string[];
  cwd?: string;
}

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** Blank values keep a developer's own `.env`, with its real keys, out of the tests. */
export function isolatedEnvironment(variables: Variables) {
  const blanks = Object.fromEntries(Object.keys(variablesSchema.shape).map((name) => [name, ""]));
  return {
    ...process.env,
    ...blanks,
    NODE_ENV: "production" as const,
    NEXT_TELEMETRY_DISABLED: "1",
    // The test runners switch it off, and benchmarks leave it on.
    PRETRAINED_MODELS: process.env.PRETRAINED_MODELS ?? "",
    QUICK_PASSWORDS: IS_TEST ? "1" : "",
    // V8 keeps what it has compiled, for the next shop.
    NODE_COMPILE_CACHE: path.resolve("node_modules/.cache/heirloom/compiled"),
    ...variables,
  };
}

/** The shop may remove a folder while this is walking it. */
function filesUnder(folder: string): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
      const inner = path.join(folder, entry.name);
      return entry.isDirectory() ? filesUnder(inner) : [inner];
    });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return [];
    throw error;
  }
}

/** The built app in a process of its own, with its own data. */
export class Shop {
  log = "";
  process!: ChildProcess;

  private constructor(
    readonly url: string,
    readonly dataDir: string,
    readonly variables: Variables,
    private readonly database: Awaited<ReturnType<typeof createTestDatabase>>,
    private readonly program: Program,
  ) {}

  static async start(
    variables: Variables = {},
    program: Program = { command: NEXT_START },
    prepare?: (db: Database, dataDir: string) => Promise<unknown>,
  ) {
    if (program.command === NEXT_START && !existsSync(".next/BUILD_ID"))
      throw new Error("The shop is not built. Run `npm test`, or `npm run build` first.");
    const port = variables.PORT ?? String(await freePort());
    const dataDir = mkdtempSync(path.join(tmpdir(), "heirloom-test-"));
    const database = await createTestDatabase(dataDir);
    if (prepare) {
      const { db, close } = await database.open();
      await prepare(db, dataDir).finally(close);
    }
    const defaults = {
      PORT: port,
      DATA_DIR: dataDir,
      DATABASE_URL: database.url,
      ADMIN_EMAIL,
      ADMIN_PASSWORD: PASSWORD,
    };
    const shop = new Shop(
      `http://127.0.0.1:${port}`,
      dataDir,
      { ...defaults, ...variables },
      database,
      program,
    );
    await shop.launch().catch(async (error) => {
      await shop.stop();
      throw error;
    });
    return shop;
  }

  async launch() {
    this.process = spawn(process.execPath, this.program.command, {
      cwd: this.program.cwd,
      env: isolatedEnvironment(this.variables),
      stdio: ["pipe", "pipe", "pipe", "ipc"],
      serialization: "advanced",
    });
    for (const output of [this.process.stdout, this.process.stderr]) {
      output!.on("data", (text) => {
        this.log += text;
        if (process.env.SHOP_LOG) process.stderr.write(text);
      });
    }
    await waitFor("the shop to start", async () => {
      if (this.process.exitCode !== null) throw new Error(`The shop stopped:\n${this.log}`);
      return (await fetch(`${this.url}/api/health`).catch(() => null))?.ok;
    });
  }

  /** Always the hard way, as a power cut would. */
  async kill() {
    if (this.process.exitCode !== null || this.process.signalCode) return;
    this.process.kill("SIGKILL");
    await once(this.process, "exit");
  }

  private ask(errand: string, ...inputs: unknown[]) {
    const id = randomUUID();
    return new Promise((resolve, reject) => {
      const listen = (reply: { id: string; answer: unknown; failure?: string }) => {
        if (reply.id !== id) return;
        this.process.off("message", listen);
        if (reply.failure) reject(new Error(reply.failure));
        else resolve(reply.answer);
      };
      this.process.on("message", listen).send({ id, errand, inputs });
    });
  }

  /** Works on the running shop's database, without transactions. */
  async withDb<Result>(work: (db: Database) => Promise<Result>) {
    if (this.database.shared) return work(await this.database.shared());
    const query = (sql: string, params: unknown[], { rowMode }: { rowMode: string }) =>
      this.ask("query", sql, params, rowMode);
    return work(drizzle({ client: { query } as unknown as PGlite, casing: CASING }));
  }

  /** Runs the sweep as a start does, after `change` has worked on the database. */
  async sweep(change?: (db: Database) => Promise<unknown>) {
    if (change) await this.withDb(change);
    await this.ask("sweep");
  }

  /** Restarts the shop, which also runs its sweep. In between, `change` may work on the database. */
  async restart<Result>(change?: (db: Database) => Promise<Result>) {
    await this.kill();
    const connection = change && (await this.database.open());
    const result = await change?.(connection!.db).finally(() => connection!.close());
    await this.launch();
    return result as Result;
  }

  async stop() {
    await this.kill();
    await this.database.drop();
    rmSync(this.dataDir, { recursive: true, force: true });
  }

  visitor() {
    return new Client(this.url);
  }

  async register(fields: object = {}) {
    const account = {
      firstName: "Test",
      lastName: "Customer",
      email: `${randomUUID()}@example.com`,
      password: PASSWORD,
    };
    return new Client(
      this.url,
      await this.visitor().succeed("POST", "/auth/register", { ...account, ...fields }),
    );
  }

  async login(email: string, password = PASSWORD) {
    return new Client(
      this.url,
      await this.visitor().succeed("POST", "/auth/login", { email, password }),
    );
  }

  admin() {
    return this.login(ADMIN_EMAIL);
  }

  /** The paths of the files on disk that contain this text. */
  storedFiles(part = "") {
    return filesUnder(path.join(this.dataDir, "files")).filter((file) => file.includes(part));
  }
}
