import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { InputError } from "../../src/machine/input-error.ts";
import { LiveArt } from "./live-art.ts";

const host = "127.0.0.1";
/** A browser keeps saved data by port, so the same few are tried in the same order every time. */
const usualPorts = Array.from({ length: 20 }, (_, i) => 1978 + i);
/** A request under any other name comes from a site that has pointed its own name at this machine. */
const ownName = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/;

/** Gives out the page, and with live art the news that it has changed. */
class Site {
  /** This module is bundled into dist/command. */
  private readonly page = readFileSync(new URL("../coinop.html", import.meta.url), "utf8");
  private readonly listeners = new Set<ServerResponse>();
  readonly art: LiveArt | undefined;
  private edition = Date.now();

  constructor(roms: string | undefined) {
    this.art = roms === undefined ? undefined : new LiveArt(roms, () => this.announce());
  }

  answer({ method, url = "", headers }: IncomingMessage, response: ServerResponse): void {
    const path = url.split("?")[0];
    response.setHeader("cache-control", "no-store");
    if (!ownName.test(headers.host ?? "")) response.writeHead(403).end("Use the address that coinop play printed.\n");
    else if (method !== "GET" && method !== "HEAD") response.writeHead(405, { allow: "GET, HEAD" }).end();
    else if (path === "/") response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end(this.html());
    else if (path === "/editions" && this.art) this.subscribe(response);
    else response.writeHead(404).end("Not found.\n");
  }

  private html(): string {
    if (!this.art) return this.page;
    // No "<" may be left, or a file's name in an error could end the script.
    const served = JSON.stringify(this.art.served).replaceAll("<", "\\u003c");
    const reloader = `new EventSource("/editions").onmessage = ({ data }) => data === "${this.edition}" || location.reload()`;
    return this.page.replace("<!-- served -->", () => `<script>coinopServed = ${served}; ${reloader}</script>`);
  }

  private subscribe(response: ServerResponse): void {
    response.writeHead(200, { "content-type": "text/event-stream" }).write(this.news());
    this.listeners.add(response);
    response.on("close", () => this.listeners.delete(response));
  }

  private announce(): void {
    this.edition++;
    for (const listener of this.listeners) listener.write(this.news());
  }

  private news(): string {
    return `data: ${this.edition}\n\n`;
  }
}

async function listen(server: Server, ports: readonly number[]): Promise<number> {
  const [port, ...others] = ports;
  try {
    await once(server.listen(port, host), "listening");
    return (server.address() as AddressInfo).port;
  } catch (error) {
    if (others.length > 0) return listen(server, others);
    const reason = (error as NodeJS.ErrnoException).code === "EADDRINUSE" ? "is in use" : "cannot be used";
    throw new InputError(`port ${port} ${reason}; choose another with --port`);
  }
}

export async function play({ port, roms }: { port?: number; roms?: string }): Promise<void> {
  const site = new Site(roms);
  const server = createServer((request, response) => site.answer(request, response));
  const listening = await listen(server, port === undefined ? usualPorts : [port]);
  site.art?.follow();
  console.log(`http://${host}:${listening}/`);
  console.error("Open that address to play. Ctrl-C stops the server.");
}
