// The page against the desktop. scripts/test-network runs this, with $GAME and $RELAY_URL.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { type TestContext, test } from "node:test";
import { openBrowser } from "./site";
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

  async line(start: string): Promise<string> {
    await until(`the desktop prints "${start}"`, async () => after(start, this.printed.split("\n")));
    return after(start, this.printed.split("\n")) ?? "";
  }
}

function after(start: string, lines: string[]): string | undefined {
  return lines.find((line) => line.startsWith(start))?.slice(start.length);
}

async function logged(tab: Tab, start: string): Promise<string> {
  const find = async (): Promise<string | undefined> => {
    const games = await tab.saved<{ log: { text: string }[] }>("live");
    return after(start, games.flatMap((game) => game.log.map((line) => line.text)));
  };
  await until(`the page says "${start}"`, find);
  return (await find()) ?? "";
}

for (const host of ["desktop", "page"]) {
  test(`the ${host} hosts, and the page is reloaded in mid-battle`, async (t) => {
    const desktop = new Desktop(t);
    const tab = await Tab.open(await openBrowser(t, { viewport: { width: 800, height: 600 } }));
    await tab.enter("set speed instant");
    if (host === "desktop") {
      desktop.enter(...HOSTING);
      await tab.page.keyboard.insertText(await desktop.line("Invitation: "));
      await tab.enter("");
    } else {
      await tab.enter(...HOSTING);
      desktop.enter(`join ${await logged(tab, "Invitation: ")}`);
      await tab.screenshot("network-lobby");
    }
    desktop.enter("wait", ...FLEET, ...MISSES.flatMap((cell) => ["wait", cell]), "wait");
    await logged(tab, "New game: 6 × 6, alternate, against ");
    await tab.enter(...FLEET, "say 李明 says hello");
    assert.equal(await desktop.line("Chat from "), "Player 1: 李明 says hello");

    for (const [turn, cell] of HITS.entries()) {
      const theirs = host === "page" ? MISSES[turn - 1] : MISSES[turn];
      await logged(tab, theirs ? `Enemy fires at ${theirs}` : "The battle with");
      if (turn === 3) await tab.load();
      await tab.enter(cell);
    }
    assert.equal(await logged(tab, "Verdict: "), "verified");
    assert.equal(await desktop.line("Verdict: "), "verified");
    await logged(tab, "You win");
    await tab.screenshot(`network-${host}`);
  });
}
