//! The header by which a caller makes sure of the namespace, so that a wrong URL does no harm.

use crate::app::App;
use axum::http::HeaderValue;
use ff_core::{EngineError, Result, internal::quoted};
use percent_encoding::percent_decode;

pub(crate) const HEADER: &str = "fenceflow-namespace";

#[cfg(feature = "client")]
pub(crate) fn written(namespace: &ff_core::Namespace) -> Result<HeaderValue> {
    use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
    namespace.check()?;
    let encoded = utf8_percent_encode(namespace.as_str(), NON_ALPHANUMERIC).to_string();
    HeaderValue::try_from(encoded)
        .map_err(|error| EngineError::validation(format!("namespace: {error}")))
}

pub(super) async fn check(app: &App, header: &HeaderValue) -> Result<()> {
    let meant = percent_decode(header.as_bytes()).decode_utf8_lossy();
    let served = app.metrics.namespace().await?;
    if served.as_str() == meant {
        return Ok(());
    }
    Err(EngineError::validation(format!(
        "this server serves the namespace {served:?}, and not {}; check the URL and the namespace",
        quoted(&meant)
    )))
}
