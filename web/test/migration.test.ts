// tests/fixtures/page-v0.1 holds the `localStorage` of the first release, a file for each key.

import assert from "node:assert/strict";
import { test } from "node:test";
import { SMALL, newProfile, openBrowser, startBrowser } from "./browser";
import { type Files, fixture, readFiles, readOldFiles, stallDatabase, writeOldFiles } from "./files";
import { plainSite, site } from "./site";
import { Tab, until } from "./tab";

const OLD = await fixture("page-v0.1");
const [LIVE] = Object.keys(OLD).filter((name) => name.startsWith("live/"));
const [GAME] = Object.keys(OLD).filter((name) => name.startsWith("games/"));
const OLD_SHOTS = 2;

async function hasMoved(tab: Tab): Promise<Files> {
  await until("no old key is left", async () => Object.keys(await readOldFiles(tab.page)).length === 0);
  return readFiles(tab.page);
}

/** The game in progress and the settings may have been saved again since. */
async function assertAllIsKept(tab: Tab): Promise<void> {
  const files = await hasMoved(tab);
  for (const [name, text] of Object.entries(OLD).filter(([it]) => ![LIVE, "settings.json"].includes(it))) {
    assert.equal(files[name], text, name);
  }
  assert.equal(JSON.parse(files["settings.json"]).values.theme, "light");
  assert.deepEqual(Object.keys(files).filter((name) => name.includes("copy")), []);
}

test("migration: all moves, and a key that comes back is not copied again", async (t) => {
  const tab = await Tab.blank(await openBrowser(t, SMALL));
  await tab.page.evaluate("localStorage.another = 'of some other page'");
  await writeOldFiles(tab.page, OLD);
  await tab.load();
  await assertAllIsKept(tab);
  await tab.enter("f6", "set volume 15");
  await tab.hasFired(OLD_SHOTS + 1);
  await tab.settle();
  // Chromium writes `localStorage` late, so a crash undoes the removal.
  await tab.leave();
  await writeOldFiles(tab.page, OLD);
  await tab.load();
  await assertAllIsKept(tab);
  await tab.hasFired(OLD_SHOTS + 1);
  assert.equal(await tab.page.evaluate("localStorage.another"), "of some other page");
});

test("migration: what version 1 stored opens, and is not rewritten", async (t) => {
  const name = "live/20261225-071717-914168-32f61a7d.json";
  const old = { [name]: (await fixture("v1/data"))[name] };
  const tab = await Tab.open(await openBrowser(t, SMALL), old);
  await tab.load();
  assert.deepEqual(await readFiles(tab.page, name), old);
  await tab.enter("surrender");
  await tab.holds(name.replace("live", "games"), 1);
});

test("migration: a kill in the middle loses nothing", async (t) => {
  const profile = await newProfile();
  const earlier = await openBrowser(t, { ...SMALL, profile });
  await writeOldFiles((await Tab.blank(earlier)).page, OLD);
  await earlier.close();

  const { browser, kill } = await startBrowser(t, profile);
  const tab = await Tab.blank(browser);
  // The transaction has made every copy when it is told to commit, and is kept open instead.
  await tab.page.addInitScript(`IDBTransaction.prototype.commit = function () {
    const spin = () => { window.isCopied = true; this.objectStore("files").count().onsuccess = spin };
    this.objectStore("files").count().onsuccess = spin;
  }`);
  await tab.page.goto(site);
  await tab.page.waitForFunction("window.isCopied");
  assert.deepEqual(await readOldFiles(tab.page), OLD);
  await kill();
  const again = await Tab.open((await startBrowser(t, profile)).browser);
  await assertAllIsKept(again);
  await again.hasFired(OLD_SHOTS);
});

test("migration: with a full quota the old keys stay, and their game goes on", async (t) => {
  const tab = await Tab.blank(await openBrowser(t, SMALL), plainSite);
  const origin = new URL(plainSite).origin;
  await writeOldFiles(tab.page, OLD);
  await tab.devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await tab.load();
  await tab.enter("f6");
  await tab.shows(/^Not saved/);
  assert.deepEqual(await readOldFiles(tab.page), OLD);
  await tab.devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await assertAllIsKept(tab);
  await tab.hasFired(OLD_SHOTS + 1);
});

test("migration: a tab of the old release keeps its game, and what it writes later is taken in", async (t) => {
  const browser = await openBrowser(t, SMALL);
  const old = await Tab.blank(browser);
  const { [GAME]: later, ...first } = OLD;
  await writeOldFiles(old.page, first);
  await old.page.evaluate(`new Promise((held) => navigator.locks.request("battleship/${LIVE}", () => new Promise(held)))`);
  const tab = await Tab.open(browser);
  assert.deepEqual(Object.keys(await readOldFiles(tab.page)), [LIVE]);
  assert(!(await tab.screen()).widgets.some((it) => it.name.startsWith("Enemy A1")));

  // An old tab that finds no settings writes only what it changes.
  const settings = JSON.stringify({ ...JSON.parse(OLD["settings.json"]), values: { volume: "15" }, commands: [] });
  await writeOldFiles(old.page, { [GAME]: later, "settings.json": settings });
  await tab.holds(GAME, 1);
  await until("the settings are merged", async () => (await readFiles(tab.page))["settings.json"].includes('"15"'));
  await old.page.close();
  await tab.load();
  await assertAllIsKept(tab);
  await tab.hasFired(OLD_SHOTS);
});

test("migration: on plain HTTP, a game that an old tab and a new one both play is kept twice", async (t) => {
  const browser = await openBrowser(t, SMALL);
  const [tab, old] = [await Tab.open(browser, OLD, plainSite), await Tab.blank(browser, plainSite)];
  await tab.enter("f6");
  await tab.hasFired(OLD_SHOTS + 1);
  const resume = await stallDatabase(old.page);
  await writeOldFiles(old.page, { [LIVE]: `${OLD[LIVE]}\n` });
  await tab.frames();
  // The old tab writes again while its last text is being copied.
  await writeOldFiles(old.page, { [LIVE]: `${OLD[LIVE]}\n\n` });
  await resume();
  const files = await hasMoved(tab);
  assert.equal(files[LIVE.replace(".json", "-copy-old.json")], `${OLD[LIVE]}\n\n`);
  assert.match(files[LIVE], /1 fires f6/);
});
