//! Each rule of the engine, through its operations, with the expected values written out.
//!
//! Time moves only when a scenario moves it, and no scenario sleeps.

/// Lists scenarios: each is an `async fn(&World)`, after which `verify` must find no damage.
///
/// Those that choose their namespaces and backends themselves are in a group.
macro_rules! scenarios {
    ($($scenario:ident),* $(,)?) => { scenarios![in "": $($scenario),*] };
    (in $group:literal: $($scenario:ident),* $(,)?) => {
        vec![$(Check::new(concat!($group, stringify!($scenario)), |store| Box::pin(async {
            let world = World::open(store).await;
            $scenario(&world).await;
            world.assert_sound().await;
        }))),*]
    };
}

mod faults;
mod habits;
mod kit;
mod parts;
mod samples;
mod world;

mod ahead;
mod alarms;
mod bounds;
mod budgets;
mod bulk;
mod child_groups;
mod children;
mod claims;
#[cfg(test)]
mod clocks;
mod crashes;
#[cfg(test)]
mod crowds;
mod damage;
mod debouncing;
mod deep_cancels;
mod dependants;
#[cfg(test)]
mod draining;
mod effects;
mod executions;
mod failures;
mod family_replays;
mod feed;
mod firings;
mod flow_cancels;
mod flow_replays;
mod flows;
mod grants;
mod growth;
mod history;
mod inheritance;
mod input;
mod joins;
mod keys;
mod leases;
mod limits;
mod listings;
mod locks;
mod meetings;
mod messages;
mod on_call;
mod operators;
mod ordered;
mod output;
mod partitions;
#[cfg(test)]
mod pressure;
mod races;
mod rates;
mod reclaims;
mod registered_undos;
mod releases;
mod replays;
mod restarts;
mod resumes;
mod retention;
mod roomy_keys;
mod routing;
mod sagas;
mod schedules;
mod searches;
mod settings;
mod signals;
mod step_attempts;
mod steps;
mod streaks;
mod successors;
mod tokens;
mod traces;
mod transfer;
mod turns;
mod undos;
mod views;
mod workflow_faults;

use crate::Check;

pub(crate) fn checks() -> Vec<Check> {
    [
        executions::checks(),
        views::checks(),
        keys::checks(),
        failures::checks(),
        retention::checks(),
        settings::checks(),
        leases::checks(),
        claims::checks(),
        ahead::checks(),
        reclaims::checks(),
        grants::checks(),
        operators::checks(),
        replays::checks(),
        listings::checks(),
        searches::checks(),
        on_call::checks(),
        firings::checks(),
        bulk::checks(),
        history::checks(),
        damage::checks(),
        dependants::checks(),
        effects::checks(),
        feed::checks(),
        flows::checks(),
        joins::checks(),
        flow_cancels::checks(),
        flow_replays::checks(),
        sagas::checks(),
        steps::checks(),
        signals::checks(),
        children::checks(),
        family_replays::checks(),
        successors::checks(),
        streaks::checks(),
        deep_cancels::checks(),
        undos::checks(),
        workflow_faults::checks(),
        inheritance::checks(),
        resumes::checks(),
        step_attempts::checks(),
        restarts::checks(),
        registered_undos::checks(),
        child_groups::checks(),
        messages::checks(),
        output::checks(),
        schedules::checks(),
        limits::checks(),
        roomy_keys::checks(),
        turns::checks(),
        debouncing::checks(),
        traces::checks(),
        rates::checks(),
        ordered::checks(),
        budgets::checks(),
        routing::checks(),
        locks::checks(),
        tokens::checks(),
        input::checks(),
        bounds::checks(),
        alarms::checks(),
        growth::checks(),
        meetings::checks(),
        races::checks(),
        crashes::checks(),
        releases::checks(),
        transfer::checks(),
        partitions::checks(),
    ]
    .concat()
}
