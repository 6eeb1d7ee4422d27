// One tab of the game: real input goes in, and the outcome is read from its screen and its storage.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { BrowserContext, CDPSession, Page } from "playwright-core";
import { type Files, readFiles, replaceFiles, writeOldFiles } from "./files";
import { type Point, type Screen, type Widget, centre, isUsable } from "./screen";
import { BLANK, site } from "./site";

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

/** The game ignores a press this soon after another, on whatever has appeared under it. */
const DOUBLE_CLICK_MS = 550;

/** Waits for up to half a minute, and returns what was found. */
export async function until<T>(what: string, find: () => Promise<T | undefined | false>): Promise<T> {
  for (const deadline = Date.now() + 30_000; ; await sleep(50)) {
    const found = await find();
    if (found) return found;
    assert(Date.now() < deadline, `gave up waiting until ${what}`);
  }
}

export class Tab {
  private lastPress = { at: [0, 0], time: 0 };

  private constructor(
    readonly page: Page,
    readonly devtools: CDPSession,
    readonly address: string,
  ) {}

  /** On the site, but without the game. */
  static async blank(browser: BrowserContext, address = site): Promise<Tab> {
    const page = await browser.newPage();
    const tab = new Tab(page, await browser.newCDPSession(page), address);
    await tab.leave();
    return tab;
  }

  /** The game finds `files` where its first release kept them. */
  static async open(browser: BrowserContext, files: Files = {}, address = site): Promise<Tab> {
    const tab = await Tab.blank(browser, address);
    if (Object.keys(files).length > 0) await writeOldFiles(tab.page, files);
    await tab.load();
    return tab;
  }

  async leave(): Promise<void> {
    await this.page.goto(this.address + BLANK);
  }

  async load(fragment = ""): Promise<void> {
    await this.page.goto(this.address + fragment);
    await this.page.waitForFunction("document.body.dataset.state == 'playing' && window.shown");
    await this.frames();
  }

  /** Starts the game again, with these files and no others. */
  async restart(files: Files): Promise<void> {
    await this.leave();
    await replaceFiles(this.page, files);
    await this.load();
  }

  /** Software rendering is slow, so input waits for frames and not for a time. */
  async frames(): Promise<void> {
    await this.page.evaluate("(async () => { for (let n = 0; n < 4; n++) await new Promise(requestAnimationFrame) })()");
  }

  /** Waits until the screen shows all that has been done. */
  async settle(): Promise<void> {
    await this.frames();
    await until("the save has ended", () => this.page.evaluate("!isHeld"));
  }

  /** As it was last shown. */
  async screen(): Promise<Screen> {
    return JSON.parse(await this.page.evaluate("shown"));
  }

  /** Waits for a widget, which need not be one that can be used. */
  shows(name: RegExp): Promise<Widget> {
    return until(`the screen shows ${name}`, async () => (await this.screen()).widgets.find((it) => name.test(it.name)));
  }

  /** Waits for a widget that can be used, scrolls to it, and returns it. A menu or a dialog comes first. */
  find(name: string | RegExp | ((widget: Widget) => boolean)): Promise<Widget> {
    const isNamed = (it: Widget): boolean =>
      typeof name === "function" ? name(it) : it.role !== "Label" && (it.name === name || (name instanceof RegExp && name.test(it.name)));
    return until(`${name} can be pressed`, async () => {
      const { widgets } = await this.screen();
      const found = widgets.filter((it) => isUsable(it) && isNamed(it));
      const widget = found.find((it) => it.layer) ?? found.at(0);
      if (!widget || (widget.inView && widget.inView[3] - widget.inView[1] > 8)) return widget;
      await this.scrollTo(widget, widgets);
      return undefined;
    });
  }

  /** Turns the wheel over the nearest widget in sight that is in line with `widget`. */
  private async scrollTo(widget: Widget, widgets: Widget[]): Promise<void> {
    const [x, y] = centre(widget.rect);
    const distance = (it: Widget): number => Math.hypot(4 * (centre(it.rect)[0] - x), centre(it.rect)[1] - y);
    // A dialog's Close is above the part that scrolls.
    const inSight = widgets.filter((it) => it.layer === widget.layer && it.inView && !it.isCovered && it.name !== "Close");
    const [nearest] = inSight.toSorted((a, b) => distance(a) - distance(b));
    const over = centre(nearest.inView ?? nearest.rect);
    await this.page.mouse.move(...over);
    await this.page.mouse.wheel(0, y - over[1] + 30 * Math.sign(y - over[1]));
    for (let frames = 0; frames < 4; frames++) await this.frames();
  }

  /** The middle of what `find` finds. */
  async place(name: Parameters<Tab["find"]>[0]): Promise<Point> {
    const { inView, rect } = await this.find(name);
    return centre(inView ?? rect);
  }

  /** Clicks each in turn. */
  async press(...names: Parameters<Tab["find"]>[0][]): Promise<void> {
    for (const name of names) await this.click(await this.place(name));
  }

  /** The finger does not wait for frames, as slow ones would make a long press of it. */
  async tap(name: string | RegExp): Promise<void> {
    const [x, y] = await this.place(name);
    await Promise.all([
      this.devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y, id: 0 }] }),
      this.lift(),
    ]);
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
    const { at: before, time } = this.lastPress;
    if (Math.hypot(at[0] - before[0], at[1] - before[1]) < 50) await sleep(time + DOUBLE_CLICK_MS - Date.now());
    await this.page.mouse.click(...at);
    await this.settle();
    this.lastPress = { at, time: Date.now() };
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
    await this.lift();
  }

  private async lift(): Promise<void> {
    await this.devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await this.frames();
    await sleep(DOUBLE_CLICK_MS);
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
    return Object.values(await readFiles(this.page, start)).map((text) => JSON.parse(text));
  }

  async holds(start: string, count: number): Promise<void> {
    await until(`${start} holds ${count}`, async () => (await this.saved(start)).length === count);
  }

  /** Waits for a game in progress that is `wanted`. */
  game(what: string, wanted: (game: Game) => boolean): Promise<Game> {
    return until(what, async () => (await this.saved<Live>("live")).map((live) => live.game).find(wanted));
  }

  hasFired(shots: number): Promise<Game> {
    return this.game(`${shots} shots are fired`, ({ events }) => {
      return events.length > 1 && events.filter((it) => it.startsWith("1 fires")).length === shots;
    });
  }

  hasPlaced(ships: number): Promise<Game> {
    return this.game(`${ships} ships are placed`, (game) => game.private.fleets[0].length === ships);
  }

  /** The cells that would win the battle in progress, read from where the enemy's ships lie. */
  async winningShots(): Promise<string[]> {
    const { events, private: secrets } = await this.game("a battle is on", (game) => game.events.length > 1);
    const cells = secrets.fleets[1].flatMap(({ ship }) => {
      const [, kind, row, column, way] = /(.+) at (.)(\d+) (.)/.exec(ship) ?? [];
      return Array.from({ length: LENGTHS[kind] }, (_, step) => {
        const [down, across] = way === "v" ? [step, 0] : [0, step];
        return `${String.fromCharCode(row.charCodeAt(0) + down)}${Number(column) + across}`;
      });
    });
    return cells.filter((cell) => !events.includes(`1 fires ${cell}`));
  }

  async sinkAll(): Promise<void> {
    await this.enter(...(await this.winningShots()));
    await this.holds("live", 0);
  }

  /** Whether the browser asks before it closes the tab. The answer is to stay. */
  async asksBeforeLeaving(): Promise<boolean> {
    const asked = new Promise<boolean>((resolve) => {
      this.page.once("dialog", (dialog) => resolve(dialog.dismiss().then(() => true)));
      this.page.once("close", () => resolve(false));
    });
    await this.page.close({ runBeforeUnload: true });
    return asked;
  }

  /** The log is not worth a save of its own, so this asks for one. */
  async hasSaid(words: string): Promise<void> {
    await until(`the log says "${words}"`, async () => {
      await this.enter("save");
      return (await this.logLines()).some((line) => line.includes(words));
    });
  }

  /** The saved logs of all games in progress, as the player read them. */
  async logLines(): Promise<string[]> {
    return (await this.saved<Live>("live")).flatMap((live) => live.log).map((line) => line.text);
  }
}
