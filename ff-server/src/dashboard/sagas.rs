//! Sagas, and one saga with its undos.

use super::{
    format,
    parts::{self, Ask},
    view::{Rendered, Section, View},
};
use crate::id::Id;
use ff_core::{
    SagaId,
    contracts::{GetSagaArgs, SagaState, SagaStepView},
};
use maud::{Markup, html};

pub(super) async fn list(view: View) -> Rendered {
    let page = view.ops().list_sagas(view.search_args()?).await?;
    let rows = html! { @for saga in &page.items {
        tr {
            th scope="row" { a href=(view.url(&format!("/sagas/{}", saga.id))) { (parts::key_or_id(saga.key.as_deref(), saga.id)) } }
            td { (parts::badge(saga.state.as_str())) }
            td { (view.time(saga.created_at)) }
            td { (view.maybe_time(saga.ended_at)) }
            td.wide {
                @match (&saga.failed_undo, &saga.reason) {
                    (Some(undo), _) => { span.note { "Its undo " bdi { (undo.kind) } " failed:" } (parts::error(&undo.error)) },
                    (None, Some(reason)) => (parts::error(reason)),
                    (None, None) => {},
                }
                (view.tags(&saga.tags))
            }
        }
    } };
    let table = parts::table("Sagas", &["Saga", "State", "Submitted", "Ended", "Detail"], rows);
    let content = html! {
        div.heading { h1 { "Sagas" } }
        (view.filter_form(SagaState::ALL.iter().map(|state| state.as_str()), &["key", "tag", "since", "until"]))
        (view.listing(&page, table, parts::empty("No sagas", html! { "Submit one with " code { "ff saga submit FILE" } "." })))
    };
    Ok(view.still(Section::Sagas, "Sagas", content))
}

pub(super) async fn page(view: View, Id(id): Id) -> Rendered {
    let saga = view.ops().get_saga(GetSagaArgs::new(id.parse::<SagaId>()?)).await?;
    let title = saga.key.as_deref().unwrap_or("Saga");
    let ask =
        match saga.state {
            SagaState::Running => {
                let about = "Its completed steps are undone, last first.";
                Some(Ask::new("cancel", "Cancel saga", about).class("danger"))
            }
            SagaState::CompensationFailed => {
                let about = "The failed undo runs again, and then the rest.";
                let ask = Ask::new("resume", "Resume", about).class("primary");
                Some(saga.failed_undo.iter().fold(ask, |ask, undo| {
                    ask.expects("undo", undo.id).expects("epoch", undo.epoch)
                }))
            }
            SagaState::Completed | SagaState::Compensated => {
                let about = "It is removed for good, with all its steps and undos.";
                Some(Ask::new("delete", "Delete saga", about).class("danger"))
            }
            _ => None,
        };
    let content = html! {
        div.heading {
            div {
                h1 { bdi { (title) } " " (parts::badge(saga.state.as_str())) }
                p { span.id { (saga.id) } span.note { "submitted " (view.time(saga.created_at)) } (view.tags(&saga.tags)) }
            }
            div.buttons { @if let Some(ask) = ask { (ask.expects("state", saga.state).post_to(&view, &format!("/sagas/{}", saga.id))) } }
        }
        div.alerts { @if let Some(undo) = &saga.failed_undo {
            div.notice.bad {
                h2 { "Its undo " a href=(view.execution_url(undo.id)) { bdi { (undo.kind) } } " failed" }
                pre tabindex="0" { (format::visible(&undo.error)) }
            }
        } @if let Some(reason) = &saga.reason {
            div.notice.is-compensated {
                h2 { "Why it is undone" }
                pre { (format::visible(reason)) }
            }
        } }
        section.card {
            div.caption { h2 { "Steps and undos" } span.faint { "Steps run down; undos run back up." } }
            ol.saga { @for (index, one) in saga.steps.iter().enumerate() { (step(&view, index, one)) } }
        }
    };
    Ok(view.live(Section::Sagas, title, content))
}

fn step(view: &View, index: usize, step: &SagaStepView) -> Markup {
    html! {
        li {
            a.stage.(parts::tone(step.state.as_str())) href=(view.execution_url(step.id)) {
                span { b { (index + 1) ". " bdi { (step.name) } } bdi.note { (step.kind) } }
                (parts::badge(step.state.as_str()))
            }
            @match (&step.undo_kind, step.undo_id.zip(step.undo_state)) {
                (Some(kind), Some((id, state))) => {
                    a.stage.undo.(parts::tone(state.as_str())) href=(view.execution_url(id)) {
                        span { b { "Undo" } bdi.note { (kind) } }
                        (parts::badge(state.as_str()))
                    }
                }
                (Some(kind), None) => {
                    div.stage.undo.idle { span { b { "Undo" } bdi.note { (kind) } } span.faint { "not started" } }
                }
                (None, _) => div.stage.undo.idle { span.faint { "No undo" } },
            }
        }
    }
}
