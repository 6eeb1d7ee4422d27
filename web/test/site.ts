// Serves dist/web on loopback, under a sub-path.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";

const TYPES: Record<string, string> = { ".html": "text/html", ".js": "text/javascript" };

/** A page of the site without the game, from which a test can reach the storage. */
export const BLANK = "blank.html";

/** The browsers take this name for loopback, but not for a secure context. */
export const PLAIN_HOST = "plain.test";

/** While set, the site answers every request with this status, or drops the connection. */
export const outage: { answer?: number | "nothing" } = {};

const server = createServer((request, response) => {
  if (outage.answer === "nothing") return void request.socket.destroy();
  if (outage.answer) return void response.writeHead(outage.answer).end("The server's own error page");
  const path = new URL(request.url ?? "", site).pathname;
  const name = path.endsWith("/") ? "index.html" : path.replace(/^\/game\//, "");
  response.setHeader("content-type", TYPES[extname(name)] ?? "");
  if (name === BLANK) return void response.end(`<link rel="icon" href="icon.png">`);
  readFile(join("../dist/web", name)).then(
    (bytes) => response.end(bytes),
    () => response.writeHead(404).end(),
  );
});
await once(server.listen(0, "127.0.0.1").unref(), "listening");

export const site: string = `http://127.0.0.1:${(server.address() as AddressInfo).port}/game/`;

/** The same site as on plain HTTP: with no Web Locks, clipboard or service worker. */
export const plainSite: string = site.replace("127.0.0.1", PLAIN_HOST);
