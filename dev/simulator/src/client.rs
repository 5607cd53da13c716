//! Producers, operators and hand-written workers, which make every call and hold on to stale handles.

use crate::{
    duel,
    shop::people,
    world::{Evidence, Fault, World},
};
use async_trait::async_trait;
use ff_core::{ErrorClass, Operations, Request, Response, Result, contracts::*};
use ff_engine::Engine;
use futures_util::future::{join, join_all};
use std::time::Duration;
use tokio::time::{sleep, timeout};

/// An engine whose answers go on record.
pub(crate) struct Client<'a> {
    pub(crate) world: &'a World,
    pub(crate) name: &'a str,
    pub(crate) engine: &'a Engine,
}

#[async_trait]
impl Operations for Client<'_> {
    async fn call(&self, mut request: Request) -> Result<Response> {
        match &mut request {
            Request::Complete(args) => fix_result(args),
            Request::CompleteBatch(batch) => batch.items.iter_mut().for_each(fix_result),
            _ => {}
        }
        let Self { world, name, engine } = self;
        world.state().ledger.attempt(&request);
        let number = world.is_shop.then(|| world.state().books.begin(&mut request)).flatten();
        let answer = engine.call(request.clone()).await;
        world.mark((request.name(), answer.is_ok()));
        if !matches!(
            request,
            Request::ListExecutions(_) | Request::ListFlows(_) | Request::ListSagas(_)
        ) {
            world.log(format_args!("{name}: {request:?} => {answer:?}"));
        }
        let mut state = world.state();
        number.inspect(|number| state.books.answer(*number, &answer));
        state.workload.learn(&request, answer.as_ref().ok());
        match &answer {
            Ok(response) => {
                state.ledger.observe(&request, response);
                state.evidence.push(Evidence::Call(request, response.clone()));
            }
            Err(error) if error.class() == ErrorClass::MaintenanceRequired => {
                state.ledger.object(format!("{} found damage: {error}", request.name()));
            }
            Err(_) => {}
        }
        answer
    }
}

/// Gives all completions under one lease one result, since any of them may be the one that lands.
fn fix_result(args: &mut CompleteArgs) {
    let (id, epoch) = (args.handle.execution(), args.handle.epoch());
    args.result = format!("{epoch}{}", id.timestamp().as_millis()).into();
}

/// Makes calls, a few at once, until the faults stop.
pub(crate) async fn call_at_random(world: &World, name: &str, engine: &Engine) {
    let client = Client { world, name, engine };
    let caller = async |_| {
        let mut dice = world.dice();
        while !world.is_calm() {
            let errand = world.state().errands.pop();
            let mut request = errand.unwrap_or_else(|| match world.is_shop {
                true => people::request(&world.state().books, &mut dice),
                false => world.state().workload.request(&mut dice),
            });
            if world.strikes(Fault::SecondLeader, 50) {
                request = Request::Tick(NoArgs::new().into());
            }
            let patience = match world.strikes(Fault::DroppedCall, 2 * world.rate) {
                true => Duration::from_millis(dice.below(20).into()),
                false => Duration::MAX,
            };
            // The auditor must know of a change of limits, so the run's director makes those.
            if !matches!(request, Request::SetLimit(_) | Request::DeleteLimit(_)) {
                _ = timeout(patience, client.call(request)).await;
            }
            let most = dice.pick([5, 100, 1200]);
            sleep(Duration::from_millis(dice.below(most).into())).await;
        }
    };
    join(join_all((0..2).map(caller)), duel::take_part(&client)).await;
}
