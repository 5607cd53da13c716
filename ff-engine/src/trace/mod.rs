//! OpenTelemetry's spans. Without the feature they are nothing, and a job's trace context only passes through.

#[cfg(not(feature = "opentelemetry"))]
mod off;
#[cfg(feature = "opentelemetry")]
mod on;

#[cfg(not(feature = "opentelemetry"))]
pub(crate) use off::Trace;
#[cfg(feature = "opentelemetry")]
pub(crate) use on::Trace;
