/** The routes behind the sample shop's page. Only `holdline demo` has them. */
import type { Owner } from './chat.ts';
import type { Status } from './status.ts';
import type { Trace } from './trace.ts';

export type SwitchName = 'primary' | 'model';

/** `GET /demo/shop` */
export interface DemoShop {
  name: string;
  customers: { id: string; name: string; email: string; orderIds: string[] }[];
}

/** `POST /demo/sign-in` with `{ customerId }` */
export interface DemoSignIn {
  identity: string;
}

/** `GET /demo/state`; also the reply to `POST /demo/switches` with `{ name, cut }` and to `POST /demo/release`. */
export interface DemoState {
  status: Status;
  /** Whether the primary and the model are cut off. `model` is absent when none is configured. */
  cut: { primary: boolean; model?: boolean };
  /** The newest turn of any conversation. `POST /demo/release` gives that conversation back to the bot. */
  lastTurn: { question: string; owner: Owner; trace: Trace } | null;
}
