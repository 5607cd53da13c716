//! Asking a Sentinel for the primary.
//!
//! The driver's Sentinel client opens sockets of its own, which have neither our TLS nor a pulse.

use crate::{
    address::{Node, Sentinels},
    errors,
    link::{Dialer, Link},
};
use ff_core::{EngineError, Result};
use redis::FromRedisValue;

/// A connection to one Sentinel.
pub(crate) struct Sentinel<'a> {
    dialer: &'a Dialer,
    primary: &'a str,
    link: Link,
}

impl<'a> Sentinel<'a> {
    pub(crate) async fn at(
        node: &Node,
        dialer: &'a Dialer,
        Sentinels { primary, login }: &'a Sentinels,
    ) -> Result<Self> {
        Ok(Self { dialer, primary, link: dialer.sentinel(node, login).await? })
    }

    /// The server that it takes for the primary.
    pub(crate) async fn primary(&self) -> Result<Node> {
        self.ask().await.map_err(|error| self.dialer.refusal(error))
    }

    async fn ask(&self) -> Result<Node> {
        let (node, name) = (&self.link.node, self.primary);
        let mut question = redis::cmd("SENTINEL");
        let answer = self.link.send(question.arg("GET-MASTER-ADDR-BY-NAME").arg(name)).await;
        let answer = answer.map_err(|error| match error.code() {
            Some("NOPERM") => EngineError::maintenance_required(format!(
                "the Sentinel at {node} does not let the user ask for the primary; \
                 grant +sentinel|get-master-addr-by-name"
            )),
            _ if error.detail().is_some_and(|it| it.starts_with("unknown command")) => {
                EngineError::validation(format!(
                    "the server at {node} is not a Sentinel; \
                     name the Sentinels in the URL, or remove +sentinel from it"
                ))
            }
            _ => errors::sentinel_login(node, &error),
        })?;
        match Option::<(String, u16)>::from_redis_value(answer) {
            Ok(Some((host, port))) if Node::is_known(&host) => {
                Ok(Node::named_by(node, &host, port))
            }
            Ok(None) => Err(EngineError::validation(format!(
                "the Sentinel at {node} watches no primary named {name:?}; \
                 put the name from its `sentinel monitor` line in the URL's path"
            ))),
            _ => Err(EngineError::unavailable(format!(
                "the Sentinel at {node} gives no address for {name:?}; see its log"
            ))),
        }
    }
}
