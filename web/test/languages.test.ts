import assert from "node:assert/strict";
import { test } from "node:test";
import { DESK, openBrowser } from "./browser";
import { QUIET } from "./files";
import { site } from "./site";
import { Tab } from "./tab";

/** The translations that the page itself asks for from now on. */
function fetched(tab: Tab): string[] {
  const tags: string[] = [];
  tab.page.on("request", (request) => tags.push(...(/languages\/(.+)\.ftl/.exec(request.url())?.slice(1) ?? [])));
  return tags;
}

test("the page follows the browser's language, and fetches no other", async (t) => {
  const tab = await Tab.blank(await openBrowser(t, { ...DESK, locale: "ru-RU" }));
  const tags = fetched(tab);
  await tab.page.route("**/*.wasm*", async (route) => {
    assert.equal(await tab.page.innerText("#loading"), "Загрузка…");
    await route.continue();
  });
  await tab.load();
  assert.equal(await tab.page.title(), "Морской бой");
  await tab.enter("quickstart");
  await tab.page.keyboard.insertText("б4");
  await tab.enter("");
  assert((await tab.hasFired(1)).events.includes("1 fires b4"));
  await tab.screenshot("russian");
  assert.deepEqual(tags, ["ru"]);
});

test("a language is chosen in a battle, and holds for the next loading screen", async (t) => {
  const tab = await Tab.open(await openBrowser(t, DESK), QUIET);
  await tab.enter("quickstart", "b4");
  await tab.press("Language", "Language: 简体中文", "关闭");
  await tab.find("语言");
  await tab.screenshot("chinese");
  await tab.page.goto(site, { waitUntil: "domcontentloaded" });
  assert.equal(await tab.page.getAttribute("html", "lang"), "zh-Hans");
  await tab.load();
  await tab.press("语言", /English$/, "Close");
  await tab.hasFired(1);
});

test("a language that does not come is named, and can be chosen again", async (t) => {
  const tab = await Tab.open(await openBrowser(t, DESK), QUIET);
  await tab.page.evaluate("window.realFetch = fetch; window.fetch = () => Promise.reject(new TypeError())");
  await tab.enter("quickstart", "set language ru");
  await tab.hasSaid("could not be fetched");
  await tab.page.evaluate("window.fetch = realFetch");
  await tab.enter("set language ru");
  await tab.find("Язык");
});

test("an input method types a name", async (t) => {
  const tab = await Tab.open(await openBrowser(t, DESK), QUIET);
  await tab.press(/^Add your name/, "Name");
  for (const text of ["x", "xiao", "xiao ming"]) {
    await tab.devtools.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
    await tab.frames();
  }
  await tab.devtools.send("Input.insertText", { text: "小明" });
  await tab.frames();
  assert.equal((await tab.find("Name")).value, "小明");
});
