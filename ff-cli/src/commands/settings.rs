//! `settings`.

use crate::{
    app::App,
    failure::Result,
    flags::{self, Reason},
    output::{Cell, Fields},
};
use clap::{ArgGroup, Subcommand};
use fenceflow::{
    Engine, Operations,
    contracts::{self, Bound, SettingsArgs},
};

#[derive(Subcommand)]
pub(crate) enum Settings {
    /// Show what the namespace keeps, and its limit on sizes
    Show,
    /// Change the settings that are given, for every process and for what has already ended
    #[command(group = ArgGroup::new("settings").required(true).multiple(true))]
    Set {
        /// How long ended executions other than dead letters are kept, or `none` for no limit
        #[arg(long, value_name = "D", group = "settings")]
        retention: Option<Bound>,
        /// The most of them that are kept
        #[arg(long, value_name = "N", group = "settings")]
        max_finished: Option<u64>,
        /// How long the feed keeps an event, or `none` for no limit
        #[arg(long, value_name = "D", group = "settings")]
        feed_retention: Option<Bound>,
        /// The most commits whose events the feed keeps
        #[arg(long, value_name = "N", group = "settings")]
        max_feed: Option<u64>,
        /// The largest payload, result or signal, from 1MiB to 64MiB
        #[arg(long, value_name = "SIZE", group = "settings", value_parser = flags::size)]
        max_payload: Option<usize>,
        #[command(flatten)]
        why: Reason,
    },
}

impl Settings {
    pub(crate) async fn run(self, app: &App) -> Result {
        match self {
            Self::Show => {
                let settings = app.open().await?.settings().await?;
                app.out.details(&settings, fields(&settings))
            }
            Self::Set { retention, max_finished, feed_retention, max_feed, max_payload, why } => {
                let mut args = SettingsArgs::new().audit(why.audit());
                (args.retention, args.max_finished) = (retention, max_finished);
                (args.feed_retention, args.max_feed) = (feed_retention, max_feed);
                args.max_payload = max_payload.map(|bytes| bytes as u64);
                let set = async |engine: &Engine| engine.set_settings(args.clone()).await;
                let outcome = app.write(set).await?;
                app.out.details(&outcome, fields(&outcome.settings))
            }
        }
    }
}

fn fields(settings: &contracts::Settings) -> Fields {
    vec![
        ("retention", Cell::new(settings.retention)),
        ("max finished", Cell::new(settings.max_finished)),
        ("feed retention", Cell::new(settings.feed_retention)),
        ("max feed", Cell::new(settings.max_feed)),
        ("max payload", Cell::new(format!("{} bytes", settings.max_payload))),
    ]
}
