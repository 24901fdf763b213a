// What the page has put in the browser's storage.

import { expect } from "./fixtures";

type Texts = Record<string, string>;

/** Playwright's or Puppeteer's. */
interface Page {
  evaluate(read: () => Texts | Promise<Texts>): Promise<Texts>;
}

/** The database's records and long texts, by key. The page must have started, and so have made the database. */
export function inDatabase(page: Page): Promise<Texts> {
  return page.evaluate(async () => {
    const result = <T>(request: IDBRequest<T>) => new Promise<T>((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await result(indexedDB.open("podplace"));
    const transaction = database.transaction(["records", "texts"]);
    const [records, texts] = [transaction.objectStore("records"), transaction.objectStore("texts")];
    const [all, digests, long] = await Promise.all([result(records.getAll()), result(texts.getAllKeys()), result(texts.getAll())]);
    database.close();
    return Object.fromEntries([...all.map(({ key, value }) => [key, value]), ...digests.map((digest, index) => [digest, long[index]])]);
  });
}

export function inLocalStorage(page: Page): Promise<Texts> {
  return page.evaluate(() => ({ ...localStorage }));
}

/** Waits until the database has a draft that holds `text`. */
export async function expectSaved(page: Page, text: string) {
  await expect.poll(async () => Object.values(await inDatabase(page)).some((value) => value.includes(text)), `"${text}" is stored`).toBe(true);
}
