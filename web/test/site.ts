// Serves dist/web on loopback, under a sub-path, and opens browsers on it.

import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { basename, extname, join } from "node:path";
import type { TestContext } from "node:test";
import { type BrowserContext, type BrowserContextOptions, chromium } from "playwright-core";

const TYPES: Record<string, string> = { ".html": "text/html", ".js": "text/javascript" };

let isOffline = false;

const server = createServer((request, response) => {
  if (isOffline) return void request.socket.destroy();
  const path = new URL(request.url ?? "", site).pathname;
  const name = path.endsWith("/") ? "index.html" : basename(path);
  readFile(join("../dist/web", name)).then(
    (bytes) => response.setHeader("content-type", TYPES[extname(name)] ?? "").end(bytes),
    () => response.writeHead(404).end(),
  );
});
await once(server.listen(0, "127.0.0.1").unref(), "listening");

export const site: string = `http://127.0.0.1:${(server.address() as AddressInfo).port}/game/`;

/** The site drops every connection until the test ends. */
export function goOffline(test: TestContext): void {
  isOffline = true;
  test.after(() => (isOffline = false));
}

/** With an empty profile. A console warning or a request to any place but the site and `$RELAY_URL` fails the test. */
export async function openBrowser(
  test: TestContext,
  options: BrowserContextOptions,
  ...flags: string[]
): Promise<BrowserContext> {
  const profile = await mkdtemp(join(tmpdir(), "battleship-"));
  const browser = await chromium.launchPersistentContext(profile, {
    ...options,
    executablePath: process.env.CHROMIUM,
    args: [
      "--use-angle=swiftshader",
      "--enable-unsafe-swiftshader",
      "--autoplay-policy=document-user-activation-required",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      ...flags,
    ],
  });
  const complaints: string[] = [];
  browser.on("weberror", (error) => complaints.push(error.error().message));
  browser.on("console", (message) => {
    // Chromium has advice on speed for screenshots, and for how eframe reads a system font's glyphs.
    const isAdvice = /GL Driver|willReadFrequently/.test(message.text());
    const isComplaint = /warning|error/.test(message.type()) && !isAdvice;
    if (isComplaint) complaints.push(message.text());
  });
  browser.on("request", (request) => {
    const { origin } = new URL(request.url());
    if (![new URL(site).origin, process.env.RELAY_URL].includes(origin)) complaints.push(request.url());
  });
  test.after(async () => {
    await browser.close();
    await rm(profile, { recursive: true });
    assert.deepEqual(complaints, []);
  });
  return browser;
}
