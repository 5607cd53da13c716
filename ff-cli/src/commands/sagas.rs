//! `saga`.

use super::{
    waiting::{Standing, Waiting},
    wholes::{Doomed, NOT_ENDED, delete_each, deleted_whole},
};
use crate::{
    app::App,
    failure::{Failure, Result},
    flags::{self, Reason},
    input,
    output::{Cell, Fields, Row, Tone, text},
};
use clap::{Args, Subcommand};
use fenceflow::{
    Engine, ExecutionId, Operations, SagaId,
    contracts::{
        Effected, GetSagaArgs, PageArgs, SagaActArgs, SagaActOutcome, SagaArgs, SagaState,
        SagaStepView, SagaSummary, SagaView, Search,
    },
};
use ff_core::internal::headline;
use ff_server::shared::human;
use serde::Serialize;
use std::{collections::BTreeMap, path::PathBuf};

#[derive(Subcommand)]
pub(crate) enum Saga {
    /// Submit a saga
    Submit {
        /// JSON with `steps`; `-` reads standard input
        #[arg(value_parser = flags::file())]
        file: PathBuf,
        /// An idempotency key, in place of the file's
        #[arg(long, value_name = "K")]
        key: Option<String>,
    },
    /// Show a saga with its steps and undos
    Show {
        /// The saga
        id: SagaId,
    },
    /// Wait for a saga to end or for an undo to fail, and show it
    Wait {
        /// The saga
        id: SagaId,
        #[command(flatten)]
        waiting: Waiting,
    },
    /// List sagas, newest first
    List {
        /// The most lines
        #[arg(long, value_name = "N", default_value_t = 100)]
        limit: u64,
        #[command(flatten)]
        search: crate::flags::SearchFlags,
    },
    /// Cancel a running saga, which undoes its steps
    Cancel(Act),
    /// Run a failed undo again, and then the rest
    Resume(Act),
    /// Remove a saga that has ended, with its steps and undos
    Delete(Doomed<SagaId>),
}

#[derive(Args)]
pub(crate) struct Act {
    /// The saga
    id: SagaId,
    #[command(flatten)]
    reason: Reason,
}

impl Act {
    fn args(self) -> SagaActArgs {
        SagaActArgs::new(self.id).audit(self.reason.audit())
    }
}

#[derive(Serialize)]
struct Shown<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    outcome: Option<Effected>,
    #[serde(flatten)]
    saga: &'a SagaView,
    members: BTreeMap<&'a str, ExecutionId>,
}

impl Saga {
    pub(crate) async fn run(self, app: &App) -> Result {
        match self {
            Self::Submit { file, key } => {
                let mut args: SagaArgs = input::short_document(app, &file).await?;
                args.key = key.or(args.key);
                crate::flags::continue_trace(&mut args.defaults);
                let submit =
                    async |engine: &Engine| Operations::submit_saga(engine, args.clone()).await;
                let saga = app.write(submit).await?;
                app.out.answer(&saga, saga.id)?;
                if !saga.created {
                    app.out.note("This saga holds the key; nothing was added.");
                }
                Ok(())
            }
            Self::Show { id } => show(app, &app.open().await?, id, None).await.map(drop),
            Self::Wait { id, waiting } => {
                let engine = app.open().await?;
                waiting.until(app, engine.saga_ended(id)).await?;
                let state = show(app, &engine, id, None).await?;
                let standing = match state {
                    SagaState::Running | SagaState::Compensating => Standing::Unfinished,
                    SagaState::Completed => Standing::Completed,
                    _ => Standing::EndedBadly { mend: "ff saga show" },
                };
                waiting.verdict(id, state, standing)
            }
            Self::List { limit, search } => {
                let (search, engine) = (search.search()?, app.open().await?);
                let read = async |mut page: PageArgs| {
                    page.filter.clone_from(&search);
                    engine.list_sagas(page).await.map(|page| app.out.parts(page))
                };
                app.out.listing("sagas", limit, read).await
            }
            Self::Cancel(act) => {
                let engine = app.open().await?;
                report(app, &engine, engine.cancel_saga(act.args()).await?, "running").await
            }
            Self::Delete(Doomed { id, tag, dry_run, reason }) => {
                let (engine, audit) = (app.open().await?, reason.audit());
                let delete = async |id: SagaId| {
                    engine.delete_saga(SagaActArgs::new(id).audit(audit.clone())).await
                };
                if let Some(id) = id {
                    return deleted_whole(app, &delete(id).await?, "saga");
                }
                let tagged = PageArgs::new().filter(Search::new().tags(crate::flags::tags(&tag)?));
                let list = async |cursor| {
                    let mut args = tagged.clone();
                    args.cursor = cursor;
                    let page = engine.list_sagas(args).await?;
                    app.out.lacks(&page.missing);
                    let stays = |state| match state {
                        SagaState::Running | SagaState::Compensating => Some(NOT_ENDED),
                        SagaState::CompensationFailed => {
                            Some("an undo of it is still owed; resume it, or delete it by its id")
                        }
                        _ => None,
                    };
                    Ok((page.items.iter().map(|it| (it.id, stays(it.state))).collect(), page.next))
                };
                delete_each(app, ("saga", dry_run), list, delete).await
            }
            Self::Resume(act) => {
                let engine = app.open().await?;
                let act = engine.resume_saga(act.args()).await?;
                report(app, &engine, act, "compensation_failed").await
            }
        }
    }
}

async fn report(app: &App, engine: &Engine, act: SagaActOutcome, needs: &str) -> Result {
    show(app, engine, act.id, Some(act.outcome)).await?;
    if act.outcome != Effected::NotEligible {
        return Ok(());
    }
    let why = format!("saga {} is {}; this needs a saga that is {needs}", act.id, act.state);
    Err(Failure::new(act.outcome.as_str(), why))
}

async fn show(
    app: &App,
    engine: &Engine,
    id: SagaId,
    outcome: Option<Effected>,
) -> Result<SagaState> {
    let saga = &engine.get_saga(GetSagaArgs::new(id)).await?;
    let members = saga.steps.iter().map(|step| (step.name.as_str(), step.id)).collect();
    let mut fields = saga.summary.fields();
    fields.push(("outcome", Cell::maybe(outcome)));
    app.out.details(&Shown { outcome, saga, members }, fields)?;
    app.out.line(&[])?;
    if !app.out.json {
        app.out.rows(&saga.steps)?;
    }
    Ok(saga.state)
}

impl Row for SagaSummary {
    fn fields(&self) -> Fields {
        vec![
            ("id", Cell::new(self.id)),
            ("state", Cell::word(self.state)),
            ("created", Cell::new(text::relative(self.created_at))),
            ("key", Cell::maybe(self.key.as_ref())),
            ("tags", Cell::new(text::tags(&self.tags))),
            (
                "failed undo",
                Cell::maybe(
                    self.failed_undo
                        .as_ref()
                        .map(|undo| format!("{}: {}", undo.kind, headline(&undo.error))),
                )
                .tone(Tone::Bad),
            ),
            ("reason", Cell::maybe(self.reason.as_ref().map(|why| human::shortened(why, 200)))),
        ]
    }
}

impl Row for SagaStepView {
    fn fields(&self) -> Fields {
        vec![
            ("step", Cell::new(&self.name)),
            ("id", Cell::new(self.id)),
            ("kind", Cell::new(&self.kind)),
            ("state", Cell::word(self.state)),
            ("undo", Cell::maybe(self.undo_kind.as_ref())),
            ("undo state", self.undo_state.map_or(Cell::new(""), Cell::word)),
            ("undo id", Cell::maybe(self.undo_id).tone(Tone::Dim)),
        ]
    }
}
