//! What the server's and the driver's errors mean for a caller.

use crate::address::{Address, Node};
use ff_core::{EngineError, Namespace, backend::StoreInfo};
use redis::{ErrorKind, FromRedisValue, RedisError, Value};
use std::{fmt::Display, io, time::Duration};

/// A failed call, by what became of it.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    /// It wrote nothing.
    #[error(transparent)]
    Refused(#[from] EngineError),
    /// It wrote nothing, because the server is out of memory.
    #[error(transparent)]
    Full(EngineError),
    /// It wrote nothing, because the server lacks replicas or cannot save, and takes no writes.
    #[error(transparent)]
    ReadsOnly(EngineError),
    /// It may have run.
    #[error(transparent)]
    Unknown(EngineError),
}

impl Failure {
    pub(crate) fn error(self) -> EngineError {
        let (Self::Refused(error)
        | Self::Full(error)
        | Self::ReadsOnly(error)
        | Self::Unknown(error)) = self;
        error
    }
}

pub(crate) fn is_missing_function(error: &RedisError) -> bool {
    error.detail().is_some_and(|detail| detail.starts_with("Function not found"))
}

/// Whether a new connection, which may lead to another server, can do better.
pub(crate) fn needs_new_connection(error: &RedisError) -> bool {
    matches!(error.code(), None | Some("READONLY" | "MASTERDOWN" | "CLUSTERDOWN" | "NOAUTH"))
}

pub(crate) fn decode<T: FromRedisValue>(node: &Node, reply: Value) -> Result<T, Failure> {
    // The driver's error would quote the reply, payloads and all.
    T::from_redis_value(reply).map_err(|_| {
        Failure::Unknown(EngineError::maintenance_required(format!(
            "the server at {node} gave an answer that cannot be read; check that it is Valkey or Redis"
        )))
    })
}

/// A namespace whose keys were changed from outside so that it cannot work.
pub(crate) fn damaged(namespace: &Namespace, what: &str) -> EngineError {
    EngineError::maintenance_required(format!(
        "the namespace {namespace:?} is damaged: {what} holds what Fenceflow did not write; \
         restore it from a backup"
    ))
}

pub(crate) fn replica(node: impl Display) -> EngineError {
    EngineError::unavailable(format!(
        "the server at {node} is a replica; connect to the primary, or wait for the failover"
    ))
}

pub(crate) fn in_a_cluster(node: &Node) -> EngineError {
    EngineError::validation(format!(
        "the server at {node} is part of a cluster; \
         start the URL with valkey+cluster:// or valkeys+cluster://"
    ))
}

pub(crate) fn call(
    namespace: &Namespace,
    address: &Address,
    node: &Node,
    error: &RedisError,
) -> Failure {
    let (code, detail) = (error.code().unwrap_or_default(), error.detail().unwrap_or_default());
    let says = |mend: &str| format!("the server at {node} answers \"{code} {detail}\"; {mend}");
    let mut outcome: fn(EngineError) -> Failure = Failure::Refused;
    let meaning = match code {
        "FF_DELETED" => return StoreInfo::deleted(namespace).into(),
        "FF_SEALED" => return StoreInfo::sealed_error(namespace).into(),
        "FF_FORMAT" => return StoreInfo::wrong_format(detail.parse().unwrap_or(u32::MAX)).into(),
        "FF_DAMAGED" => damaged(namespace, &format!("the key {detail}")),
        "WRONGTYPE" => damaged(namespace, "one of its keys"),
        "OOM" => {
            outcome = Failure::Full;
            EngineError::unavailable(format!(
                "the server at {node} is out of memory and takes no new work; \
                 raise maxmemory, or delete finished executions"
            ))
        }
        "READONLY" | "MASTERDOWN" => replica(node),
        "MOVED" | "ASK" | "TRYAGAIN" if !address.cluster => in_a_cluster(node),
        "MOVED" | "ASK" | "TRYAGAIN" => EngineError::unavailable(says(
            "the namespace's slot is being moved: try again, and if this lasts, \
             finish the move with `valkey-cli --cluster fix`",
        )),
        "CLUSTERDOWN" => EngineError::unavailable(says(
            "try again, and if this lasts, bring the missing shard back; \
             with `cluster-require-full-coverage no` the others go on without it",
        )),
        "LOADING" | "BUSY" | "NOREPLICAS" | "MISCONF" => {
            if matches!(code, "NOREPLICAS" | "MISCONF") {
                outcome = Failure::ReadsOnly;
            }
            EngineError::unavailable(says("try again, and if this lasts, see the server's log"))
        }
        "NOAUTH" | "DENIED" => login(node, error),
        _ if code == "NOPERM" || detail.contains("ACL failure") || detail.contains("can't run") => {
            EngineError::maintenance_required(says("grant that to the user with ACL SETUSER"))
        }
        _ if detail.starts_with("unknown command") => EngineError::maintenance_required(format!(
            "the server at {node} lacks a command that Fenceflow needs ({}); \
             use Valkey 7.2 or Redis 7 or newer, with FCALL and FUNCTION enabled, \
             or if it is a Sentinel, start the URL with valkey+sentinel://",
            detail.split(',').next().unwrap_or_default()
        )),
        _ if detail.contains("cluster support disabled") => EngineError::validation(format!(
            "the server at {node} is not part of a cluster; remove +cluster from the URL"
        )),
        "" => {
            outcome = Failure::Unknown;
            let what = if error.is_timeout() { "fell silent" } else { "was lost" };
            EngineError::unavailable(format!(
                "the connection to the server at {node} {what} ({error}); \
                 check that the server runs, and whether it needs TLS (valkeys://)"
            ))
        }
        _ => {
            outcome = Failure::Unknown;
            EngineError::unavailable(says("see the server's log"))
        }
    };
    outcome(meaning.with_source(error.clone()))
}

/// A failure to log in. A server can quote the command that it refuses, so its words stay out.
pub(crate) fn login(node: &Node, error: &RedisError) -> EngineError {
    let detail = error.detail().unwrap_or_default();
    if error.is_io_error() || error.kind() == ErrorKind::Parse {
        EngineError::unavailable(format!(
            "the server at {node} did not finish its greeting ({error}); check that it is Valkey, \
             and whether it needs TLS (valkeys://) or a client certificate (cert and key)"
        ))
    } else if error.code() == Some("DENIED") {
        EngineError::maintenance_required(format!(
            "the server at {node} is in protected mode; give it a password"
        ))
    } else if error.code() == Some("NOAUTH") || detail.contains("uthentication required") {
        EngineError::maintenance_required(format!(
            "the server at {node} needs a password; write it as in valkey://:password@host"
        ))
    } else if detail.contains("max number of clients") {
        EngineError::unavailable(format!(
            "the server at {node} has too many clients; raise maxclients"
        ))
    } else if error.kind() == ErrorKind::AuthenticationFailed {
        EngineError::maintenance_required(format!(
            "the server at {node} refuses the user or the password; check them in the URL"
        ))
    } else if detail.contains("DB index") || detail.contains("SELECT") {
        EngineError::validation(format!(
            "the server at {node} has no database with the URL's number; choose a lower one"
        ))
    } else {
        EngineError::unavailable(format!(
            "the server at {node} refuses the connection; \
             check the URL's user, password and database number, and the server's log"
        ))
    }
}

/// The same for a Sentinel, whose login has another place in the URL.
pub(crate) fn sentinel_login(node: &Node, error: &RedisError) -> EngineError {
    if error.code() == Some("NOAUTH") || error.kind() == ErrorKind::AuthenticationFailed {
        return EngineError::maintenance_required(format!(
            "the Sentinel at {node} refuses the login; its own is given in the URL's \
             parameters sentinel_password and sentinel_user"
        ));
    }
    login(node, error)
}

pub(crate) fn unreachable(node: &Node, error: io::Error) -> EngineError {
    let says = |mend| format!("cannot connect to the server at {node} ({error}); {mend}");
    match (node, error.kind()) {
        (Node::Socket(_), io::ErrorKind::InvalidInput) => {
            EngineError::validation(says("a socket's path can have about 100 bytes"))
        }
        (Node::Socket(_), _) => EngineError::unavailable(says(
            "check that the server runs, and its settings unixsocket and unixsocketperm",
        )),
        _ => EngineError::unavailable(says("check the URL and that the server runs")),
    }
    .with_source(error)
}

pub(crate) fn mistrusted(node: &Node, why: impl Display) -> EngineError {
    EngineError::maintenance_required(format!(
        "the server at {node} cannot be trusted ({why}); use the host name in its certificate, \
         and name a private authority with ?ca=FILE"
    ))
}

pub(crate) fn no_greeting(address: &Address, waited: Duration) -> EngineError {
    EngineError::unavailable(format!(
        "no server answers at {address} within {} s; \
         check the URL, that the server runs, and whether it uses TLS (valkeys://)",
        waited.as_secs()
    ))
}
