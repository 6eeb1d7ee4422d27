// The page against the desktop. scripts/test-network runs this, with $GAME and $RELAY_URL.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { type TestContext, test } from "node:test";
import { newProfile, startBrowser } from "./browser";
import { Tab, until } from "./tab";

const FLEET = ["put carrier a1 h", "put destroyer c1 h", "put cruiser e1 v", "begin"];
const HITS = "a1 a2 a3 a4 a5 c1 c2 c3 e1 f1".split(" ");
const MISSES = "b1 b2 b3 b4 b5 b6 d1 d2 d3 d4".split(" ");
const HOSTING = [`set relay ${process.env.RELAY_URL}`, "init 6 alternate", "host"];

class Desktop {
  private readonly child = spawn(process.env.GAME ?? "", ["--text", "--loopback"]);
  private printed = "";

  constructor(t: TestContext) {
    this.child.stdout.on("data", (bytes) => (this.printed += bytes));
    t.after(() => this.child.kill());
  }

  enter(...lines: string[]): void {
    this.child.stdin.write(`${lines.join("\n")}\n`);
  }

  /** Waits for the line of this number among those that begin with `start`, and returns the rest of it. */
  async line(start: string, number = 1): Promise<string> {
    const find = async (): Promise<string | undefined> => this.printed.split("\n").filter((it) => it.startsWith(start))[number - 1];
    return (await until(`the desktop prints "${start}"`, find)).slice(start.length);
  }
}

async function logged(tab: Tab, start: string): Promise<string> {
  const line = await until(`the page says "${start}"`, async () => {
    const games = await tab.saved<{ log: { text: string }[] }>("live");
    return games.flatMap((game) => game.log).find(({ text }) => text.startsWith(start));
  });
  return line.text.slice(start.length);
}

/** Does `meanwhile` with another tab in front. */
async function hide(tab: Tab, meanwhile: () => Promise<unknown>): Promise<void> {
  const front = await Tab.blank(tab.page.context());
  await front.page.bringToFront();
  await until("the tab is hidden", () => tab.page.evaluate("document.hidden"));
  await meanwhile();
  await front.page.close();
  await tab.page.bringToFront();
  await tab.settle();
}

function hasTitle(tab: Tab, start: string): Promise<boolean> {
  return until(`the title is "${start}"`, async () => (await tab.page.title()).startsWith(start));
}

for (const host of ["desktop", "page"]) {
  test(`the ${host} hosts, and the page is hidden and reloaded in and after the battle`, async (t) => {
    const desktop = new Desktop(t);
    const tab = await Tab.open((await startBrowser(t, await newProfile())).browser);
    await tab.enter("set speed instant", "rename Pia", HOSTING[0]);
    if (host === "desktop") {
      desktop.enter(...HOSTING);
      await tab.load(`#${await desktop.line("Invitation: ")}`);
    } else {
      await tab.enter(...HOSTING);
      desktop.enter(`join ${await logged(tab, "Send your friend this invitation: ")}`);
      await tab.screenshot("network-lobby");
    }
    desktop.enter("wait", ...FLEET);
    await logged(tab, "New game: 6 × 6, alternate, against ");
    await tab.press("More", "Allow hints");
    await tab.enter(...FLEET, "say 李明 says hello");
    assert.equal(await desktop.line("Chat from "), "Pia: 李明 says hello");

    for (const [turn, cell] of HITS.entries()) {
      const theirs = host === "page" ? MISSES[turn - 1] : MISSES[turn];
      if (turn === 2) {
        await hasTitle(tab, "Battleship");
        await hide(tab, async () => {
          desktop.enter("wait", theirs);
          await desktop.line(`You fire at ${theirs}: `);
          await hasTitle(tab, "Your turn");
        });
      } else if (theirs) {
        desktop.enter("wait", theirs);
      }
      await logged(tab, theirs ? `Player 1 fires at ${theirs}` : "The battle with");
      if (turn === 3) await tab.load();
      await tab.enter(cell);
    }
    await logged(tab, "The enemy's fleet matches its seal, and every answer was true.");
    assert.equal(await desktop.line("Verdict: "), "verified");
    await logged(tab, "You win");
    await tab.screenshot(`network-${host}`);
    // The warning about storage would come back after each reload, and move the buttons.
    await tab.page.getByRole("button", { name: "OK" }).click();

    await hide(tab, async () => {
      desktop.enter("rematch");
      await hasTitle(tab, "Rematch?");
    });
    await tab.press("Decline");
    await tab.load();
    await tab.shows(/^You sank Player 1's fleet/);
    await tab.enter("say still here");
    assert.equal(await desktop.line("Chat from ", 2), "Pia: still here");
    desktop.enter("rematch");
    await hasTitle(tab, "Rematch?");
    await tab.load();
    await tab.press("Accept");
    await desktop.line("New game: 6 × 6, alternate, against ", 2);
    desktop.enter("begin");
    await tab.enter("begin");
    await desktop.line("The battle with ", 2);
    desktop.enter("surrender");
    await logged(tab, "You lead 2–0");
  });
}
