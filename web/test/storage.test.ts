import assert from "node:assert/strict";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { DESK, SMALL, newProfile, openBrowser, startBrowser } from "./browser";
import { QUIET, fixture, replaceFiles, stallDatabase } from "./files";
import { plainSite, site } from "./site";
import { type Game, Tab, until } from "./tab";

async function settings(tab: Tab): Promise<Record<string, string>> {
  return (await tab.saved<{ values: Record<string, string> }>("settings.json"))[0].values;
}

test("a move that was shown survives kill -9", async (t) => {
  const profile = await newProfile();
  const shown: string[] = [];
  for (const cell of ["A1", "B2", "C3", "D4"]) {
    const { browser, kill } = await startBrowser(t, profile);
    const tab = await Tab.open(browser, shown.length > 0 ? {} : QUIET);
    if (shown.length === 0) await tab.enter("quickstart");
    for (const earlier of shown) await tab.shows(new RegExp(`^Enemy ${earlier}, (miss|hit|.+, sunk)`));
    await tab.page.keyboard.type(`${cell}\n`);
    await tab.page.waitForFunction(`/Enemy ${cell}, (miss|hit|[^"]+, sunk)/.test(shown)`);
    await kill();
    shown.push(cell);
  }
  await (await Tab.open((await startBrowser(t, profile)).browser)).hasFired(shown.length);
});

test("a save is one strict transaction, and is not shown, heard or left before it is committed", async (t) => {
  const browser = await openBrowser(t, SMALL);
  await browser.addInitScript(`window.writes = new Map(); window.sounds = 0;
    for (const verb of ["put", "delete"]) {
      const write = IDBObjectStore.prototype[verb];
      IDBObjectStore.prototype[verb] = function (...given) {
        const entry = [this.transaction.durability, verb, given.at(-1).split("/")[0]].join(" ");
        if (this.name == "files") writes.set(this.transaction, [...(writes.get(this.transaction) ?? []), entry]);
        return write.apply(this, given);
      };
    }
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function () { sounds += !this.loop; start.call(this) }`);
  const tab = await Tab.open(browser, QUIET);
  await tab.enter("quickstart");
  await tab.settle();
  const clip = { x: 0, y: 0, width: 600, height: 400 };
  const [before, sounds] = [await tab.page.screenshot({ clip }), await tab.page.evaluate<number>("sounds")];
  const resume = await stallDatabase(tab.page);
  await tab.enter("a1");
  assert(before.equals(await tab.page.screenshot({ clip })), "the shot is shown");
  assert.equal(await tab.page.evaluate("sounds"), sounds);
  assert(await tab.asksBeforeLeaving());
  await resume();
  await tab.shows(/^Enemy A1, (miss|hit|.+, sunk)/);
  await tab.page.waitForFunction(`sounds > ${sounds}`);
  assert(!before.equals(await tab.page.screenshot({ clip })), "the shot is not shown");

  await tab.enter("surrender");
  await tab.holds("live", 0);
  const last = (await tab.page.evaluate<string[][]>("[...writes.values()]")).find((it) => it.includes("strict delete live"));
  assert(last?.includes("strict put games"), String(last));
  await tab.settle();
  assert(!(await tab.asksBeforeLeaving()));
});

test("10,000 games fit", async (t) => {
  const browser = await openBrowser(t, DESK);
  const tab = await Tab.open(browser);
  const start = async (): Promise<number> => {
    await tab.leave();
    await tab.load();
    return tab.page.evaluate("Math.round(performance.now())");
  };
  const whenEmpty = await start();
  const [[name, text]] = Object.entries(await fixture("v2/data/games"));
  const id = name.replace(".json", "");
  const ids = Array.from({ length: 10_000 }, (_, number) => id.slice(0, -8) + number.toString(16).padStart(8, "0"));
  await tab.leave();
  await replaceFiles(tab.page, { ...QUIET, ...Object.fromEntries(ids.map((it) => [`games/${it}.json`, text.replace(id, it)])) });
  t.diagnostic(`${text.length} bytes a game. Starting takes ${await start()} ms, and ${whenEmpty} ms with none`);
  await tab.enter("quickstart", "a1", "surrender", "history");
  await tab.shows(/10,?001/);
  await tab.screenshot("desk-many-games");
  await tab.holds("games", 10_001);
});

for (const [where, address] of [["with Web Locks", site], ["on plain HTTP", plainSite]]) {
  test(`two tabs ${where} play a game each, and lose nothing`, async (t) => {
    const browser = await openBrowser(t, SMALL);
    const first = await Tab.open(browser, QUIET, address);
    assert.equal(await first.page.evaluate("'locks' in navigator"), address === site);
    await first.enter("quickstart", "a1");
    await first.hasFired(1);
    const second = await Tab.open(browser, {}, address);
    await second.enter("set theme light", "random", "pattern save second", "begin", "b2", "surrender");
    await second.holds("games", 1);
    assert.equal((await second.saved<Game>("games"))[0].events[2], "1 fires b2");
    await second.enter("daily", "a1", "surrender", "player Ann");
    await second.holds("progress", 1);

    await first.page.bringToFront();
    await first.enter("set volume 30", "a2");
    await first.hasFired(2);
    await first.enter("surrender", "history");
    await first.shows(/^Review game #3/);
    await first.enter("share");
    await first.shows(/Par \d+/);
    if (address === plainSite) await first.page.getByRole("button", { name: "Done" }).click();
    await first.frames();
    await first.enter("player");
    await first.shows(/^Ann/);
    await first.holds("patterns", 1);

    // Each tab changes the settings before it has heard of the other's change.
    const resume = await stallDatabase((await Tab.blank(browser, address)).page);
    await first.enter("set zoom 125");
    await second.enter("set sound off");
    await resume();
    await Promise.all([first.settle(), second.settle()]);
    const { theme, volume, zoom, sound } = await settings(first);
    assert.deepEqual([theme, volume, zoom, sound], ["light", "30", "125", "off"]);
  });
}

test("a tab keeps its game while it sleeps, and gives it up when it closes", async (t) => {
  const { browser } = await startBrowser(t, await newProfile());
  const first = await Tab.open(browser, QUIET, plainSite);
  await first.enter("quickstart", "a1");
  await first.hasFired(1);
  const second = await Tab.blank(browser, plainSite);
  await until("the first tab is hidden", () => first.page.evaluate("document.hidden"));
  await sleep(1000);
  await first.devtools.send("Page.setWebLifecycleState", { state: "frozen" });
  await second.load();
  await second.enter("resume", "quickstart", "b1", "b2", "b3");
  assert(!(await second.hasFired(3)).events.includes("1 fires a1"));
  await second.enter("surrender");
  await first.page.close();
  await until("the game is free", async () => {
    await second.enter("resume");
    return (await second.screen()).widgets.some((it) => /^Enemy A1, (miss|hit|.+, sunk)/.test(it.name));
  });
  await second.enter("a2");
  await second.hasFired(2);
});

test("tabs that start together never resume the same game", async (t) => {
  const browser = await openBrowser(t, SMALL);
  const tabs = [await Tab.open(browser, QUIET, plainSite), await Tab.blank(browser, plainSite)];
  await tabs[0].enter("quickstart", "a1");
  await tabs[0].hasFired(1);
  await tabs[0].leave();
  await Promise.all(tabs.map((tab) => tab.load()));
  const screens = await Promise.all(tabs.map((tab) => tab.screen()));
  assert.equal(screens.filter(({ widgets }) => widgets.some((it) => it.name.startsWith("Enemy A1"))).length, 1);
});

test("full storage warns once, asks before leaving, and saves when it can", async (t) => {
  const profile = await newProfile();
  const earlier = await Tab.open(await openBrowser(t, { ...DESK, profile }), QUIET);
  await earlier.enter("quickstart");
  await earlier.hasFired(0);
  // A browser that has found room does not look again for a while.
  await earlier.page.context().close();
  const tab = await Tab.blank(await openBrowser(t, { ...DESK, profile }));
  const origin = new URL(site).origin;
  await tab.devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await tab.load();
  await tab.page.evaluate(`window.tries = 0;
    const begin = IDBDatabase.prototype.transaction;
    IDBDatabase.prototype.transaction = function (...given) { tries++; return begin.apply(this, given) }; 0`);
  await tab.enter("a1", "a2");
  await tab.shows(/^Not saved/);
  await tab.shows(/^Enemy A2, (miss|hit|.+, sunk)/);
  await tab.screenshot("storage-full");
  await sleep(7000);
  assert((await tab.page.evaluate<number>("tries")) < 10);
  assert(await tab.asksBeforeLeaving());
  await tab.devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await tab.hasFired(2);
  await until("the warning goes", async () => !(await tab.screen()).widgets.some((it) => it.name.startsWith("Not saved")));
  await tab.hasSaid("Saving works again");
  const log = (await tab.logLines()).join();
  assert.deepEqual(log.match(/it is full|Saving works again/g), ["it is full", "Saving works again"]);
});

test("with storage blocked, a game is still played and exported", async (t) => {
  const profile = await newProfile();
  await mkdir(join(profile, "Default"));
  await writeFile(join(profile, "Default/Preferences"), JSON.stringify({ profile: { default_content_setting_values: { cookies: 2 } } }));
  const tab = await Tab.open(await openBrowser(t, { ...DESK, profile }));
  await assert.rejects(tab.page.evaluate("localStorage"), /denied/);
  await tab.enter("quickstart", "a1", "surrender");
  await tab.shows(/^Not saved/);
  await tab.screenshot("storage-blocked");
  assert.match(await readFile(await tab.download("export unsaved.json"), "utf8"), /1 fires a1/);
  await tab.enter("exit");
  await tab.page.waitForSelector("#unsaved[open]");
});
