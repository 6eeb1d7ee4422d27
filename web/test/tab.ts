// One tab of the game: real input goes in, and the outcome is read from the browser's storage.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { BrowserContext, CDPSession, Page } from "playwright-core";
import { site } from "./site";

export type Point = [x: number, y: number];

export interface Game {
  events: string[];
  assisted: boolean;
  private: { fleets: { ship: string }[][] };
}

interface Live {
  game: Game;
  log: { text: string }[];
}

const LENGTHS: Record<string, number> = { "aircraft carrier": 5, battleship: 4, destroyer: 3, submarine: 3, cruiser: 2 };

/** Waits for up to a minute. */
export async function until(what: string, holds: () => Promise<unknown>): Promise<void> {
  for (const deadline = Date.now() + 60_000; !(await holds()); await sleep(100)) {
    assert(Date.now() < deadline, `gave up waiting until ${what}`);
  }
}

export class Tab {
  private constructor(
    readonly page: Page,
    readonly devtools: CDPSession,
  ) {}

  static async blank(browser: BrowserContext): Promise<Tab> {
    const page = await browser.newPage();
    return new Tab(page, await browser.newCDPSession(page));
  }

  static async open(browser: BrowserContext): Promise<Tab> {
    const tab = await Tab.blank(browser);
    await tab.load();
    return tab;
  }

  async load(): Promise<void> {
    await this.page.goto(site);
    await this.page.waitForSelector("body[data-state=playing]");
    await this.frames();
  }

  /** Software rendering is slow, so input waits for frames and not for a time. */
  async frames(): Promise<void> {
    for (let frame = 0; frame < 4; frame++) {
      await this.page.evaluate("new Promise(requestAnimationFrame)");
    }
  }

  async screenshot(name: string): Promise<void> {
    await this.page.screenshot({ path: `../target/web-test/${name}.png` });
  }

  async enter(...lines: string[]): Promise<void> {
    for (const line of lines) {
      await this.page.keyboard.type(`${line}\n`);
      await this.frames();
    }
  }

  async hold(from: Point, over: Point): Promise<void> {
    await this.page.mouse.move(...from);
    await this.page.mouse.down();
    await this.frames();
    await this.page.mouse.move(...over);
    await this.frames();
  }

  async release(): Promise<void> {
    await this.page.mouse.up();
    await this.frames();
  }

  async click(at: Point): Promise<void> {
    await this.hold(at, at);
    await this.release();
  }

  /** Each step is where the fingers are. They are then lifted, too long for a double tap. */
  async touch(...steps: Point[][]): Promise<void> {
    let fingers = 0;
    for (const step of steps) {
      await this.devtools.send("Input.dispatchTouchEvent", {
        type: step.length > fingers ? "touchStart" : "touchMove",
        touchPoints: step.map(([x, y], id) => ({ x, y, id })),
      });
      fingers = step.length;
      await this.frames();
    }
    await this.devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await this.frames();
    await sleep(600);
  }

  async drop(file: string): Promise<void> {
    const data = { items: [], files: [file], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"] as const) {
      await this.devtools.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
    }
  }

  /** Returns the path of the file that `line` downloads. */
  async download(line: string): Promise<string> {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.enter(line)]);
    return download.path();
  }

  /** A phone shows its keyboard while a text field has the focus. */
  hasKeyboard(): Promise<boolean> {
    return this.page.evaluate("document.activeElement.type == 'text'");
  }

  /** The stored documents whose names begin with `start`. */
  async saved<T>(start: string): Promise<T[]> {
    const items = await this.page.evaluate<[string, string][]>("Object.entries(localStorage)");
    return items.filter(([key]) => key.startsWith(`battleship/${start}`)).map(([, it]) => JSON.parse(it));
  }

  async holds(start: string, count: number): Promise<void> {
    await until(`${start} holds ${count}`, async () => (await this.saved(start)).length === count);
  }

  /** Waits for a game in progress that is `wanted`. */
  async game(what: string, wanted: (game: Game) => boolean): Promise<Game> {
    const find = async (): Promise<Game | undefined> =>
      (await this.saved<Live>("live")).map((live) => live.game).find(wanted);
    await until(what, find);
    return (await find()) as Game;
  }

  hasFired(shots: number): Promise<Game> {
    return this.game(`${shots} shots are fired`, ({ events }) => {
      return events.length > 1 && events.filter((it) => it.startsWith("1 fires")).length === shots;
    });
  }

  hasPlaced(ships: number): Promise<Game> {
    return this.game(`${ships} ships are placed`, (game) => game.private.fleets[0].length === ships);
  }

  /** Wins the battle in progress, by reading where the enemy's ships lie. */
  async sinkAll(): Promise<void> {
    const { events, private: secrets } = await this.game("a battle is on", (game) => game.events.length > 1);
    for (const { ship } of secrets.fleets[1]) {
      const [, kind, row, column, way] = /(.+) at (.)(\d+) (.)/.exec(ship) ?? [];
      for (let step = 0; step < LENGTHS[kind]; step++) {
        const [down, across] = way === "v" ? [step, 0] : [0, step];
        const cell = `${String.fromCharCode(row.charCodeAt(0) + down)}${Number(column) + across}`;
        if (!events.includes(`1 fires ${cell}`)) await this.enter(cell);
      }
    }
    await this.holds("live", 0);
  }

  /** The log is not worth a save of its own, so this asks for one. */
  async hasSaid(words: string): Promise<void> {
    await until(`the log says "${words}"`, async () => {
      await this.enter("save");
      const logs = (await this.saved<Live>("live")).flatMap((live) => live.log);
      return logs.some((line) => line.text.includes(words));
    });
  }
}
