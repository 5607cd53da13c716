// node restate.mjs URL WORKLOAD [N] [STEPS]. Starts a private Restate server on loopback, so the URL is not used.
//   steps   N invocations of STEPS durable steps each (default 10), all at once
//   loop    one invocation of N rounds, each a step and a 1 ms sleep
//   invoke  N request/response calls of a three-step handler, one after another
import * as restate from "@restatedev/restate-sdk";
import { spawn } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import http2 from "node:http2";
import net from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const [, workload, count = workload === "steps" ? "200" : "1000", each = "10"] = process.argv.slice(2);
const n = Number(count);
const free = () => new Promise((done) => {
  const s = net.createServer().listen(0, "127.0.0.1", () => { const { port } = s.address(); s.close(() => done(port)); });
});
const [node, admin, ingress, app] = [await free(), await free(), await free(), await free()];
const dir = mkdtempSync(join(tmpdir(), "restate-"));
writeFileSync(join(dir, "c.toml"), `base-dir = "${dir}/data"
disable-telemetry = true
listen-mode = "tcp"
bind-ip = "127.0.0.1"
bind-address = "127.0.0.1:${node}"
advertised-address = "http://127.0.0.1:${node}"
default-num-partitions = 4
log-filter = "error"
[admin]
bind-address = "127.0.0.1:${admin}"
[ingress]
bind-address = "127.0.0.1:${ingress}"
`);
const server = spawn(join(import.meta.dirname, "node_modules/@restatedev/restate-server-linux-x64/bin/restate-server"), ["-c", join(dir, "c.toml")],
  { stdio: "ignore", env: { ...process.env, DO_NOT_TRACK: "1" } });
process.on("exit", () => { server.kill("SIGKILL"); rmSync(dir, { recursive: true, force: true, maxRetries: 5 }); });
setTimeout(() => process.exit(3), 240_000).unref();

let ran = 0;
const pad = "x".repeat(241);
const service = restate.service({ name: "b", handlers: {
  async steps(ctx, { steps }) { for (let i = 0; i < steps; i++) await ctx.run(`s${i}`, () => (ran++, i)); },
  async loop(ctx, { rounds }) { for (let i = 0; i < rounds; i++) { await ctx.run(`s${i}`, () => (ran++, i)); await ctx.sleep(1); } },
} });
http2.createServer(restate.createEndpointHandler({ services: [service], logger: () => {} })).listen(app, "127.0.0.1");
const post = async (port, path, body) => {
  const answer = await fetch(`http://127.0.0.1:${port}${path}`, { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) });
  if (!answer.ok) throw new Error(await answer.text());
  await answer.text();
};
const call = (name, body) => post(ingress, `/b/${name}`, { ...body, pad });
for (let tries = 0; ; tries++) {
  try { await post(admin, "/deployments", { uri: `http://127.0.0.1:${app}` }); await Promise.all(Array.from({ length: 100 }, () => call("steps", { steps: 3 }))); break; }
  catch (error) { if (tries > 120) throw error; await sleep(250); }
}
ran = 0;
const start = performance.now();
let expected = n, result;
if (workload === "steps") {
  await Promise.all(Array.from({ length: n }, () => call("steps", { steps: Number(each) })));
  expected = n * Number(each);
} else if (workload === "loop") await call("loop", { rounds: n });
else {
  const times = [];
  for (let i = 0; i < n; i++) { const at = performance.now(); await call("steps", { steps: 3 }); times.push(performance.now() - at); }
  expected = n * 3;
  result = { value: times.sort((a, b) => a - b)[n >> 1], unit: "ms p50" };
}
if (ran !== expected) throw new Error(`${ran} steps ran, not ${expected}`);
result ??= { value: Math.round((expected * 1000) / (performance.now() - start)), unit: workload === "loop" ? "rounds/s" : "steps/s" };
console.log(JSON.stringify({ peer: "restate", version: "1.8.1", workload, n, ...result }));
process.exit(0);
