//! The engine's warnings and the server's log, on standard error. `FF_LOG` chooses how much is said.

use crate::output::{self, Tone, text};
use fenceflow::Timestamp;
use serde_json::{Map, Value, json};
use std::{
    fmt::{Debug, Write},
    time::SystemTime,
};
use tracing::{
    Event, Level, Subscriber,
    field::{Field, Visit},
    span::{Attributes, Id},
};
use tracing_subscriber::{
    EnvFilter, Layer, layer::Context, layer::SubscriberExt, registry::LookupSpan,
    util::SubscriberInitExt,
};

/// What is said where `FF_LOG` does not choose.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Detail {
    Nothing,
    Warnings,
    /// Also the server's start and its refusals, and each line begins with its time.
    Server,
}

pub(crate) fn start(json: bool, detail: Detail) {
    // The span `job` says which execution a warning is about.
    let default = match detail {
        Detail::Nothing => "off",
        Detail::Warnings => "warn,[job]=info",
        Detail::Server => "warn,ff_server=info",
    };
    let filter = EnvFilter::try_from_env("FF_LOG").unwrap_or_else(|_| EnvFilter::new(default));
    let lines = Lines { json, timed: detail == Detail::Server };
    tracing_subscriber::registry().with(filter).with(lines).init();
}

/// Events quote users' text, so each is escaped as any other output is.
struct Lines {
    json: bool,
    timed: bool,
}

/// The fields of an event or a span: as text, each followed by a blank, and apart.
#[derive(Default)]
struct Words(String, Map<String, Value>);

impl Words {
    fn add(&mut self, field: &Field, shown: &dyn Debug, value: impl Into<Value>) {
        let _ = match field.name() {
            "message" => write!(self.0, "{shown:?} "),
            name => {
                self.1.insert(name.into(), value.into());
                write!(self.0, "{name}={shown:?} ")
            }
        };
    }
}

impl Visit for Words {
    fn record_debug(&mut self, field: &Field, value: &dyn Debug) {
        self.add(field, value, format!("{value:?}"));
    }

    fn record_str(&mut self, field: &Field, value: &str) {
        self.add(field, &value, value);
    }

    fn record_u64(&mut self, field: &Field, value: u64) {
        self.add(field, &value, value);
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
            if let Some(Words(text, fields)) = span.extensions().get() {
                words.0.push_str(text);
                words.1.extend(fields.clone());
            }
        }
        let message = words.0.trim_end();
        let (level, tone) = match *event.metadata().level() {
            Level::ERROR => ("error", Tone::Bad),
            Level::WARN => ("warning", Tone::Warn),
            Level::INFO => ("info", Tone::Dim),
            _ => ("debug", Tone::Dim),
        };
        let time = Timestamp::from(SystemTime::now());
        if self.json {
            let line =
                json!({ "time": time, "level": level, "message": message, "fields": words.1 });
            output::stderr(&text::json(&line.to_string()));
        } else {
            let label = tone.style().for_stderr().apply_to(level);
            let time = if self.timed { format!("{time} ") } else { String::new() };
            output::stderr(&format!("{time}{label}: {}", text::line(message)));
        }
    }
}
