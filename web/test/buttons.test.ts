// Presses every menu item and every button: those of each scene, and all that pressing them reveals.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESK, PHONE, openBrowser } from "./browser";
import { INVITATION, QUIET, readFiles } from "./files";
import { PUZZLE, SCENES, VOYAGE, type Scene } from "./scenes";
import { type Widget, isUsable } from "./screen";
import { Tab } from "./tab";

const ROLES = /Button|CheckBox|Switch|MenuItem|^Tab$|Link|ComboBox|TextInput/;

const MENUS = /^screen: (Game|View|Help)$/;

/** What is typed into a text field, so that its button can be pressed. */
const TEXTS: Record<string, string> = { Invitation: INVITATION, "Your own relay": "off", "Paste its id": PUZZLE, "A friend's code": VOYAGE };

/** These change how every later press would go, so each has a start of its own. "Public" is a relay. */
const LASTING = /^(Public|Zoom|Full screen|Speed|Motion|Letters: )/;

/** A language gives every button another name, so what it reveals is not explored. */
const TRANSLATING = /^Language: (?!System|English)/;

/** These are the same in every scene, and are pressed once. */
const EVERYWHERE = /^(Mute|First screen|(Show|Hide) the log)$/;

/** The controls whose buttons do not begin with their labels. */
const FACES: Record<string, string> = {
  "Next opponent": "Face the",
  "Fill in": "Fill (it|them) in",
  Drill: "Start a drill",
  "End practice": "(End practice|End drill)",
  "Export game": "Export",
};

/** The controls that no scene can offer. */
const OUT_OF_REACH = [
  // Only a key does this.
  "Grid or command box",
  // These need a friend who is there. network.test.ts presses them.
  "Accept",
  "Allow hints",
  "Decline",
];

/** A button, once for each menu or dialog. The rows of a list differ in their figures, and count as one. */
function keyOf({ layer, name }: Widget): string {
  return `${layer ?? "screen"}: ${name.replace(/, .*/, "").replace(/\b[A-Z]?\d[\d.]*/g, "#")}`;
}

/** A scene that is prepared. */
interface Stage extends Scene {
  /** The buttons that it opens with. */
  own: string[];
}

interface Target {
  key: string;
  /** The presses that revealed it, one after the other. */
  route: string[];
  /** Every press since the start, in case the route depended on the others. */
  trail: string[];
}

class Explorer {
  readonly pressed = new Map<string, string>();
  /** Also those that were grey. */
  readonly seen = new Map<string, string>();
  readonly everUsable = new Set<string>();
  starts = 0;
  presses = 0;
  private readonly routes = new Map<string, string[]>();
  private readonly ofScenes = new Set<string>();
  private readonly putOff: [Stage, Target][] = [];
  /** The buttons that there are after each trail of presses from the start of this scene. */
  private readonly offered = new Map<string, Set<string>>();
  private targets: Target[] = [];
  private trail: string[] = [];
  private usable = new Map<string, Widget>();

  constructor(private readonly tab: Tab) {}

  /** Sets a scene up, and notes its buttons, which the other scenes then leave to it. */
  async prepare(scene: Scene): Promise<Stage> {
    await this.start({ ...scene, open: scene.prepare });
    const stage = { ...scene, files: await readFiles(this.tab.page) };
    await this.start(stage);
    const own = [...this.usable].filter(([, it]) => !EVERYWHERE.test(it.name)).map(([key]) => key);
    for (const key of own) this.ofScenes.add(key);
    return { ...stage, own };
  }

  async explore(stage: Stage): Promise<void> {
    const { own } = stage;
    this.routes.clear();
    this.offered.clear();
    this.targets = [];
    await this.start(stage);
    // The menus are opened first, while the scene is as it starts.
    this.targets.push(...own.toReversed().map((key) => ({ key, route: [], trail: [] })));
    const isOnScene = (): boolean => own.every((key) => this.usable.has(key));

    for (let target; (target = this.next(own, isOnScene())); ) {
      const { key, route } = target;
      if (this.pressed.has(key) && !own.includes(key)) continue;
      const isLasting = [LASTING, TRANSLATING].some((it) => it.test(this.seen.get(key) ?? ""));
      const isFresh = this.trail.length === 0;
      const isHere = isFresh || (!isLasting && (isOnScene() || !own.includes(key)));
      let isPressed = isHere && (await this.follow(this.shortened([...route, key])));
      if (!isPressed && !isFresh && this.offered.get(String(route))?.has(key) !== false) {
        await this.start(stage);
        isPressed = await this.follow([...route, key]);
      }
      if (!isPressed) this.putOff.push([stage, target]);
      if (isLasting) await this.start(stage);
    }
  }

  /** Takes the long way to each button whose route failed, and that no later scene offered. */
  async finish(): Promise<void> {
    for (const [stage, { key, trail }] of this.putOff.toSorted(([, a], [, b]) => a.trail.length - b.trail.length)) {
      if (this.pressed.has(key)) continue;
      await this.start(stage);
      assert(await this.follow([...trail, key]), `in "${stage.name}", ${[...trail, key].join(" > ")} was not there again`);
    }
  }

  /** Takes the newest target that is the fewest presses away. */
  private next(own: string[], isOnScene: boolean): Target | undefined {
    const distance = ({ key, route }: Target): number => {
      const way = this.shortened([...route, key]);
      return this.usable.has(way[0]) && (isOnScene || !own.includes(key)) ? way.length : Infinity;
    };
    const [nearest] = this.targets.toReversed().toSorted((a, b) => distance(a) - distance(b) || 0);
    this.targets = this.targets.filter((it) => it !== nearest);
    return nearest;
  }

  /** From the last of its buttons that is on the screen. */
  private shortened(way: string[]): string[] {
    return way.slice(Math.max(0, way.findLastIndex((key) => this.usable.has(key))));
  }

  private async start(scene: Scene): Promise<void> {
    this.starts++;
    await this.tab.page.setViewportSize(scene.isPhone ? PHONE.viewport : DESK.viewport);
    await this.tab.restart(scene.files);
    await scene.open?.(this.tab);
    this.trail = [];
    this.usable.clear();
    await this.look([]);
  }

  private async follow(way: string[]): Promise<boolean> {
    for (const key of way) {
      if (!this.usable.has(key)) return false;
      await this.press(key);
      this.trail.push(key);
      if (TRANSLATING.test(this.seen.get(key) ?? "")) break;
      await this.look([...(this.routes.get(key) ?? []), key]);
    }
    return true;
  }

  private async press(key: string): Promise<void> {
    const { tab } = this;
    const isWanted = (it: Widget): boolean => ROLES.test(it.role) && keyOf(it) === key;
    const { name, role, value } = await tab.find(isWanted).catch(() => assert.fail(`${[...this.trail, key].join(" > ")} went away`));
    const escape = (): Promise<void> => tab.page.keyboard.press("Escape").then(() => tab.settle());
    const takesClick = async (): Promise<boolean> => {
      const clicks = await tab.page.evaluate<number>("clicks");
      await tab.press(isWanted);
      // A ship in the dock is dragged, and reports no click.
      return name.startsWith("Dock") || (await tab.page.evaluate<number>("clicks")) > clicks;
    };
    // While one menu is open, pointing at another opens that, and the click would close it.
    if (MENUS.test(key) && MENUS.test(this.trail.at(-1) ?? "")) await escape();
    if (!(await takesClick())) {
      // The log may have unfolded over the button.
      await escape();
      assert(await takesClick(), `${name} took no click`);
    }
    if (role === "TextInput" && !value) await tab.page.keyboard.insertText(TEXTS[name] ?? "Zed");
    this.presses++;
    this.pressed.set(key, name);
  }

  /** Notes the buttons that have appeared, once the screen has come to rest. */
  private async look(route: string[]): Promise<void> {
    const { tab } = this;
    let buttons: Widget[] = [];
    for (let before: string | undefined; before !== (before = JSON.stringify(buttons)); ) {
      await tab.settle();
      for (const button of await tab.page.locator("dialog[open] button:last-child").all()) await button.click();
      buttons = (await tab.screen()).widgets.filter((it) => ROLES.test(it.role) && it.name !== "Command");
    }
    assert.equal(await tab.page.getAttribute("body", "data-state"), "playing", `${this.trail.join(" > ")} crashed`);
    const before = this.usable;
    buttons.sort((a, b) => a.rect[1] - b.rect[1] || a.rect[0] - b.rect[0]);
    this.usable = new Map(buttons.filter(isUsable).map((it) => [keyOf(it), it]));
    this.offered.set(String(this.trail), new Set(this.usable.keys()));
    for (const button of buttons) this.seen.set(keyOf(button), button.name);
    for (const key of this.usable.keys()) {
      this.everUsable.add(key);
      const known = this.routes.get(key);
      if (!before.has(key) && (!known || route.length < known.length)) this.routes.set(key, route);
      if (!known && !this.pressed.has(key) && !this.ofScenes.has(key)) this.targets.push({ key, route, trail: [...this.trail] });
    }
  }
}

test("every menu item and every button", async (t) => {
  const browser = await openBrowser(t, { ...DESK, hasTouch: true });
  // The game does all its work, but filling its triangles in software would take most of the time.
  await browser.addInitScript("WebGL2RenderingContext.prototype.drawElements = WebGL2RenderingContext.prototype.clear = () => {}");
  const tab = await Tab.open(browser, QUIET);
  tab.page.on("filechooser", (chooser) => chooser.setFiles("../tests/fixtures/v2/export.json"));
  const explorer = new Explorer(tab);
  const stages: Stage[] = [];
  for (const scene of SCENES) stages.push(await explorer.prepare(scene));
  for (const stage of stages) await explorer.explore(stage);
  await explorer.finish();
  t.diagnostic(`${explorer.pressed.size} buttons, ${explorer.presses} presses, ${explorer.starts} starts`);

  const names = [...explorer.pressed.values()];
  const wasPressed = (label: string): boolean => names.some((name) => new RegExp(`^${FACES[label] ?? label}\\b`).test(name));
  const { controls } = await tab.screen();
  assert.deepEqual(controls.filter((label) => !wasPressed(label)).toSorted(), OUT_OF_REACH.toSorted());
  // A grey button such as Launch names its cell once it can be used.
  const unpressed = [...explorer.seen].filter(([key]) => !explorer.pressed.has(key) && !explorer.pressed.has(`${key} at #`));
  // Each screen has its own copy of the menus. An item that is always grey in one is pressed in another.
  const missed = unpressed.filter(([key, name]) => explorer.everUsable.has(key) || !names.includes(name));
  assert.deepEqual(missed, [], "these were never pressed");
});
