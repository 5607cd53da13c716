//! `token`.

use super::answers::ALL;
use crate::{
    app::App,
    failure::Result,
    flags::{Reason, word},
    output::{Cell, Fields, Row, text},
};
use clap::Subcommand;
use fenceflow::{
    Engine, EngineError, Operations,
    contracts::{Effected, RevokeTokenArgs, Role, TokenArgs, TokenView},
};

#[derive(Subcommand)]
pub(crate) enum Token {
    /// Make a token, and print it this once. From the first on, `ff serve` always asks for one
    Create {
        /// Its name, which is the actor of all that is done with it
        name: String,
        /// What it allows; each role includes those before it
        #[arg(long, value_name = "R", value_parser = word(Role::ALL, Role::as_str))]
        role: Role,
        #[command(flatten)]
        reason: Reason,
    },
    /// List the tokens
    List,
    /// Revoke a token, with its sessions and streams, on every server within seconds
    Revoke {
        /// Its name
        name: String,
        #[command(flatten)]
        reason: Reason,
    },
}

impl Token {
    pub(crate) async fn run(self, app: &App) -> Result {
        match self {
            Self::Create { name, role, reason } => {
                let args = TokenArgs::new(name, role).audit(reason.audit());
                let create = async |engine: &Engine| engine.create_token(args.clone()).await;
                let made = app.write(create).await?;
                app.out.answer(&made, made.token.as_str())?;
                app.out.note("Keep this token now: only its hash is stored.");
                Ok(())
            }
            Self::List => {
                let engine = app.open().await?;
                let read =
                    async |page| engine.list_tokens(page).await.map(|page| app.out.parts(page));
                app.out.listing("tokens", ALL, read).await
            }
            Self::Revoke { name, reason } => {
                let args = RevokeTokenArgs::new(name).audit(reason.audit());
                let change = app.open().await?.revoke_token(args).await?;
                // A misspelt name must not pass for a revocation. It is not quoted, since it may be the token.
                if change.outcome != Effected::Applied {
                    let message = "no token has that name; `ff token list` shows them";
                    return Err(EngineError::not_found(message).into());
                }
                app.out.answer(&change, "Revoked the token.")
            }
        }
    }
}

impl Row for TokenView {
    fn fields(&self) -> Fields {
        vec![
            ("name", Cell::new(&self.name)),
            ("role", Cell::new(self.role)),
            ("created", Cell::new(text::relative(self.created_at))),
            ("by", Cell::maybe(self.created_by.as_ref())),
        ]
    }
}
