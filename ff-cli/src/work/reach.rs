//! What a command is told, so that it can call `ff` from any folder.

use crate::{app::App, sqlite_url};

/// Variables to set, or with `None` to remove.
pub(super) type Variables = Vec<(&'static str, Option<String>)>;

pub(super) fn variables(app: &App, share_token: bool) -> Variables {
    let url = std::env::current_dir()
        .map_or_else(|_| app.url().into(), |folder| sqlite_url::anchored(app.url(), &folder));
    // A server serves its own, which need not be the default.
    let is_known = app.global.names_namespace || !app.is_remote();
    let namespace = is_known.then(|| app.global.namespace.to_string());
    let mut variables = vec![("FF_URL", Some(url)), ("FF_NAMESPACE", namespace)];
    if app.is_remote() {
        variables.push(("FF_TOKEN", app.global.token.clone().filter(|_| share_token)));
    }
    variables
}
