import type { Milestone } from "../golf/group/milestones.ts";
import type { Outbox } from "./outbox.ts";

/** What the game page saves through: the server, or the phone's own storage. */
export interface Keeper {
  outbox: Omit<Outbox, "receive" | "setAside">;
  /** For `data-sync`. */
  readonly status: "saved" | "waiting" | "conflict" | "phone";
  /** Whether the last request got no answer. */
  offline: boolean;
  /** The server's reason, if it refused the last request. */
  refusal: string;
  /** Whether the last request failed, for either reason. */
  readonly trouble: boolean;
  /** Why the game's link no longer works; empty while it does. */
  gone: "" | "deleted" | "replaced" | "unknown";
  readonly notice: string;
  /** A question that the page must ask before any other. */
  readonly question: KeeperQuestion | undefined;
  /** Sends what is waiting, or else polls for changes. */
  run(): Promise<void>;
  /** Like `run`, but aborts a request that is under way. */
  restart(): Promise<void>;
  /** The address that makes a rematch with no server. */
  rematchOnPhone(): string;
  /** The records and milestones of a game that lives on the phone. For other games, the server is asked. */
  milestones?(): Promise<Milestone[]>;
  /** Starts polling, and following changes made in other tabs. */
  watch(): void;
}

export interface KeeperQuestion {
  text: string;
  answers: { label: string; detail?: string; choose: () => void }[];
}
