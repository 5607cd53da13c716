//! The text form of handles, grants and cursors: a prefix, a format version, and a checksummed body.

use crate::{EngineError, Result};
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use serde::{Serialize, de::DeserializeOwned};

const VERSION: &str = "1";

/// One sort of token.
pub struct TokenKind {
    /// What its text starts with.
    pub prefix: &'static str,
    /// Names the sort in errors.
    pub what: &'static str,
}

impl TokenKind {
    /// The text of a value.
    pub fn encode(&self, value: &impl Serialize) -> String {
        let mut bytes = postcard::to_stdvec(value).expect("plain data always serializes");
        bytes.extend(self.checksum(&bytes));
        format!("{}{VERSION}_{}", self.prefix, BASE64_URL_SAFE_NO_PAD.encode(bytes))
    }

    /// The value of a text. What a later release has appended to the value is passed over.
    pub fn decode<T: DeserializeOwned>(&self, text: &str) -> Result<T> {
        let Self { prefix, what } = self;
        let damaged = |how: &str| {
            EngineError::validation(format!(
                "the {what} is damaged: {how}; pass it exactly as it was given"
            ))
        };
        let Some((version, body)) =
            text.trim().strip_prefix(prefix).and_then(|rest| rest.split_once('_'))
        else {
            return Err(damaged(&format!("it does not start with {prefix}{VERSION}_")));
        };
        if version != VERSION {
            return Err(damaged(&format!(
                "its format version is not {VERSION}, the only one that this program reads"
            )));
        }
        let bytes = BASE64_URL_SAFE_NO_PAD
            .decode(body)
            .map_err(|_| damaged("it is cut short or altered"))?;
        let checked = bytes.split_last_chunk().filter(|(value, sum)| self.checksum(value) == **sum);
        let (value, _) = checked.ok_or_else(|| damaged("its checksum does not match"))?;
        postcard::from_bytes(value).map_err(|_| damaged("its content cannot be read"))
    }

    fn checksum(&self, bytes: &[u8]) -> [u8; 4] {
        let mut sum = crc32fast::Hasher::new();
        sum.update(self.prefix.as_bytes());
        sum.update(bytes);
        sum.finalize().to_be_bytes()
    }
}
