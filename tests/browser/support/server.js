// The real binary, on a loopback port.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { createInterface } from "node:readline";

const BINARY = `${process.env.CARGO_TARGET_DIR ?? "target"}/debug/tictactoe`;

export async function startServer(flags = ["--ephemeral"], port = 0) {
  const child = spawn(BINARY, ["--listen", `127.0.0.1:${port}`, ...flags], { stdio: ["ignore", "pipe", "ignore"] });
  const exited = once(child, "exit");
  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), exited]);
  const url = String(line).replace("listening on ", "");
  return {
    url,
    port: Number(new URL(url).port),
    async stop() {
      child.kill();
      await exited;
    },
  };
}

export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}
