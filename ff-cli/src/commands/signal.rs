//! `signal`.

use crate::{
    app::App,
    failure::{Failure, Result},
    input,
};
use clap::Args;
use fenceflow::{
    ExecutionId, Operations,
    contracts::{Delivery, SignalArgs},
};
use std::ffi::OsString;

#[derive(Args)]
pub(crate) struct Signal {
    /// The execution
    id: ExecutionId,
    /// The signal's name
    name: String,
    /// What it says, stored byte for byte; `-` reads standard input
    #[arg(allow_negative_numbers = true)]
    payload: Option<OsString>,
    /// A key that makes a repeat of this signal do nothing
    #[arg(long, value_name = "K")]
    key: Option<String>,
}

impl Signal {
    pub(crate) async fn run(self, app: &App) -> Result {
        let payload = input::bytes(app, "payload", self.payload).await?;
        let mut args = SignalArgs::new(self.id, self.name).payload(payload);
        args.key = self.key;
        let sent = Operations::signal(&app.open().await?, args).await?;
        match sent.outcome {
            Delivery::Delivered => app.out.answer(&sent, "Delivered."),
            Delivery::Buffered => app.out.answer(&sent, "Kept until the execution waits for it."),
            Delivery::Duplicate => {
                app.out.answer(&sent, "Nothing changed: the key was used before.")
            }
            refusal => {
                app.out.answer(&sent, refusal)?;
                taken(refusal, sent.id)
            }
        }
    }
}

pub(super) fn taken(delivery: Delivery, id: ExecutionId) -> Result {
    let why = format!("{id} has ended; a signal needs an unfinished execution");
    if delivery == Delivery::NotEligible {
        Err(Failure::new(delivery.as_str(), why))
    } else {
        Ok(())
    }
}
