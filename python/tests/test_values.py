"""A value arrives as it was given, or is refused."""

import json
from dataclasses import dataclass, field
from datetime import datetime
from typing import Annotated, Any, Generic, Literal, TypeVar
from zoneinfo import ZoneInfo

import pytest
from pydantic import AfterValidator, BaseModel, Field, RootModel

import fenceflow as ff

T = TypeVar("T")


@dataclass
class Charge:
    amount: int


@dataclass
class Refund:
    amount: int


@dataclass
class Tagged:
    amount: int
    sort: Literal["tagged"]


@dataclass
class Uncompared:
    seen: Any = field(compare=False)


class Written(BaseModel):
    user_id: int = Field(0, serialization_alias="userId")


class Read(BaseModel):
    user_id: int = Field(0, validation_alias="userId")


class Hidden(BaseModel):
    token: str = Field("", exclude=True)


class Cents(BaseModel):
    amount: Annotated[int, AfterValidator(lambda it: it * 100)]


class Patch(BaseModel):
    name: str | None = None
    email: str | None = None


class Wider(Patch):
    age: int = 3


class Box(BaseModel, Generic[T]):
    item: T


CHANGED = [
    (Charge | Refund, Refund(5), "it would turn from Refund into Charge"),
    (dict[str, list[Charge | Refund]], {"a": [Charge(1), Refund(5)]}, "a.1 would turn from Refund into Charge"),
    (Written, Written(user_id=4), "user_id would change"),
    (Read, Read(userId=4), "user_id would change"),
    (Hidden, Hidden(token="hunter2"), "token would change"),
    (Patch, Wider(), "from Wider into Patch"),
    (Cents, Cents(amount=5), "amount would change"),
    (Uncompared, Uncompared((1,)), "seen would turn from tuple into list"),
    (Any, Charge(5), "from Charge into dict"),
    (Any, {1: "a"}, "other keys"),
    (int, "5", "from str into int"),
    (int, "abc", "does not decode as int"),
    (int, None, "does not decode as int"),
    (type(None), 5, "does not decode as NoneType"),
]


@pytest.mark.parametrize(("sort", "value", "text"), CHANGED)
def test_a_value_that_would_change_is_refused_wherever_it_is_written(kit, sort, value, text):
    def give(ctx) -> sort:
        return value

    @ff.job
    async def step(ctx):
        await ctx.step("give", give, ctx)

    result = ff.job(give)
    kit.add(result, step)
    jobs = kit.engine.enqueue_all([result.job(), step.job()])
    with pytest.raises(ff.ValidationError, match=f"the payload .*{text}") as raised:
        ff.Kind("kind", sort).job(value)
    assert "hunter2" not in str(raised.value)
    with pytest.raises(ff.ValidationError, match=f"the signal .*{text}"):
        kit.engine.send(jobs[0], ff.Signal("signal", sort), value)
    kit.run()
    for job in map(kit.engine.get, jobs):
        assert (job.state, job.attempt, text in job.error) == ("failed", 1, True)


@pytest.mark.parametrize(
    ("sort", "value"),
    [
        (Charge | Tagged, Tagged(5, "tagged")),
        (Box[int], Box(item=1)),
        (list[float], [1, 2.5]),
        (dict[int, tuple[int, set[str]]], {1: (2, {"a", "b"})}),
        (RootModel[list[Patch]], RootModel[list[Patch]]([Patch(name="a")])),
        (Any, {"a": [1, None, True, 0.5]}),
    ],
)
def test_a_value_that_reads_back_arrives(kit, sort, value):
    @ff.job
    async def keep(ctx, given: sort) -> sort:
        return await ctx.step("keep", lambda: given, returns=sort)

    kit.add(keep)
    job = kit.engine.enqueue(keep.job(value))
    kit.run()
    assert job.result(0) == value


def test_a_time_in_the_hour_that_its_zone_repeats_keeps_its_offset():
    twice = datetime(2030, 10, 27, 2, 30, tzinfo=ZoneInfo("Europe/Oslo"), fold=1)
    assert ff.Kind("kind", datetime).job(twice).payload == '"2030-10-27T02:30:00+01:00"'


def test_a_field_that_was_left_at_none_stays_unset_and_other_defaults_are_written(kit):
    @ff.job
    async def patch(ctx, patches: dict[str, list[Patch]]):
        return [it.model_dump(exclude_unset=True) for it in patches["all"]]

    kit.add(patch)
    job = kit.engine.enqueue(patch.job({"all": [Patch(name="a"), Patch(email=None)]}))
    kit.run()
    assert job.result(0) == [{"name": "a"}, {"email": None}]
    assert json.loads(ff.Kind("kind", Wider).job(Wider()).payload) == {"age": 3}
