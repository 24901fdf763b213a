// IndexedDB, as a store of records. A record may need long texts, which are kept once, and for as long as any does.
// What the records mean is the engine's business: see `docs/formats.md`.

import { type DBSchema, type IDBPDatabase, openDB } from "idb";

const NAME = "podplace";

interface Schema extends DBSchema {
  records: { key: string; value: { key: string; value: string; needs: string[] }; indexes: { needs: string } };
  texts: { key: string; value: string };
}

type Listener = (key: string, value: string | undefined) => void;

/** As in `web/src/browser/database.rs`. */
export class Database {
  /** Every record as the page starts. */
  readonly records = new Map<string, string>();
  readonly #database: IDBPDatabase<Schema>;
  readonly #otherTabs = new BroadcastChannel(NAME);

  private constructor(database: IDBPDatabase<Schema>) {
    this.#database = database;
    this.listen((key, value) => (value === undefined ? this.records.delete(key) : this.records.set(key, value)));
  }

  /** Fails where the browser blocks storage. */
  static async open(): Promise<Database> {
    const database = await openDB<Schema>(NAME, 1, {
      upgrade(fresh) {
        fresh.createObjectStore("records", { keyPath: "key" }).createIndex("needs", "needs", { multiEntry: true });
        fresh.createObjectStore("texts");
      },
      // A later release that changes the stores must not wait for this tab.
      blocking: () => database.close(),
    });
    const opened = new Database(database);
    for (const { key, value } of await database.getAll("records")) opened.records.set(key, value);
    return opened;
  }

  /** For what other tabs write. */
  listen(listener: Listener): void {
    this.#otherTabs.addEventListener("message", ({ data }: MessageEvent<Parameters<Listener>>) => listener(...data));
  }

  /** Without a value it deletes. It is one transaction, so no tab can take away a text that another has come to need. */
  async write(key: string, value: string | undefined, needs: string[], textOf: (digest: string) => string | undefined): Promise<void> {
    const transaction = this.#database.transaction(["records", "texts"], "readwrite");
    const [records, texts] = [transaction.objectStore("records"), transaction.objectStore("texts")];
    const add = async (digest: string): Promise<unknown> => {
      const text = (await texts.count(digest)) === 0 ? textOf(digest) : undefined;
      return text === undefined ? undefined : texts.put(text, digest);
    };
    const release = async (digest: string): Promise<unknown> => (await records.index("needs").count(digest)) === 0 && texts.delete(digest);
    const change = async (): Promise<unknown> => {
      const [old] = await Promise.all([records.get(key), value === undefined ? records.delete(key) : records.put({ key, value, needs })]);
      return Promise.all([...needs.map(add), ...(old?.needs ?? []).map(release)]);
    };
    await Promise.all([change(), transaction.done]);
    this.#otherTabs.postMessage([key, value]);
  }

  readTexts(digests: string[]): Promise<(string | undefined)[]> {
    return Promise.all(digests.map((digest) => this.#database.get("texts", digest)));
  }
}
