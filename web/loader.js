// Only what must happen before the game arrives, or after it dies.

/** The query that keeps a cache from pairing the files of two builds. */
const build = new URL(import.meta.url).search;

/**
 * The page's style sheet shows the message that goes with `state`.
 * @param {"loading" | "no-webgl" | "failed"} state
 * @returns {void}
 */
function show(state) {
  document.body.dataset.state = state;
}

/**
 * The language that the player chose in the game, if the browser lets the page keep that.
 * @returns {string[]}
 */
function chosenLanguage() {
  try {
    return [localStorage.getItem("language of the battleship loader") ?? []].flat();
  } catch {
    return [];
  }
}

/**
 * Words the loading screen in the first of the player's languages that the page has.
 * @returns {void}
 */
function translate() {
  const blocks = [...document.querySelectorAll("script[lang]")].filter((it) => it instanceof HTMLScriptElement);
  const root = (/** @type {string} */ tag) => tag.toLowerCase().split("-")[0];
  const nearest = (/** @type {string} */ tag) => blocks.find((it) => it.lang === tag) ?? blocks.find((it) => root(it.lang) === root(tag));
  const block = [...chosenLanguage(), ...navigator.languages].map(nearest).find(Boolean);
  if (!block) return;
  document.documentElement.lang = block.lang;
  for (const [, id, words] of block.text.matchAll(/^(\S+) = (.+)$/gm)) {
    document.querySelector(`[data-words="${id}"]`)?.replaceChildren(words ?? "");
  }
  document.title = document.querySelector("h1")?.textContent ?? document.title;
}

/**
 * As bytes, so that the server need not know the media type.
 * @param {string} address
 * @returns {Promise<ArrayBuffer>}
 */
async function downloadWithProgress(address) {
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(`${address}: status ${response.status}`);
  const progress = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
  /** @type {TransformStream<Uint8Array, Uint8Array>} */
  const counter = new TransformStream({
    transform(chunk, output) {
      progress.value += chunk.length;
      output.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter)).arrayBuffer();
}

/** @returns {Promise<void>} */
async function load() {
  show("loading");
  /** @type {[{ default(options: { module_or_path: ArrayBuffer }): Promise<unknown> }, ArrayBuffer]} */
  const [glue, module] = await Promise.all([
    import(`./battleship.js${build}`),
    downloadWithProgress(`battleship_bg.wasm${build}`),
  ]);
  // Only now, so that the worker finds the game in the browser's cache. Plain HTTP has no workers,
  // and a browser may refuse one: the game then needs its connection.
  navigator.serviceWorker?.register("offline.js").catch(() => {});
  await glue.default({ module_or_path: module });
}

addEventListener("error", (event) => {
  if (event.error instanceof WebAssembly.RuntimeError) show("failed");
});
addEventListener("webglcontextlost", () => show("failed"), true);

translate();
if (document.createElement("canvas").getContext("webgl")) {
  load().catch((/** @type {unknown} */ error) => {
    show("failed");
    throw error;
  });
} else {
  show("no-webgl");
}
