// The client that openapi-typescript makes compiles under --strict, and runs a job. scripts/clients runs this.

import createClient from "openapi-fetch";
import type { components, paths } from "./generated.js";

type Schemas = components["schemas"];

function same(found: unknown, expected: unknown): void {
  const [left, right] = [JSON.stringify(found), JSON.stringify(expected)];
  if (left !== right) throw new Error(`found ${left}, expected ${right}`);
}

function outcome<T>(answer: { data?: T; error?: Schemas["ErrorAnswer"] }): T {
  if (answer.data === undefined) throw new Error(answer.error?.error.message);
  return answer.data;
}

// @ts-expect-error A word that is no state does not compile.
export const misspelt: Schemas["State"] = "compleeted";

export async function test(baseUrl: string, token: string): Promise<void> {
  const api = createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${token}` } });
  const claim = async () => {
    const body = { worker: "node", lanes: ["ts-a", "ts-b"], kinds: null, drain: null, wait: "20s" };
    return outcome(await api.POST("/v1/claims", { body })).claims[0];
  };

  const job = { kind: "add", lane: "ts-b", payload: [1, 2], backoff: "0s", tags: null, require: null };
  const { id } = outcome(await api.POST("/v1/executions", { body: job }));

  // Cutting a string can leave half of a pair.
  const error = "no 😀".slice(0, 4);
  outcome(await api.POST("/v1/fail", { body: { handle: (await claim()).handle, error } }));
  const failed = outcome(await api.GET("/v1/executions/{id}", { params: { path: { id } } }));
  same(failed.error, "no \ufffd");

  const { handle, payload, attempt } = await claim();
  same([payload, attempt], [[1, 2], 2]);
  outcome(await api.POST("/v1/complete", { body: { handle, result: { sum: 3 } } }));
  const ended = outcome(await api.POST("/v1/await_execution", { body: { id } }));
  same([ended.state, ended.result], ["completed", { sum: 3 }]);

  const grant = outcome(await api.POST("/v1/issue_reclaim_grant", { body: { id, worker: "node" } }));
  same(grant.outcome === "not_reclaimable" && grant.state, "completed");
  const refused = await api.POST("/v1/executions", { body: { kind: "" } });
  same(refused.error?.error.code, "validation");
}
