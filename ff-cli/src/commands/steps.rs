//! An execution's durable steps: `steps` and `save`.

use super::answers::ALL;
use crate::{
    app::App,
    failure::Result,
    output::{Cell, Fields, Row, Tone, text},
};
use clap::Args;
use fenceflow::{
    Engine, ExecutionId, Operations,
    contracts::{ExecutionArgs, ListStepsArgs, StepStatus, StepView},
};
use ff_server::shared::human;
use serde::Serialize;

/// How many steps `show` names.
const LATEST: usize = 5;

#[derive(Args)]
pub(crate) struct Steps {
    /// The execution
    id: ExecutionId,
}

impl Steps {
    pub(crate) async fn list(self, app: &App) -> Result {
        let engine = app.open().await?;
        let has_ended =
            engine.get_execution(ExecutionArgs::new(self.id)).await?.state.is_terminal();
        let listing = app.out.listing("steps", ALL, async |page| {
            let mut args = ListStepsArgs::new(self.id);
            (args.limit, args.cursor) = (page.limit, page.cursor);
            let (steps, next) = app.out.parts(engine.list_steps(args).await?);
            Ok((steps.into_iter().map(|step| Listed { step, has_ended }).collect(), next))
        });
        listing.await
    }

    pub(crate) async fn save(self, app: &App) -> Result {
        app.out.json_line(&app.open().await?.save(self.id).await?)
    }
}

#[derive(Serialize)]
struct Listed {
    #[serde(flatten)]
    step: StepView,
    #[serde(skip)]
    has_ended: bool,
}

impl Row for Listed {
    fn fields(&self) -> Fields {
        let Self { step, has_ended } = self;
        let ids = [
            step.child.map(|id| id.to_string()),
            step.flow.map(|id| id.to_string()),
            step.saga.map(|id| id.to_string()),
        ];
        vec![
            ("name", Cell::new(&step.name)),
            ("kind", Cell::new(step.kind)),
            ("status", Cell::new(human::step_status(step, *has_ended))),
            ("stored", Cell::new(text::relative(step.at)).tone(Tone::Dim)),
            (
                "until",
                Cell::maybe(
                    step.until
                        .filter(|_| step.status == StepStatus::Pending && !has_ended)
                        .map(text::when),
                ),
            ),
            ("id", Cell::maybe(ids.into_iter().flatten().next())),
            ("error", Cell::maybe(step.error.as_ref().map(|error| human::shortened(error, 60)))),
        ]
    }
}

/// An execution's last steps, a line each.
pub(super) async fn latest(engine: &Engine, id: ExecutionId, has_ended: bool) -> Result<String> {
    let (mut args, mut last, mut earlier) = (ListStepsArgs::new(id).limit(1000), Vec::new(), 0);
    loop {
        let page = engine.list_steps(args.clone()).await?;
        last.extend(page.items);
        earlier += last.drain(..last.len().saturating_sub(LATEST)).len();
        let Some(next) = page.next else { break };
        args.cursor = Some(next);
    }
    let line = |step: &StepView| {
        format!("{} {:?}: {}\n", step.kind, step.name, human::step_status(step, has_ended))
    };
    let earlier = (earlier > 0).then(|| format!("({earlier} earlier: see `ff steps`)\n"));
    Ok(earlier.into_iter().chain(last.iter().map(line)).collect())
}
