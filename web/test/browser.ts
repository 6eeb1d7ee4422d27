// Opens browsers that can reach only loopback, and that fail their test on any complaint.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Readable, Writable } from "node:stream";
import type { TestContext } from "node:test";
import { type BrowserContext, type BrowserContextOptions, type ConnectOverCDPTransport, chromium } from "playwright-core";
import { INSPECT } from "./screen";
import { PLAIN_HOST, plainSite, site } from "./site";

export const DESK = { viewport: { width: 1200, height: 820 } };
export const SMALL = { viewport: { width: 600, height: 500 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

const FLAGS = [
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  "--autoplay-policy=document-user-activation-required",
  "--no-proxy-server",
  "--accept-lang=en-GB",
  `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
];

/** Those that Playwright would add. */
const OWN_FLAGS = [
  "--headless",
  "--no-sandbox",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--remote-debugging-pipe",
];

const profiles = await mkdtemp(join(tmpdir(), "battleship-"));
process.once("beforeExit", () => rm(profiles, { recursive: true }));

export function newProfile(): Promise<string> {
  return mkdtemp(join(profiles, "profile-"));
}

/** Collects console warnings, and requests to any place but the site and `$RELAY_URL`. */
async function watch(browser: BrowserContext): Promise<string[]> {
  const complaints: string[] = [];
  const allowed = [new URL(site).origin, new URL(plainSite).origin, process.env.RELAY_URL];
  browser.on("weberror", (error) => complaints.push(error.error().message));
  browser.on("console", (message) => {
    // Chromium has advice on speed for screenshots, and for how eframe reads a system font's glyphs.
    const isAdvice = /GL Driver|willReadFrequently/.test(message.text());
    if (/warning|error/.test(message.type()) && !isAdvice) complaints.push(message.text());
  });
  browser.on("request", (request) => {
    if (!allowed.includes(new URL(request.url()).origin)) complaints.push(request.url());
  });
  await browser.addInitScript(INSPECT);
  return complaints;
}

interface Options extends BrowserContextOptions {
  flags?: string[];
  /** An empty one by default. */
  profile?: string;
}

export async function openBrowser(test: TestContext, { flags = [], profile, ...options }: Options): Promise<BrowserContext> {
  const browser = await chromium.launchPersistentContext(profile ?? (await newProfile()), {
    locale: "en-GB",
    ...options,
    executablePath: process.env.CHROMIUM,
    args: [...FLAGS, ...flags],
  });
  const complaints = await watch(browser);
  test.after(async () => {
    // What a test that failed had come to.
    for (const [number, page] of browser.pages().slice(1).entries()) {
      await page.screenshot({ path: `../target/web-test/last/${test.name.replace(/\W+/g, "-")}-${number}.png` });
    }
    await browser.close();
    assert.deepEqual(complaints, []);
  });
  return browser;
}

export interface OwnBrowser {
  browser: BrowserContext;
  /** Sends SIGKILL to all of its processes at once. */
  kill(): Promise<void>;
}

/** The DevTools protocol over a browser's pipes, less Playwright's order that every tab pretend to be in front. */
function devtoolsPipe(input: Writable, output: Readable): ConnectOverCDPTransport {
  const transport: ConnectOverCDPTransport = {
    send(message: { method?: string }) {
      const isPretence = message.method === "Emulation.setFocusEmulationEnabled";
      input.write(`${JSON.stringify(isPretence ? { ...message, params: { enabled: false } } : message)}\0`);
    },
    close: () => input.end(),
  };
  let rest = "";
  output.setEncoding("utf8").on("data", (text: string) => {
    const messages = (rest + text).split("\0");
    rest = messages.pop() ?? "";
    for (const message of messages) setImmediate(() => transport.onmessage?.(JSON.parse(message)));
  });
  // A kill breaks both pipes.
  for (const pipe of [input, output]) pipe.on("error", () => {});
  output.on("close", () => setImmediate(() => transport.onclose?.()));
  return transport;
}

/** One that Playwright does not start or tune, so its tabs behind others are hidden and slowed. */
export async function startBrowser(test: TestContext, profile: string): Promise<OwnBrowser> {
  const flags = [...FLAGS, ...OWN_FLAGS, "--window-size=800,700", `--user-data-dir=${profile}`];
  const child = spawn(process.env.CHROMIUM ?? "", [...flags, "about:blank"], { detached: true, stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"] });
  const exit = once(child, "exit");
  const kill = async (): Promise<void> => {
    if (child.pid && child.exitCode === null && child.signalCode === null) process.kill(-child.pid, "SIGKILL");
    await exit;
  };
  test.after(kill);
  const pipe = devtoolsPipe(child.stdio[3] as Writable, child.stdio[4] as Readable);
  const [browser] = (await chromium.connectOverCDP(pipe, { noDefaults: true })).contexts();
  const complaints = await watch(browser);
  test.after(() => assert.deepEqual(complaints, []));
  return { browser, kill };
}
