//! Where workflows meet ordered keys, replays and other releases.

use super::{children::spawn, kit::*, registered_undos::register, steps::until};

pub(super) fn checks() -> Vec<Check> {
    scenarios![undo_shares_the_turn_of_the_ancestor_that_waits_for_it,]
}

async fn undo_shares_the_turn_of_the_ancestor_that_waits_for_it(w: &World) {
    for is_ordered_at_first in [true, false] {
        let w = &w.elsewhere().await;
        let order = || w.set_limit(LimitArgs::new(LimitTarget::key("acme")).ordered(true));
        if is_ordered_at_first {
            order().await;
        }
        let run = w.start(job().limit_key("acme")).await;
        spawn(w, &run, "trip").await;
        w.suspend(until(&run, &["trip"])).await;
        let trip = w.take_from("trip").await;
        register(w, &trip, "refund").await;
        w.fail(fatal(&trip)).await;
        for run in w.take_all().await {
            w.suspend(until(&run, &["trip"])).await;
        }
        if !is_ordered_at_first {
            order().await;
            w.suspend(until(&w.take().await, &["trip"])).await;
        }
        w.succeed_in("refund").await;
        assert_eq!(w.claimed().await, [run.id]);
    }
}
