import { createHmac, randomUUID } from "node:crypto";
import pLimit, { type LimitFunction } from "p-limit";
import { type FakeRequest, HttpFake, json } from "./http-fake";

const EVENT_KEY = "fake-event-key";
const SIGNING_SECRET = "ab12".repeat(16);

export interface JobEvent {
  name: string;
  data: Record<string, unknown>;
}

interface FunctionConfig {
  id: string;
  triggers: { event?: string; cron?: string; expression?: string }[];
  concurrency?: { limit: number; key: string };
  singleton?: { key: string };
  steps: { step: { retries?: { attempts: number } } };
}

/** The free plan pauses every run beyond this. */
export const MONTHLY_EXECUTIONS = 50_000;

/** Only expressions such as `event.data.id`. */
function keyOf(config: FunctionConfig, expression: string, event: JobEvent) {
  return `${config.id} ${event.data[expression.replace("event.data.", "")]}`;
}

/** Inngest signs canonical JSON. */
function withSortedKeys(_key: string, value: unknown) {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Inngest's side of the protocol: it takes events, and drives the app's functions by signed requests. */
export class FakeInngest extends HttpFake {
  readonly events: JobEvent[] = [];
  functions: FunctionConfig[] = [];
  /** While set, each event is run as it arrives. Otherwise the test runs it. */
  isAutomatic = false;
  private shopUrl = "";
  /** A run and each of its steps count as one each. */
  executions = 0;
  private readonly singletons = new Set<string>();
  private readonly keyLimits = new Map<string, LimitFunction>();
  private readonly planLimit = pLimit(5);

  get variables() {
    return {
      INNGEST_EVENT_KEY: EVENT_KEY,
      INNGEST_SIGNING_KEY: `signkey-test-${SIGNING_SECRET}`,
      INNGEST_BASE_URL: this.url,
    };
  }

  /** Has the app register its functions, as a deployment does. */
  async sync(shopUrl: string) {
    this.shopUrl = shopUrl;
    const response = await fetch(`${shopUrl}/api/inngest`, { method: "PUT" });
    if (!response.ok) throw new Error(`Sync failed: ${await response.text()}`);
  }

  eventsFor(id: string) {
    return this.events.filter((event) => event.data.id === id);
  }

  /** A singleton drops an event that arrives during a run. */
  async run(event: JobEvent) {
    const config = this.functionFor(event)!;
    const key = config.singleton ? keyOf(config, config.singleton.key, event) : randomUUID();
    if (this.singletons.has(key)) return "skipped";
    this.singletons.add(key);
    return this.runToEnd(config, event).finally(() => this.singletons.delete(key));
  }

  /** With its retries, and then its failure handler. */
  private async runToEnd(config: FunctionConfig, event: JobEvent) {
    if (await this.execute(config, event)) return "completed";

    const handler = this.functions.find(({ id }) => id === `${config.id}-failure`);
    const failure = {
      function_id: config.id,
      run_id: "run",
      error: { name: "Error", message: "Failed" },
      event,
    };
    if (handler) await this.execute(handler, { name: "inngest/function.failed", data: failure });
    return "failed";
  }

  /** Concurrency limits count the steps that are executing, not the runs. */
  private inTurn(config: FunctionConfig, event: JobEvent, step: () => Promise<Response>) {
    if (!config.concurrency) return this.planLimit(step);
    const key = keyOf(config, config.concurrency.key, event);
    if (!this.keyLimits.has(key)) this.keyLimits.set(key, pLimit(config.concurrency.limit));
    return this.keyLimits.get(key)!(() => this.planLimit(step));
  }

  private functionFor(event: JobEvent) {
    return this.functions.find(({ triggers }) =>
      triggers.some((trigger) => trigger.event === event.name),
    );
  }

  runCron() {
    const config = this.functions.find(({ triggers }) => triggers.some((trigger) => trigger.cron))!;
    return this.execute(config, { name: "inngest/scheduled.timer", data: {} });
  }

  call(functionId: string, payload: object, secret = SIGNING_SECRET) {
    const body = JSON.stringify(payload, withSortedKeys);
    const time = Math.round(Date.now() / 1000);
    const signature = createHmac("sha256", secret)
      .update(body + time)
      .digest("hex");
    return fetch(`${this.shopUrl}/api/inngest?fnId=${functionId}&stepId=step`, {
      method: "POST",
      body,
      headers: {
        "Content-Type": "application/json",
        "X-Inngest-Signature": `t=${time}&s=${signature}`,
      },
    });
  }

  /** One step per request. Each finished step is remembered and sent back with the next. */
  private async execute(config: FunctionConfig, event: JobEvent) {
    const steps: Record<string, unknown> = {};
    const runId = randomUUID();
    if (++this.executions > MONTHLY_EXECUTIONS) return false;
    for (let attempt = 0; attempt <= (config.steps.step.retries?.attempts ?? 0);) {
      const stack = { stack: Object.keys(steps), current: Object.keys(steps).length };
      const ctx = {
        run_id: runId,
        attempt,
        disable_immediate_execution: false,
        use_api: false,
        stack,
      };
      const payload = { event, events: [event], steps, ctx, version: 2 };
      const response = await this.inTurn(config, event, () => this.call(config.id, payload)).catch(
        () => null,
      );
      if (response?.status === 200) return true;

      const operations = response?.status === 206 ? await response.json() : [];
      if (operations.some(({ op }: { op: string }) => op === "RunComplete")) return true;
      const finished = operations.filter(({ op }: { op: string }) => op === "StepRun");
      for (const { id, data } of finished) steps[id] = { type: "data", data: data ?? null };
      this.executions += finished.length;
      attempt = finished.length > 0 ? 0 : attempt + 1;
    }
    return false;
  }

  protected answer({ url, body }: FakeRequest) {
    if (url.pathname === "/fn/register") {
      this.functions = JSON.parse(body.toString()).functions;
      return json({ status: 200, modified: true });
    }
    if (url.pathname !== `/e/${EVENT_KEY}`) return json({ error: "Not found" }, 404);

    const events: JobEvent[] = JSON.parse(body.toString());
    this.events.push(...events);
    if (this.isAutomatic)
      for (const event of events) if (this.functionFor(event)) void this.run(event).catch(() => {});
    return json({ ids: events.map(() => randomUUID()), status: 200 });
  }
}
