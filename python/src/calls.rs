//! Every call of the engine, by its name and with JSON.

use crate::json::{read, write};
use fenceflow::{Bytes, Engine, EngineError, Operations, Request, Response, Result, contracts::*};

macro_rules! table {
    ($($(#[$doc:meta])* $method:ident $variant:ident($args:ty) -> $outcome:ty;)+) => {
        fn request(name: &str, args: &[u8]) -> Result<Request> {
            match name {
                $(stringify!($method) => read::<Box<$args>>(args).map(Request::$variant),)+
                _ => Err(EngineError::validation(format!(
                    "there is no call named {name:?}; use one of {}",
                    [$(stringify!($method)),+].join(", ")
                ))),
            }
        }

        fn outcome(response: &Response) -> Result<Bytes> {
            match response {
                $(Response::$variant(outcome) => write(outcome),)+
                _ => Err(EngineError::state("a call was answered with another's outcome")),
            }
        }
    };
}

ff_core::for_each_operation!(table);

/// Makes a call of `Operations`, or one of the few that only an `Engine` has.
pub(crate) async fn call(engine: &Engine, name: &str, args: &[u8]) -> Result<Bytes> {
    match name {
        "close" => write(&engine.close().await),
        "destroy" => write(&engine.destroy().await?),
        "check_job" => write(&engine.check_job(&read(args)?).await?),
        "save" => write(&engine.save(read::<ExecutionArgs>(args)?.id).await?),
        _ => outcome(&engine.call(request(name, args)?).await?),
    }
}
