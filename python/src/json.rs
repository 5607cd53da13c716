//! Contracts as JSON.

use fenceflow::{Bytes, EngineError, Options, Result};
use pyo3::prelude::*;
use serde::{Serialize, de::DeserializeOwned};

pub(crate) fn read<T: DeserializeOwned>(json: &[u8]) -> Result<T> {
    serde_json::from_slice(json).map_err(|error| {
        // The caller never saw the text that the place is in.
        let place = format!(" at line {} column {}", error.line(), error.column());
        EngineError::validation(error.to_string().trim_end_matches(&place))
    })
}

pub(crate) fn write(contract: &impl Serialize) -> Result<Bytes> {
    serde_json::to_vec(contract)
        .map(Bytes::from)
        .map_err(|error| EngineError::state(format!("cannot write JSON: {error}")))
}

/// Fills what the first options do not set from the second.
#[pyfunction]
pub(crate) fn merge_options(options: &[u8], fallback: &[u8]) -> PyResult<Vec<u8>> {
    let merge = || write(&read::<Options>(options)?.or(&read(fallback)?));
    merge()
        .map(Vec::from)
        .map_err(|error| pyo3::exceptions::PyValueError::new_err(error.to_string()))
}
