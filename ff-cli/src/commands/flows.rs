//! `flow`.

use super::{
    waiting::{Standing, Waiting},
    wholes::{Doomed, NOT_ENDED, delete_each, deleted_whole},
};
use crate::{
    app::App,
    failure::{Failure, Result},
    flags::{self, Reason, word},
    input,
    output::{Cell, Fields, PAGE, Row, text},
};
use clap::Subcommand;
use fenceflow::{
    Engine, ExecutionId, FlowId, Operations,
    contracts::{
        CancelFlowArgs, CancelPolicy, Effected, ExtendFlowArgs, FlowActArgs, FlowArgs, FlowState,
        FlowSummary, GetFlowArgs, Member, MemberView, PageArgs, Search,
    },
};
use ff_server::shared::human;
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, path::PathBuf};

#[derive(Subcommand)]
pub(crate) enum Flow {
    /// Submit a flow, whole or not at all
    Submit {
        /// JSON with `members`; `-` reads standard input
        #[arg(value_parser = flags::file())]
        file: PathBuf,
        /// An idempotency key, in place of the file's
        #[arg(long, value_name = "K")]
        key: Option<String>,
    },
    /// Add members to a running flow
    Extend {
        /// The flow
        id: FlowId,
        /// JSON with `members`; `-` reads standard input
        #[arg(value_parser = flags::file())]
        file: PathBuf,
    },
    /// Show a flow and its members
    Show {
        /// The flow
        id: FlowId,
    },
    /// Wait for all of a flow's members to end, and show it
    Wait {
        /// The flow
        id: FlowId,
        #[command(flatten)]
        waiting: Waiting,
    },
    /// List flows, newest first
    List {
        /// The most lines
        #[arg(long, value_name = "N", default_value_t = 100)]
        limit: u64,
        #[command(flatten)]
        search: crate::flags::SearchFlags,
    },
    /// Cancel a flow
    Cancel {
        /// The flow
        id: FlowId,
        /// Which members to cancel: all, those that are not running, or none [default: all]
        #[arg(long, value_name = "P", value_parser = word(CancelPolicy::ALL, CancelPolicy::as_str))]
        policy: Option<CancelPolicy>,
        #[command(flatten)]
        reason: Reason,
    },
    /// Remove a flow that has ended, with its members
    Delete(Doomed<FlowId>),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Extension {
    #[serde(deserialize_with = "ff_server::shared::json::added_members")]
    members: Vec<Member>,
}

#[derive(Serialize)]
struct Shown<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    outcome: Option<Effected>,
    #[serde(flatten)]
    flow: &'a FlowSummary,
    members: BTreeMap<&'a str, ExecutionId>,
    executions: &'a [MemberView],
}

impl Flow {
    pub(crate) async fn run(self, app: &App) -> Result {
        match self {
            Self::Submit { file, key } => {
                let mut args: FlowArgs = input::document(&file).await?;
                args.key = key.or(args.key);
                crate::flags::continue_trace(&mut args.defaults);
                let submit =
                    async |engine: &Engine| Operations::submit_flow(engine, args.clone()).await;
                let flow = app.write(submit).await?;
                app.out.answer(&flow, flow.id)?;
                if !flow.created {
                    app.out.note("This flow holds the key; nothing was added.");
                }
                Ok(())
            }
            Self::Extend { id, file } => {
                let Extension { members } = input::short_document(app, &file).await?;
                let args = ExtendFlowArgs::new(id).members(members);
                let flow = app.open().await?.extend_flow(args).await?;
                let added = human::count(flow.members.len() as u64, "member");
                app.out.answer(&flow, format!("Added {added}."))
            }
            Self::Show { id } => show(app, &app.open().await?, id, None).await.map(drop),
            Self::Wait { id, waiting } => {
                let engine = app.open().await?;
                waiting.until(app, engine.flow_ended(id)).await?;
                let flow = show(app, &engine, id, None).await?;
                let standing = match flow.state {
                    _ if flow.ended_at.is_none() => Standing::Unfinished,
                    FlowState::Completed => Standing::Completed,
                    _ => Standing::EndedBadly { mend: "ff list --flow" },
                };
                waiting.verdict(id, flow.state, standing)
            }
            Self::List { limit, search } => {
                let (search, engine) = (search.search()?, app.open().await?);
                let read = async |mut page: PageArgs| {
                    page.filter.clone_from(&search);
                    engine.list_flows(page).await.map(|page| app.out.parts(page))
                };
                app.out.listing("flows", limit, read).await
            }
            Self::Delete(Doomed { id, tag, dry_run, reason }) => {
                let (engine, audit) = (app.open().await?, reason.audit());
                let delete = async |id: FlowId| {
                    engine.delete_flow(FlowActArgs::new(id).audit(audit.clone())).await
                };
                if let Some(id) = id {
                    return deleted_whole(app, &delete(id).await?, "flow");
                }
                let tagged = PageArgs::new().filter(Search::new().tags(crate::flags::tags(&tag)?));
                let list = async |cursor| {
                    let mut args = tagged.clone();
                    args.cursor = cursor;
                    let page = engine.list_flows(args).await?;
                    app.out.lacks(&page.missing);
                    let listed = page
                        .items
                        .iter()
                        .map(|it| (it.id, it.ended_at.is_none().then_some(NOT_ENDED)));
                    Ok((listed.collect(), page.next))
                };
                delete_each(app, ("flow", dry_run), list, delete).await
            }
            Self::Cancel { id, policy, reason } => {
                let mut args = CancelFlowArgs::new(id).audit(reason.audit());
                args.policy = policy;
                let engine = app.open().await?;
                let act = engine.cancel_flow(args).await?;
                show(app, &engine, id, Some(act.outcome)).await?;
                if act.outcome != Effected::NotEligible {
                    return Ok(());
                }
                let why = format!(
                    "flow {id} is {}; this needs a flow with something left to cancel",
                    act.flow.state
                );
                Err(Failure::new(act.outcome.as_str(), why))
            }
        }
    }
}

async fn show(
    app: &App,
    engine: &Engine,
    id: FlowId,
    outcome: Option<Effected>,
) -> Result<FlowSummary> {
    let args = GetFlowArgs::new(id).limit(PAGE);
    let mut view = engine.get_flow(args.clone()).await?;
    while let Some(cursor) = view.next {
        let page = engine.get_flow(args.clone().cursor(cursor)).await?;
        view.members.extend(page.members);
        view.next = page.next;
    }
    let (flow, executions) = (&view.summary, &view.members[..]);
    let members = executions.iter().map(|member| (member.name.as_str(), member.id)).collect();
    let mut fields = flow.fields();
    fields.extend([
        ("outcome", Cell::maybe(outcome)),
        ("policy", Cell::maybe(flow.cancel_policy)),
        ("reason", Cell::maybe(flow.cancel_reason.as_ref())),
    ]);
    app.out.details(&Shown { outcome, flow, members, executions }, fields)?;
    app.out.line(&[])?;
    if !app.out.json {
        app.out.rows(executions)?;
    }
    Ok(view.summary)
}

impl Row for FlowSummary {
    fn fields(&self) -> Fields {
        vec![
            ("id", Cell::new(self.id)),
            ("state", Cell::word(self.state)),
            ("ended", Cell::new(format!("{} of {}", self.ended, self.total))),
            ("created", Cell::new(text::relative(self.created_at))),
            ("key", Cell::maybe(self.key.as_ref())),
            ("tags", Cell::new(text::tags(&self.tags))),
        ]
    }
}

impl Row for MemberView {
    fn fields(&self) -> Fields {
        let after = format!("{} of {}", self.join, human::shortened(&text::list(&self.after), 60));
        vec![
            ("member", Cell::new(&self.name)),
            ("id", Cell::new(self.id)),
            ("kind", Cell::new(&self.kind)),
            ("state", Cell::word(self.state)),
            ("after", Cell::maybe((self.parents > 0).then_some(after))),
        ]
    }
}
