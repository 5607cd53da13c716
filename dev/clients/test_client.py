"""The client that openapi-python-client makes imports whole, and runs jobs. scripts/clients runs this."""

import importlib
import io
import os
import pkgutil
import sys
import unittest

import generated
from generated import models
from generated.types import File

URL = sys.argv.pop()
CLIENT = generated.AuthenticatedClient(URL, os.environ["FF_TOKEN"])


def route(name):
    return importlib.import_module(f"generated.api.default.{name}")


def call(name, body):
    outcome = route(name).sync(client=CLIENT, body=body)
    assert not isinstance(outcome, models.ErrorAnswer), outcome
    return outcome


def claim(lane):
    body = models.ClaimArgs(worker="python", lanes=["idle", lane], kinds=None, capabilities=None, wait="20s")
    return call("post_claims", body).claims[0]


class GeneratedClient(unittest.TestCase):
    def test_every_module_imports(self):
        names = [module.name for module in pkgutil.walk_packages(generated.__path__, "generated.")]
        self.assertGreater(len(names), 300)
        for name in names:
            importlib.import_module(name)

    def test_a_job_waits_for_its_webhook_and_completes(self):
        job = models.EnqueueArgs(kind="add", lane="hook", payload=[1, 2], effect=models.Effect.MUTATING, require=None)
        made = call("post_executions", job)
        first = claim("hook")
        self.assertEqual((first.payload, first.effect), ([1, 2], models.Effect.MUTATING))
        wait = call("wait_for_signal", models.SignalWaitArgs(handle=first.handle, name="go", races=None))
        self.assertEqual(wait.status, models.StepStatus.PENDING)
        suspended = call("suspend", models.SuspendArgs(handle=first.handle, steps=["go"]))
        self.assertEqual(suspended.state, models.State.SUSPENDED)

        token = call("create_waitpoint", models.WaitpointArgs(id=made.id, name="go", ttl="1h")).token
        with generated.Client(URL) as stranger:
            sent = route("post_waitpoint").sync(token, client=stranger, body=File(io.BytesIO(b"yes=1")))
        self.assertEqual(sent.outcome, models.Delivery.DELIVERED)
        handle = claim("hook").handle
        self.assertEqual(call("wait_for_signal", models.SignalWaitArgs(handle=handle, name="go")).result_text, "yes=1")
        call("complete", models.CompleteArgs(handle=handle, result={"sum": 3}))
        ended = call("await_execution", models.AwaitArgs(id=made.id))
        self.assertEqual((ended.state, ended.result), (models.State.COMPLETED, {"sum": 3}))
        self.assertIn("event: end", route("follow_output").sync(made.id, client=CLIENT))
        history = call("read_history", models.HistoryArgs(id=made.id))
        self.assertGreater(len({event.type_ for event in history.events}), 3)

    def test_a_flow_and_a_saga_are_awaited(self):
        members = [models.Member(name="a", kind="k", lane="whole", after=None)]
        flow = call("submit_flow", models.FlowArgs(members=members, defaults=None))
        saga = call("submit_saga", models.SagaArgs(steps=[models.SagaStep(name="a", kind="k", lane="whole")]))
        self.assertIsNone(call("await_flow", models.AwaitFlowArgs(id=flow.id, wait="10ms")).ended_at)
        for _ in range(2):
            call("complete", models.CompleteArgs(handle=claim("whole").handle))
        self.assertEqual(call("await_flow", models.AwaitFlowArgs(id=flow.id)).state, models.FlowState.COMPLETED)
        self.assertEqual(call("await_saga", models.AwaitSagaArgs(id=saga.id)).state, models.SagaState.COMPLETED)

    def test_each_outcome_of_a_reclaim_has_its_class(self):
        def reclaim(cap):
            job = models.EnqueueArgs(kind="k", lane=f"cap-{cap}", reclaim=models.ReclaimMode.GRANT)
            made = call("enqueue", job)
            claim(job.lane)
            call("revoke_lease", models.RevokeArgs(id=made.id))
            grant = call("issue_reclaim_grant", models.GrantArgs(id=made.id, worker="python")).grant
            body = models.ReclaimArgs(grant=grant, worker="python", max_reclaims=cap)
            return call("reclaim_execution", body)

        self.assertEqual(reclaim(1).detail.kind, "k")
        self.assertEqual(reclaim(0).detail.reclaims, 0)
        moved_on = {"outcome": "not_reclaimable", "detail": {"state": "cancelled"}}
        self.assertEqual(models.ReclaimOutcomeNotReclaimable.from_dict(moved_on).detail.state, models.State.CANCELLED)

    def test_a_batch_answers_for_each_and_a_refusal_has_its_code(self):
        jobs = [models.EnqueueArgs(kind=kind, lane="batch") for kind in ("good", "")]
        good, bad = call("enqueue_batch", models.BatchOfEnqueueArgs(items=jobs)).items
        self.assertEqual((good.ok.created, bad.error.code), (True, models.ErrorClass.VALIDATION))
        missing = route("get_schedule").sync(client=CLIENT, body=models.NameArgs(name="none"))
        self.assertEqual(missing.error.code, models.ErrorClass.NOT_FOUND)


if __name__ == "__main__":
    with CLIENT:
        unittest.main()
