import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { DESK, SMALL, newProfile, openBrowser, startBrowser } from "./browser";
import { INVITATION, QUIET, fixture, readFiles } from "./files";
import { outage, plainSite, site } from "./site";
import { Tab, until } from "./tab";

test("a slow download shows its progress", async (t) => {
  const { page, devtools } = await Tab.blank(await openBrowser(t, DESK));
  const slow = { offline: false, latency: 0, downloadThroughput: 2e6, uploadThroughput: -1 };
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", slow);
  await page.goto(site, { waitUntil: "domcontentloaded" });
  await page.waitForFunction("progress.checkVisibility() && Math.abs(progress.position - 0.5) < 0.4");
  await page.waitForSelector("body[data-state=playing]");
});

test("a whole game, with a reload in the middle", async (t) => {
  const browser = await openBrowser(t, DESK);
  await browser.addInitScript(`window.sounds = [];
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function () { sounds.push(this); start.call(this) }`);
  const tab = await Tab.open(browser);
  await tab.press(/^Quick battle/);
  await tab.page.waitForTimeout(600);
  const sea = await tab.place(/^Your E4/);
  await tab.hold(await tab.place(/^Dock/), sea);
  await tab.page.mouse.click(...sea, { button: "right" });
  await tab.frames();
  await tab.release();
  assert.match((await tab.hasPlaced(1)).private.fleets[0][0].ship, /vertical/);
  await tab.page.waitForFunction("sounds[0]?.context.currentTime > 0");
  await tab.enter("set speed instant", "opponent admiral", "quickstart");
  await tab.press(/^Enemy E5/);
  await tab.enter("a1", "odds");
  const before = await tab.hasFired(2);
  await tab.screenshot("desk-battle");

  await tab.load();
  await tab.press(/^Enemy E7/);
  assert.deepEqual((await tab.hasFired(3)).events.slice(0, before.events.length), before.events);
  for (let cell = 0; (await tab.saved("games")).length === 0; cell++) {
    await tab.enter(`${"abcdefghij"[cell % 10]}${Math.floor(cell / 10) + 1}`);
  }
  await tab.page.keyboard.press("Escape");
  await tab.enter("review");
  await tab.screenshot("desk-review");
  await tab.enter("stats all");
  // Its skill, and its mistakes.
  await tab.holds("skill", 2);
  await tab.screenshot("desk-career");
});

test("each opponent, on other rules", async (t) => {
  const tab = await Tab.open(await openBrowser(t, SMALL));
  const variants = {
    cadet: "6",
    lieutenant: "10 classic alternate",
    captain: "10 russian apart",
    commodore: "9 islands",
    admiral: "10 classic salvo",
  };
  for (const [played, [opponent, rules]] of Object.entries(variants).entries()) {
    await tab.enter(`init ${rules}`, `opponent ${opponent}`, "quickstart", "hint");
    await tab.game("the hint is counted", (game) => game.assisted);
    await tab.enter("surrender");
    await tab.holds("games", played + 1);
  }
});

test("a mission's stars, and a hunt that outlasts its day", async (t) => {
  const browser = await openBrowser(t, { ...DESK, timezoneId: "Pacific/Auckland" });
  await browser.clock.setFixedTime("2026-11-30T12:00:00Z");
  const tab = await Tab.open(browser);
  await tab.press(/^Today's hunt/);
  await tab.hasSaid("The hunt of 2026-12-01 begins");
  await tab.enter("set speed instant", "set motion reduced", "a1");
  await browser.clock.setFixedTime("2026-12-02T12:00:00Z");
  await tab.load();
  await tab.sinkAll();
  await tab.screenshot("desk-hunt");
  await tab.enter("mission 1", "quickstart");
  await tab.sinkAll();
  await tab.screenshot("desk-mission");
  const [progress] = await tab.saved<{ stars: Record<string, boolean[]>; hunts: { date: string }[] }>("progress");
  assert.deepEqual([progress.stars[1][0], progress.hunts.map((it) => it.date)], [true, ["2026-12-01"]]);
});

test("the page can be installed, and starts with no connection or a failing server", async (t) => {
  const browser = await openBrowser(t, DESK);
  const tab = await Tab.open(browser);
  const { installabilityErrors } = await tab.devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors, []);
  await tab.enter("quickstart", "a1");
  await tab.page.evaluate("navigator.serviceWorker.ready.then(() => {})");
  await tab.devtools.send("Network.clearBrowserCache");
  t.after(() => delete outage.answer);
  for (const [starts, answer] of (["nothing", 503, 404] as const).entries()) {
    outage.answer = answer;
    await tab.hasFired(starts + 1);
    await tab.load();
    await tab.enter(`b${starts + 1}`);
  }
  await tab.hasFired(4);
});

test("two players, with a reload behind the curtain", async (t) => {
  const tab = await Tab.open(await openBrowser(t, DESK));
  await tab.enter("set speed instant", "init 6 alternate");
  await tab.page.keyboard.insertText("versus 李明");
  await tab.enter("", "quickstart");
  await tab.load();
  await tab.screenshot("desk-curtain");
  await tab.enter("ready", "quickstart", "a1", "b2");
  await tab.game("both have fired", (game) => game.events.includes("2 fires b2"));
  await tab.screenshot("desk-two-players");
  await tab.enter("surrender");
  await tab.holds("games", 1);
  // A file for each player, and the second one's copy of the game.
  await tab.holds("players", 3);
  await tab.holds("players/first-", 1);
});

test("export, import and exit", async (t) => {
  const tab = await Tab.open(await openBrowser(t, DESK));
  await tab.enter("quickstart", "a1", "surrender");
  const file = await tab.download("export best.json");
  const buffer = await readFile(file);
  assert.deepEqual([JSON.parse(buffer.toString())], await tab.saved("games"));
  await tab.enter("new", "random");
  const chooser = tab.page.waitForEvent("filechooser");
  await tab.page.keyboard.press("Control+o");
  await (await chooser).setFiles({ name: "best.json", mimeType: "application/json", buffer });
  await tab.hasSaid("Opened best.json");
  await tab.drop(resolve("../tests/fixtures/v1/export.json"));
  await tab.hasSaid("Opened export.json");
  await tab.enter("exit");
  await tab.page.waitForSelector("#saved[open]");
  await tab.enter("", "back");
  await tab.hasSaid("Back in your own game");
});

test("a desktop's backup is restored, and backed up again", async (t) => {
  const tab = await Tab.open(await openBrowser(t, DESK));
  const chooser = tab.page.waitForEvent("filechooser");
  await tab.press("View");
  await tab.screenshot("desk-menu");
  await tab.press("Settings");
  await tab.press("Restore");
  await (await chooser).setFiles("../tests/fixtures/v2/backup.json");
  await tab.holds("games", 2);
  await tab.hasSaid("Resumed your game: 7 × 7");
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.press("View", "Settings", "Back up")]);
  const backup = JSON.parse(await readFile(await download.path(), "utf8"));
  assert.deepEqual(backup.players.map((it: { name: string }) => it.name), ["Ann", "Zoë"]);
});

test("a tab that is hidden and reloaded runs, saves and keeps its match", async (t) => {
  const { browser } = await startBrowser(t, await newProfile());
  const tab = await Tab.open(browser, { ...QUIET, ...(await fixture("page-match")) });
  const front = await Tab.blank(browser);
  await front.page.bringToFront();
  await until("the tab is hidden", () => tab.page.evaluate("document.hidden"));
  await tab.page.reload();
  await tab.page.waitForSelector("body[data-state=playing]");
  const before = await readFiles(tab.page, "live");
  await tab.page.evaluate("dispatchEvent(new Event('beforeunload'))");
  await until("it has saved", async () => !isDeepStrictEqual(await readFiles(tab.page, "live"), before));
  assert.equal(await tab.page.evaluate("window.shown"), undefined, "a frame was drawn");
  await tab.page.bringToFront();
  await tab.frames();
  await tab.enter("say still here");
  await tab.hasSaid("still here");
  await tab.hasFired(2);
});

test("a link joins, on loading and when the address changes, and does nothing else", async (t) => {
  const browser = await openBrowser(t, SMALL);
  const tab = await Tab.open(browser, QUIET);
  await tab.enter("quickstart", "a1");
  await tab.hasFired(1);
  await tab.load("#surrender");
  await tab.load("#battleship-kbattleship://127.0.0.1;surrender");
  await tab.hasSaid("invitation");
  await tab.screenshot("link-damaged");
  assert.equal(tab.page.url(), site);
  await tab.holds("games", 0);
  await tab.holds("live", 1);

  await tab.load(`#${INVITATION}`);
  await tab.shows(/^Give your name/);
  await tab.enter("Ann");
  await tab.shows(/^Calling the host/);
  assert.equal(tab.page.url(), site);
  await tab.restart(QUIET);
  await tab.enter("rename Ann");
  await tab.settle();
  await tab.leave();
  await tab.load(`#${INVITATION}`);
  await tab.shows(/^Calling the host/);
  assert.equal(tab.page.url(), site);
});

test("a result is copied: by the game, or by the player where the browser refuses", async (t) => {
  const browser = await openBrowser(t, { ...SMALL, permissions: ["clipboard-read", "clipboard-write"] });
  for (const address of [site, plainSite]) {
    const tab = await Tab.open(browser, QUIET, address);
    await tab.enter("daily", "a1", "surrender");
    await tab.press("Copy result");
    if (address === site) {
      await until("it is copied", async () => (await tab.page.evaluate<string>("navigator.clipboard.readText()")).includes("Par"));
      await browser.grantPermissions([]);
      await tab.devtools.send("Browser.setPermission", { permission: { name: "clipboard-write" }, setting: "denied" });
      await tab.enter("share");
    }
    await tab.page.waitForSelector("#copy[open]");
    await tab.screenshot("copy-by-hand");
    assert.match(await tab.page.evaluate("getSelection().toString()"), /Par/);
    await tab.page.getByRole("button", { name: "Done" }).click();
    await tab.frames();
    await tab.enter("new", "random");
    await tab.holds("live", 1);
    await tab.page.close();
  }
});

test("with no WebGL, the page says what is missing", async (t) => {
  const { page } = await Tab.blank(await openBrowser(t, { flags: ["--disable-3d-apis"] }));
  await page.goto(site);
  await page.getByText("needs WebGL").waitFor();
});
