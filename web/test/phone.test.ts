import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, openBrowser } from "./browser";
import { INVITATION, QUIET, fixture } from "./files";
import type { Point } from "./screen";
import { plainSite, site } from "./site";
import { FIRST_FLEET, VOYAGE } from "./scenes";
import { Tab, until } from "./tab";

test("a phone", async (t) => {
  const tab = await Tab.open(await openBrowser(t, PHONE));
  await tab.screenshot("phone-start");
  await tab.tap(/^Quick battle/);
  const sea = await tab.place(/^Your B3/);
  await tab.touch([await tab.place(/^Dock/)], [sea]);
  const [placed] = (await tab.hasPlaced(1)).private.fleets[0];
  await tab.touch([sea]);
  await tab.game("a tap turns it", (game) => game.private.fleets[0][0].ship !== placed.ship);
  await tab.tap(/^Dock, destroyer/);
  await tab.tap(/^Your G6/);
  await tab.hasPlaced(2);
  assert(!(await tab.hasKeyboard()));
  await tab.tap("Command");
  await until("the keyboard is up", () => tab.hasKeyboard());
  // As an on-screen keyboard does: text, with no key for each letter.
  await tab.page.keyboard.insertText("quickstart");
  await tab.enter("");
  await tab.hasFired(0);
  const resting: Point = await tab.place(/^Enemy D6/);
  await tab.touch([resting], [resting, [80, 600]], [resting, [40, 640]]);
  await tab.hasFired(0);
  await tab.tap(/^Enemy D4/);
  await tab.screenshot("phone-aim");
  await tab.hasFired(0);
  await tab.tap(/^Enemy D4/);
  await tab.hasFired(1);
  await until("the keyboard is away", async () => !(await tab.hasKeyboard()));
  await tab.screenshot("phone-battle");
});

test("a phone's keyboard opens for the chat's box, and for a tap anywhere in a text field", async (t) => {
  const tab = await Tab.open(await openBrowser(t, PHONE), { ...QUIET, ...(await fixture("page-match")) });
  assert(!(await tab.hasKeyboard()));
  await tab.tap("Chat");
  assert(!(await tab.hasKeyboard()));
  await tab.tap("Say something");
  await until("the keyboard is up", () => tab.hasKeyboard());
  await tab.page.keyboard.insertText("hello");
  await tab.enter("");
  await tab.hasSaid("hello");
  for (const field of ["Command", "Invitation"]) {
    for (const share of [0.02, 0.5, 0.98]) {
      await tab.tap("Game");
      await tab.tap("Join a game");
      await until("the keyboard is away", async () => !(await tab.hasKeyboard()));
      const [left, top, right, bottom] = (await tab.find(field)).rect;
      await tab.touch([[left + share * (right - left), (top + bottom) / 2]]);
      await until(`the keyboard is up, at ${share} of ${field}`, () => tab.hasKeyboard());
    }
  }
});

test("a phone pastes an invitation: from the clipboard, or by hand where there is none", async (t) => {
  const browser = await openBrowser(t, { ...PHONE, permissions: ["clipboard-read", "clipboard-write"] });
  for (const address of [site, plainSite]) {
    const tab = await Tab.open(browser, QUIET, address);
    if (address === site) await tab.page.evaluate((text) => navigator.clipboard.writeText(text), INVITATION);
    await tab.enter("rename Ann");
    for (const name of ["Game", "Join a game", "Paste"]) await tab.tap(name);
    if (address === plainSite) {
      await tab.page.getByLabel("Paste it here").fill(INVITATION);
      await tab.screenshot("phone-paste");
      await tab.page.getByRole("button", { name: "Done" }).tap();
    }
    await tab.tap("Join");
    await tab.shows(/^Calling the host/);
    await tab.page.close();
  }
});

test("a phone is asked to keep the data at the first save, and its refusal is read whole", async (t) => {
  const browser = await openBrowser(t, PHONE);
  await browser.addInitScript("window.asked = 0; if (isSecureContext) navigator.storage.persist = async () => !++asked");
  const tab = await Tab.open(browser);
  assert.equal(await tab.page.evaluate("asked"), 0);
  await tab.enter("random");
  await until("the browser is asked", () => tab.page.evaluate("asked == 1"));
  await tab.enter("begin", "surrender");
  const warning = tab.page.getByText(/may erase.*keeps a copy/);
  for (const [width, height] of [[390, 844], [844, 390]]) {
    await tab.page.setViewportSize({ width, height });
    await warning.waitFor();
    await tab.frames();
    await tab.screenshot(`phone-erasure-${width}`);
    const [box, game] = [await warning.boundingBox(), await tab.page.locator("canvas").boundingBox()];
    assert(box && game && box.y >= game.height && box.y + box.height <= height && box.x + box.width <= width);
  }
  await tab.page.getByRole("button", { name: "OK" }).tap();
  await tab.frames();
  await tab.enter("new", "quickstart", "surrender");
  await tab.holds("games", 2);
  await tab.load();
  await tab.enter("new", "quickstart", "surrender");
  await tab.holds("games", 3);
  assert(await warning.isHidden());
});

test("a large sea with ranges and a handicap, by touch", async (t) => {
  const tab = await Tab.open(await openBrowser(t, PHONE), QUIET);
  await tab.tap(/^With a friend/);
  for (const choice of ["For Player 2", "Handicap: marks", "Ranging rules", "House rules", "15 × 15", "Oblong", "12 columns", "Hits: named", "Start"]) {
    await tab.tap(choice);
  }
  await tab.tap(/^Quick start/);
  await tab.tap(/^Lift the curtain/);
  await tab.tap(/^Quick start/);
  await tab.tap(/^Player 2's O12/);
  await tab.hasFired(0);
  await tab.tap(/^Player 2's O12/);
  await tab.hasFired(1);
  await tab.shows(/^Player 2's O12, (miss, range \d+|.*, hit)/);
  await tab.screenshot("phone-large-sea");
});

test("a voyage by touch, which a reload keeps", async (t) => {
  const tab = await Tab.open(await openBrowser(t, PHONE), QUIET);
  await tab.enter(`voyage ${VOYAGE}`);
  await tab.tap("Sail here");
  await tab.tap(/^Enemy A1,/);
  await tab.shows(/Hull 23 of 24/);
  await tab.screenshot("phone-voyage");
  await tab.load();
  for (const cell of FIRST_FLEET) await tab.tap(new RegExp(`^Enemy ${cell.toUpperCase()},`));
  await tab.shows(/^Take 1: /);
  await tab.tap(/^Take 1: /);
  await tab.shows(/Hull 24 of 24/);
});

test("a puzzle by touch, which a reload keeps", async (t) => {
  const tab = await Tab.open(await openBrowser(t, PHONE), QUIET);
  for (const name of [/^Puzzles/, /^1\. The totals/, "Show me", /^Row B, total/]) await tab.tap(name);
  await tab.shows(/^B6, water/);
  await tab.touch([await tab.place(/^E3,/)], [await tab.place(/^E4,/)], [await tab.place(/^E5,/)]);
  await tab.shows(/^E5, ship/);
  await tab.tap("Water");
  await tab.tap(/^E2,/);
  await tab.shows(/^E2, water/);
  await tab.screenshot("phone-puzzle");
  await tab.load();
  await tab.shows(/^E4, ship/);
  await tab.tap("Undo");
  await tab.shows(/^E2, open/);
  assert(!(await tab.hasKeyboard()));
});
