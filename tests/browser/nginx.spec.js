// Behind real nginx, with the configuration from the hosting page.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.js";
import { X_WINS, button, join, notice, play, scanQrCode, startRoom } from "./support/play.js";
import { freePort, startServer } from "./support/server.js";

function startNginx(folder, port, upstreamPort) {
  const [, documented] = /```nginx\n(.*?)```/s.exec(readFileSync("docs/hosting.md", "utf8"));
  const certificate = "req -x509 -newkey rsa:2048 -nodes -subj /CN=game.test -keyout key.pem -out cert.pem";
  execFileSync("openssl", certificate.split(" "), { cwd: folder, stdio: "ignore" });
  const temporaryFolders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  writeFileSync(
    `${folder}/nginx.conf`,
    `daemon off; master_process off; pid nginx.pid; events {}
     http {
       access_log off; ${temporaryFolders.join(" ")}
       server {
         listen 127.0.0.1:${port} ssl; ssl_certificate cert.pem; ssl_certificate_key key.pem;
         ${documented.replace("8080", upstreamPort)}
       }
     }`,
  );
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  return spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "error.log"], { env, stdio: "inherit" });
}

test("a live match under a sub-path over HTTPS carries on across a restart", async ({ device }, { outputDir }) => {
  mkdirSync(outputDir, { recursive: true });
  const port = await freePort();
  const site = `https://game.test:${port}/ttt`;
  const flags = ["--data-dir", `${outputDir}/data`, "--public-url", site, "--trusted-proxy", "127.0.0.1"];
  let server = await startServer(flags);
  const nginx = startNginx(outputDir, port, server.port);
  try {
    const [ana, ben] = [await device({ ignoreHTTPSErrors: true }), await device({ ignoreHTTPSErrors: true })];
    await expect(() => ana.goto(site)).toPass();
    const requests = [];
    for (const page of [ana, ben]) page.on("request", (request) => requests.push(request.url()));

    const link = await startRoom(ana, site, { opponent: "link", name1: "Ana", target: "2" });
    expect(link.startsWith(`${site}/r/`)).toBe(true);
    expect(await scanQrCode(ana)).toBe(link);
    await join(ben, link);
    for (const cookie of await ben.context().cookies())
      expect(cookie).toMatchObject({ path: "/ttt", secure: true, httpOnly: true });
    await play([ana, ben], X_WINS);
    await button(ben, "Next round").click();
    await play([ben, ana], "14");
    expect(
      requests.filter((url) => url.includes("?after=")),
      "nginx must not hold the stream back",
    ).toEqual([]);

    await server.stop();
    await expect(notice(ben)).toHaveText("Reconnecting…");
    server = await startServer(flags, server.port);
    await play([ben, ana], "2596");
    await expect(ben.getByRole("heading", { name: "Ana wins the match!" })).toBeVisible();
    expect(requests.filter((url) => !url.startsWith(`${site}/`))).toEqual([]);
  } finally {
    await server.stop();
    if (nginx.kill()) await once(nginx, "exit");
  }
});
