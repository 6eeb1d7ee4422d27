import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { test } from "node:test";
import { goOffline, openBrowser, site } from "./site";
import { type Game, type Point, Tab, until } from "./tab";

// The page is one canvas, so input aims at these points. Each is well inside its target.
const DESK = { viewport: { width: 1200, height: 820 } };
const desk = {
  play: [250, 285],
  today: [430, 680],
  dock: [600, 230],
  ownSea: [195, 345],
  enemySea: [735, 345],
  gameMenu: [168, 22],
  restore: [185, 583],
} satisfies Record<string, Point>;

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const phone = {
  play: [200, 470],
  dock: [70, 500],
  secondShip: [50, 548],
  ownSea: [105, 170],
  ownCorner: [200, 290],
  enemySea: [155, 300],
  commandBox: [200, 815],
} satisfies Record<string, Point>;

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
  await tab.click(desk.play);
  await tab.page.waitForTimeout(600);
  await tab.hold(desk.dock, desk.ownSea);
  await tab.page.mouse.click(...desk.ownSea, { button: "right" });
  await tab.frames();
  await tab.release();
  assert.match((await tab.hasPlaced(1)).private.fleets[0][0].ship, /vertical/);
  await tab.page.waitForFunction("sounds[0]?.context.currentTime > 0");
  await tab.enter("set speed instant", "opponent admiral", "quickstart");
  await tab.click(desk.enemySea);
  await tab.enter("a1", "odds");
  const before = await tab.hasFired(2);
  await tab.screenshot("desk-battle");

  await tab.load();
  await tab.click([desk.enemySea[0] + 80, desk.enemySea[1]]);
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
  const tab = await Tab.open(await openBrowser(t, { viewport: { width: 600, height: 500 } }));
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
  await tab.click(desk.today);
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

test("the page can be installed, and starts with no connection", async (t) => {
  const browser = await openBrowser(t, DESK);
  const tab = await Tab.open(browser);
  const { installabilityErrors } = await tab.devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors, []);
  await tab.enter("quickstart", "a1");
  await tab.page.evaluate("navigator.serviceWorker.ready.then(() => {})");
  await tab.devtools.send("Network.clearBrowserCache");
  goOffline(t);
  await tab.load();
  await tab.enter("a2");
  await tab.hasFired(2);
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
  await tab.holds("players", 2);
});

test("export, import and exit", async (t) => {
  const tab = await Tab.open(await openBrowser(t, DESK));
  // Only the log of a game in progress is stored, so the browser's answer waits for one.
  await tab.page.evaluate(`navigator.storage.persist = () => new Promise((it) => window.answer = it); 0`);
  await tab.enter("quickstart", "a1", "surrender");
  const file = await tab.download("export best.json");
  const buffer = await readFile(file);
  assert.deepEqual([JSON.parse(buffer.toString())], await tab.saved("games"));
  await tab.enter("new", "random");
  await tab.page.evaluate("answer(false)");
  await tab.hasSaid("may erase");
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
  await tab.click(desk.gameMenu);
  await tab.screenshot("desk-menu");
  await tab.click(desk.restore);
  await (await chooser).setFiles("../tests/fixtures/v2/backup.json");
  await tab.holds("games", 2);
  await tab.hasSaid("Resumed your game: 7 × 7");
  const backup = JSON.parse(await readFile(await tab.download("backup all.json"), "utf8"));
  assert.deepEqual(backup.players.map((it: { name: string }) => it.name), ["Ann", "Zoë"]);
});

test("what version 1 stored opens, and is not rewritten", async (t) => {
  const tab = await Tab.open(await openBrowser(t, DESK));
  const name = "live/20261225-071717-914168-32f61a7d.json";
  const text = await readFile(`../tests/fixtures/v1/data/${name}`, "utf8");
  await tab.page.evaluate(([key, value]) => localStorage.setItem(key, value), [`battleship/${name}`, text]);
  await tab.load();
  await tab.load();
  assert.deepEqual(await tab.saved(name), [JSON.parse(text)]);
  await tab.enter("surrender");
  await tab.holds(name.replace("live", "games"), 1);
});

test("a phone", async (t) => {
  const tab = await Tab.open(await openBrowser(t, PHONE));
  await tab.screenshot("phone-start");
  await tab.touch([phone.play]);
  await tab.touch([phone.dock], [phone.ownSea]);
  const [placed] = (await tab.hasPlaced(1)).private.fleets[0];
  await tab.touch([phone.ownSea]);
  await tab.game("a tap turns it", (game) => game.private.fleets[0][0].ship !== placed.ship);
  await tab.touch([phone.secondShip]);
  await tab.touch([phone.ownCorner]);
  await tab.hasPlaced(2);
  assert(!(await tab.hasKeyboard()));
  await tab.touch([phone.commandBox]);
  await until("the keyboard is up", () => tab.hasKeyboard());
  // As an on-screen keyboard does: text, with no key for each letter.
  await tab.page.keyboard.insertText("quickstart");
  await tab.enter("");
  await tab.hasFired(0);
  const resting: Point = [phone.enemySea[0] + 60, phone.enemySea[1]];
  await tab.touch([resting], [resting, [80, 600]], [resting, [40, 640]]);
  await tab.hasFired(0);
  await tab.touch([phone.enemySea]);
  await tab.screenshot("phone-aim");
  await tab.hasFired(0);
  await tab.touch([phone.enemySea]);
  await tab.hasFired(1);
  await until("the keyboard is away", async () => !(await tab.hasKeyboard()));
  await tab.screenshot("phone-battle");
});

test("two tabs play a game each, and lose nothing", async (t) => {
  const browser = await openBrowser(t, DESK);
  const first = await Tab.open(browser);
  await first.enter("set speed instant", "quickstart", "a1");
  const second = await Tab.open(browser);
  await second.enter("set theme light", "random", "pattern save second", "begin", "b2", "surrender");
  await second.holds("games", 1);
  assert.equal((await second.saved<Game>("games"))[0].events[2], "1 fires b2");
  await first.page.bringToFront();
  await first.enter("set volume 30", "a2");
  await first.hasFired(2);
  await first.enter("surrender");
  await first.holds("games", 2);
  await first.holds("patterns", 1);
  const [{ values }] = await first.saved<{ values: Record<string, string> }>("settings");
  assert.deepEqual([values.theme, values.volume], ["light", "30"]);
});

test("full storage warns, asks before leaving, and saves once it can", async (t) => {
  const tab = await Tab.open(await openBrowser(t, DESK));
  await tab.page.evaluate(`localStorage.filler = "";
    for (let size = 1 << 23; size; size >>= 1) try { localStorage.filler += "x".repeat(size) } catch {}`);
  await tab.enter("set speed instant", "quickstart", "a1", "a2");
  await tab.screenshot("storage-full");
  await tab.holds("live", 0);
  const question = tab.page.waitForEvent("dialog");
  await tab.page.close({ runBeforeUnload: true });
  await (await question).dismiss();
  await tab.page.evaluate("localStorage.removeItem('filler')");
  await tab.hasFired(2);
  await tab.hasSaid("storage: it is full");
});

test("with storage blocked, a game is still played and exported", async (t) => {
  const tab = await Tab.open(await openBrowser(t, DESK, "--disable-local-storage"));
  assert.equal(await tab.page.evaluate("localStorage"), null);
  await tab.enter("quickstart", "a1", "surrender");
  assert.match(await readFile(await tab.download("export unsaved.json"), "utf8"), /1 fires a1/);
  await tab.enter("exit");
  await tab.page.waitForSelector("#unsaved[open]");
});

test("with no WebGL, the page says what is missing", async (t) => {
  const { page } = await Tab.blank(await openBrowser(t, DESK, "--disable-3d-apis"));
  await page.goto(site);
  await page.getByText("needs WebGL").waitFor();
});
