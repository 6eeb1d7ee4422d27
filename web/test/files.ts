// The game's stored files, in the browser and in tests/fixtures.

import { readFile, readdir } from "node:fs/promises";
import { join } from "node:path";
import type { Page } from "playwright-core";

/** Texts by name. */
export type Files = Record<string, string>;

export async function fixture(folder: string): Promise<Files> {
  const root = join("../tests/fixtures", folder);
  const names = (await readdir(root, { recursive: true })).filter((name) => name.endsWith(".json"));
  return Object.fromEntries(await Promise.all(names.map(async (name) => [name, await readFile(join(root, name), "utf8")])));
}

/** Settings with no animation to wait for, and no relay to call. */
export const QUIET: Files = {
  "settings.json": JSON.stringify({
    format: "battleship settings",
    version: 1,
    values: { relay: "off", speed: "instant", motion: "reduced" },
    commands: [],
  }),
};

/** The committed files whose names begin with `prefix`. The game must have made its database. */
export function readFiles(page: Page, prefix = ""): Promise<Files> {
  return page.evaluate(async (start) => {
    const opening = indexedDB.open("battleship");
    await new Promise((done) => opening.addEventListener("success", done));
    const store = opening.result.transaction("files").objectStore("files");
    const range = IDBKeyRange.bound(start, `${start}\uffff`);
    const [names, texts] = [store.getAllKeys(range), store.getAll(range)];
    await new Promise((done) => texts.addEventListener("success", done));
    opening.result.close();
    return Object.fromEntries(names.result.map((name, place) => [name, texts.result[place]]));
  }, prefix);
}

/** Replaces all the files. The game must have made its database, and must not be running. */
export function replaceFiles(page: Page, files: Files): Promise<void> {
  return page.evaluate(async (json) => {
    const opening = indexedDB.open("battleship");
    await new Promise((done) => opening.addEventListener("success", done));
    const transaction = opening.result.transaction("files", "readwrite");
    const store = transaction.objectStore("files");
    store.clear();
    for (const [name, text] of Object.entries(JSON.parse(json))) store.put(text, name);
    await new Promise((done) => transaction.addEventListener("complete", done));
    opening.result.close();
  }, JSON.stringify(files));
}

/** Keeps every other transaction waiting, as a slow disk would, until the result is called. */
export async function stallDatabase(page: Page): Promise<() => Promise<void>> {
  await page.evaluate(`new Promise((stalled) => {
    window.isStalling = true;
    indexedDB.open("battleship").onsuccess = ({ target }) => {
      const store = target.result.transaction("tabs", "readwrite").objectStore("tabs");
      const spin = () => { stalled(); if (isStalling) store.count().onsuccess = spin };
      store.count().onsuccess = spin;
    };
  })`);
  return () => page.evaluate("isStalling = false; undefined");
}

/** What release 0.1 would find in `localStorage`. */
export async function readOldFiles(page: Page): Promise<Files> {
  const items = await page.evaluate<[string, string][]>("Object.entries(localStorage)");
  const own = items.filter(([key]) => key.startsWith("battleship/"));
  return Object.fromEntries(own.map(([key, text]) => [key.replace("battleship/", ""), text]));
}

/** As release 0.1 does. */
export function writeOldFiles(page: Page, files: Files): Promise<void> {
  return page.evaluate((all) => {
    for (const [name, text] of Object.entries(all)) localStorage.setItem(`battleship/${name}`, text);
  }, files);
}

/** To a host that has no relay, and is not there. */
export const INVITATION =
  "battleship-aeg62tw4h2gn7soe46fy64f3ljbcpaxj7osg4n5tvxrhdzrjmphm6mvraqfgbuglmeis6my3r34g2gldxbn3kmjsg4xdalrqfyytunjxhe3tqiba";
