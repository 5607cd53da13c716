//! The engine's warnings, on standard error. `FF_LOG` chooses how much is said.

use crate::output::{self, Tone, text};
use serde_json::json;
use std::fmt::{Debug, Write};
use tracing::{
    Event, Level, Subscriber,
    field::{Field, Visit},
    span::{Attributes, Id},
};
use tracing_subscriber::{
    EnvFilter, Layer, layer::Context, layer::SubscriberExt, registry::LookupSpan,
    util::SubscriberInitExt,
};

/// The span `job` says which execution a warning is about.
const WARNINGS: &str = "warn,[job]=info";

pub(crate) fn start(json: bool, warn: bool) {
    let default = || EnvFilter::new(if warn { WARNINGS } else { "off" });
    let filter = EnvFilter::try_from_env("FF_LOG").unwrap_or_else(|_| default());
    tracing_subscriber::registry().with(filter).with(Lines { json }).init();
}

/// Events quote users' text, so each is escaped as any other output is.
struct Lines {
    json: bool,
}

/// The fields of an event or a span, each followed by a blank.
#[derive(Default)]
struct Words(String);

impl Visit for Words {
    fn record_debug(&mut self, field: &Field, value: &dyn Debug) {
        let _ = match field.name() {
            "message" => write!(self.0, "{value:?} "),
            name => write!(self.0, "{name}={value:?} "),
        };
    }
}

impl<S: Subscriber + for<'a> LookupSpan<'a>> Layer<S> for Lines {
    fn on_new_span(&self, attributes: &Attributes<'_>, id: &Id, context: Context<'_, S>) {
        if let Some(span) = context.span(id) {
            let mut words = Words::default();
            attributes.record(&mut words);
            span.extensions_mut().insert(words);
        }
    }

    fn on_event(&self, event: &Event<'_>, context: Context<'_, S>) {
        let mut words = Words::default();
        event.record(&mut words);
        for span in context.event_scope(event).into_iter().flatten() {
            words.0.extend(span.extensions().get::<Words>().map(|fields| fields.0.as_str()));
        }
        let message = words.0.trim_end();
        let (level, tone) = match *event.metadata().level() {
            Level::ERROR => ("error", Tone::Bad),
            Level::WARN => ("warning", Tone::Warn),
            Level::INFO => ("info", Tone::Dim),
            _ => ("debug", Tone::Dim),
        };
        if self.json {
            output::stderr(&text::json(&json!({ "level": level, "message": message }).to_string()));
        } else {
            let label = tone.style().for_stderr().apply_to(level);
            output::stderr(&format!("{label}: {}", text::line(message)));
        }
    }
}
