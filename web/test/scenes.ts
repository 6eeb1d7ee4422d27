// The screens that buttons.test.ts starts from. All else is found by pressing what they show.

import { type Files, QUIET, fixture } from "./files";
import type { Tab } from "./tab";

export const PUZZLE = "6x6f3,3,2,1:1,3,0,2,3,1,1,2,3,1,2,1,pCkR";

export const VOYAGE = "X5WRSVS5";
/** The ship cells at the first stop of `VOYAGE`. */
export const FIRST_FLEET = ["d4", "d5", "d6", "d7", "a5", "a6", "a7", "a3", "b3"];

type Step = (tab: Tab) => Promise<unknown>;

export interface Scene {
  name: string;
  /** What is stored beforehand. */
  files: Files;
  /** Done once. What it stores is kept. */
  prepare?: Step;
  /** Done after each start. */
  open?: Step;
  isPhone?: boolean;
}

function enter(...lines: string[]): Step {
  return (tab) => tab.enter(...lines);
}

/** A start never shows a game that has ended, so the last shot is left for `open`. */
function won(...lines: string[]): Pick<Scene, "prepare" | "open"> {
  return {
    async prepare(tab) {
      await tab.enter(...lines);
      await tab.settle();
      await tab.enter(...(await tab.winningShots()).slice(1));
    },
    open: async (tab) => tab.enter(...(await tab.winningShots())),
  };
}

function puzzle(...moves: string[]): Step {
  return async (tab) => {
    await tab.enter(`puzzle ${PUZZLE}`);
    await tab.shows(/^Shared puzzle/);
    await tab.enter(...moves);
  };
}

async function chargeFully(tab: Tab): Promise<void> {
  await tab.enter("init 10 classic alternate arsenal", "opponent cadet", "quickstart");
  for (let cell = 0; !(await tab.screen()).widgets.some((it) => it.name.startsWith("Barrage") && it.isEnabled); cell++) {
    await tab.enter(`${"ij"[Math.floor(cell / 10)]}${(cell % 10) + 1}`);
    await tab.settle();
  }
}

async function namePattern(tab: Tab): Promise<void> {
  await tab.press("More", "Patterns", "Pattern name");
  await tab.page.keyboard.insertText("mine");
}

function typeName(profile: RegExp): Step {
  return async (tab) => {
    await tab.press(profile, "Name");
    await tab.page.keyboard.insertText("Zed");
  };
}

/** A past hunt is always the same, so that the review has a mistake on each side of its second step. */
const blundered = enter("daily 2026-01-01", "f3", "a1", "b1", "a2", "surrender");

async function standBetweenMistakes(tab: Tab): Promise<void> {
  await tab.enter("review 1");
  await tab.press("Next mistake", "Next mistake");
}

const career = Object.entries(await fixture("v3/data")).filter(([name]) => !name.startsWith("live/"));
const VETERAN = { ...Object.fromEntries(career), ...QUIET };
const MATCH = { ...(await fixture("page-match")), ...QUIET };
const lost = enter("init 6", "quickstart", "a1", "a2", "b1", "b2", "a3", "surrender");

export const SCENES: Scene[] = [
  { name: "home", files: VETERAN },
  { name: "your name", files: QUIET, open: typeName(/^Add your name/) },
  { name: "another name", files: VETERAN, open: typeName(/^Ann, /) },
  { name: "named", files: QUIET, prepare: enter("rename Zed") },
  { name: "your games", files: QUIET, prepare: enter(...Array<string[]>(4).fill(["quickstart", "pause"]).flat()), open: enter("home") },
  { name: "campaign", files: VETERAN, open: enter("campaign") },
  { name: "calendar", files: VETERAN, open: enter("calendar") },
  { name: "career", files: VETERAN, open: enter("stats all") },
  { name: "deployment", files: QUIET, prepare: enter("random", "pattern save mine"), open: enter("clear", "put carrier a1 h") },
  { name: "patterns", files: QUIET, prepare: enter("random"), open: namePattern },
  { name: "two players", files: QUIET, prepare: enter("versus Sam", "random"), open: enter("random") },
  { name: "curtain", files: QUIET, prepare: enter("versus Sam", "quickstart") },
  { name: "one screen", files: QUIET, prepare: enter("versus Sam", "quickstart", "quickstart") },
  { name: "rematch", files: QUIET, prepare: enter("versus Sam", "quickstart", "quickstart", "surrender") },
  { name: "battle", files: QUIET, prepare: enter("quickstart", "a1", "daily 2026-01-01", "a1", "resume") },
  { name: "salvo", files: QUIET, prepare: enter("init 6 salvo", "quickstart"), open: enter("hint") },
  { name: "arsenal", files: QUIET, prepare: chargeFully, open: async (tab) => (await tab.press(/^Broadside/), tab.tap(/^Enemy C3/)) },
  { name: "victory", files: VETERAN, ...won("init 6", "opponent cadet", "quickstart") },
  { name: "mission won", files: QUIET, ...won("mission 1", "quickstart") },
  { name: "hunt ended", files: QUIET, prepare: enter("daily", "a1"), open: enter("surrender") },
  { name: "review", files: QUIET, prepare: lost, open: enter("review 1") },
  { name: "mistakes", files: QUIET, prepare: blundered, open: standBetweenMistakes },
  { name: "drill", files: VETERAN, prepare: lost, open: enter("drill") },
  { name: "voyage", files: QUIET, prepare: enter(`voyage ${VOYAGE}`) },
  { name: "voyage, hunt", files: QUIET, prepare: enter(`voyage ${VOYAGE}`, "sail 1", ...FIRST_FLEET, "take 3", "sail 1") },
  { name: "voyage, reward", files: QUIET, prepare: enter(`voyage ${VOYAGE}`, "sail 1", ...FIRST_FLEET) },
  { name: "voyage ended", files: QUIET, prepare: enter(`voyage ${VOYAGE}`, "sail 1", "a1", "d4"), open: enter("surrender") },
  { name: "puzzles", files: QUIET, open: enter("puzzles") },
  { name: "puzzle", files: QUIET, prepare: puzzle("fill 3", "fill a", "undo"), open: async (tab) => (await tab.press("Hint"), tab.shows(/^Fill/)) },
  { name: "puzzle checked", files: QUIET, prepare: puzzle("a1 ship"), open: enter("check") },
  { name: "puzzle solved", files: QUIET, prepare: puzzle("fill 3"), open: enter("a5 b1 b2 c4 c6 d2 e4 f2 ship") },
  { name: "lobby", files: QUIET, open: enter("host") },
  { name: "network battle", files: MATCH },
  { name: "phone, home", files: VETERAN, isPhone: true },
  { name: "phone, battle", files: QUIET, isPhone: true, prepare: enter("quickstart"), open: (tab) => tab.tap(/^Enemy C3/) },
];
