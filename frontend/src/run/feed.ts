import { requestJson } from "../api/http";
import { listen } from "../api/socket";
import { hasEnded, type Change, type Run } from "../api/types";
import { addFigures, type PackedFigures } from "./figures";
import { RunModel } from "./model";
import { Detail, modelFromOverview, type Overview } from "./overview";

/** A run with more changes is drawn from its overview. */
const MOST_CHANGES = 30_000;
/** A run that ends sooner is drawn once, whole. */
const REDRAW_MS = 250;

type Message = { type: "status"; run: Run } | { type: "changes"; changes: Change[] };

/** What is known of a run. The model grows in place, and each growth makes a new one of these. */
export interface Shown {
  run: Run;
  model: RunModel;
  /** Only for a big run. */
  detail?: Detail;
  complete: boolean;
  /** A big run that is still being computed, of which only the start is held. */
  truncated: boolean;
}

export interface FeedState {
  shown?: Shown;
  connected: boolean;
  error?: string;
}

/** Keeps a model of one run up with the server, and reports each step until it is closed. */
export class Feed {
  private run?: Run;
  private model = new RunModel();
  private detail?: Detail;
  private connected = true;
  private error?: string;
  private closed = false;
  private timer?: ReturnType<typeof setTimeout>;
  private hangUp: () => void;

  constructor(
    private readonly runId: string,
    private readonly report: (state: FeedState) => void,
  ) {
    this.hangUp = this.connect();
  }

  close(): void {
    this.closed = true;
    this.hangUp();
  }

  private get full(): boolean {
    return this.model.seq > MOST_CHANGES;
  }

  private get complete(): boolean {
    if (this.detail) return true;
    return this.run !== undefined && hasEnded(this.run) && this.model.seq >= this.run.progress.changes;
  }

  private connect(): () => void {
    return listen<Message>(() => `runs/${this.runId}/?${this.full ? "changes=false" : `after=${this.model.seq}`}`, {
      onMessage: (message) => this.receive(message),
      onConnected: (connected) => {
        this.connected = connected;
        this.publishSoon();
      },
      onRefused: (reason) => this.fail(reason),
    });
  }

  private receive(message: Message): void {
    this.error = undefined;
    if (message.type === "status") this.run = message.run;
    if (message.type === "changes") for (const change of message.changes) this.model.apply(change);

    if (this.complete) {
      this.finish();
    } else if (this.run && hasEnded(this.run) && this.run.progress.changes > MOST_CHANGES) {
      this.finish(this.loadOverview());
    } else {
      if (message.type === "changes" && this.full) {
        this.hangUp();
        this.hangUp = this.connect();
      }
      this.publishSoon();
    }
  }

  /** Figures that come soon are drawn together with the rest. */
  private finish(loading?: Promise<void>): void {
    this.hangUp();
    if (!loading) this.publishSoon();
    Promise.all([requestJson<PackedFigures>(`runs/${this.runId}/figures/`), loading]).then(
      ([figures]) => {
        addFigures(this.model, figures);
        this.publish();
      },
      (error: Error) => this.fail(error.message),
    );
  }

  private async loadOverview(): Promise<void> {
    const overview = await requestJson<Overview>(`runs/${this.runId}/overview/`);
    this.model = modelFromOverview(overview);
    this.detail = new Detail(this.runId, this.model, overview.pages, () => this.publishSoon());
    this.publishSoon();
  }

  private fail(error: string): void {
    this.error = error;
    this.publish();
  }

  private publishSoon(): void {
    this.timer ??= setTimeout(() => this.publish(), REDRAW_MS);
  }

  private publish(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const { run, model, detail, complete, connected, error } = this;
    if (!this.closed)
      this.report({
        shown: run && { run, model, detail, complete, truncated: this.full && !complete },
        connected,
        error,
      });
  }
}
