//! The engine's warnings, on standard error. `FF_LOG` chooses how much is said.

use crate::output::{self, Tone, text};
use serde_json::json;
use std::fmt::{Debug, Write};
use tracing::{Event, Level, Subscriber, field::Field};
use tracing_subscriber::{
    EnvFilter, Layer, layer::Context, layer::SubscriberExt, util::SubscriberInitExt,
};

pub(crate) fn start(json: bool, warn: bool) {
    let default = || EnvFilter::new(if warn { "warn" } else { "off" });
    let filter = EnvFilter::try_from_env("FF_LOG").unwrap_or_else(|_| default());
    tracing_subscriber::registry().with(filter).with(Lines { json }).init();
}

/// Events quote users' text, so each is escaped as any other output is.
struct Lines {
    json: bool,
}

impl<S: Subscriber> Layer<S> for Lines {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        let mut message = String::new();
        event.record(&mut |field: &Field, value: &dyn Debug| {
            let _ = match field.name() {
                "message" => write!(message, "{value:?} "),
                name => write!(message, "{name}={value:?} "),
            };
        });
        let message = message.trim_end();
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
