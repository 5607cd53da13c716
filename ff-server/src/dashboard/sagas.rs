//! Sagas, and one saga with its undos.

use super::{
    format,
    parts::{self, Ask},
    view::{Rendered, Section, View},
};
use crate::{id::Id, shared::human};
use ff_core::{
    SagaId,
    contracts::{GetSagaArgs, SagaState, SagaStepView},
};
use maud::{Markup, html};

pub(super) async fn list(view: View) -> Rendered {
    let page = view.ops().list_sagas(view.page_args()).await?;
    let rows = html! { @for saga in &page.items {
        tr {
            th scope="row" { a href=(view.url(&format!("/sagas/{}", saga.id))) { (parts::key_or_id(saga.key.as_deref(), saga.id)) } }
            td { (parts::badge(saga.state.as_str())) }
            td { (view.time(saga.created_at)) }
            td { (view.maybe_time(saga.ended_at)) }
            td.wide {
                @if let Some(reason) = &saga.reason { bdi.note { (format::visible(&human::shortened(reason, 120))) } }
                (view.tags(&saga.tags))
            }
        }
    } };
    let content = html! {
        div.heading { h1 { "Sagas" } }
        section.card {
            @if page.items.is_empty() {
                (parts::empty("No sagas", html! { "Submit one with " code { "ff saga submit FILE" } "." }))
            } @else {
                (parts::table("Sagas", &["Saga", "State", "Submitted", "Ended", "Detail"], rows))
            }
        }
        (view.pager(page.next.as_ref()))
    };
    Ok(view.still(Section::Sagas, "Sagas", content))
}

pub(super) async fn page(view: View, Id(id): Id) -> Rendered {
    let saga = view.ops().get_saga(GetSagaArgs::new(id.parse::<SagaId>()?)).await?;
    let title = saga.key.as_deref().unwrap_or("Saga");
    let ask = match saga.state {
        SagaState::Running => {
            let about = "Its completed steps are undone, last first.";
            Some(Ask::new("cancel", "Cancel saga", about).class("danger"))
        }
        SagaState::CompensationFailed => {
            let about = "The failed undo runs again, and then the rest.";
            Some(Ask::new("resume", "Resume", about).class("primary"))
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
            div.buttons { @if let Some(ask) = ask { (ask.post_to(&view.url(&format!("/sagas/{}", saga.id)))) } }
        }
        div.alerts { @if let Some(reason) = &saga.reason {
            div.notice.(parts::tone(saga.state.as_str())) {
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
