//! The export file.
//!
//! After the magic line come the file's version and the stored format's, then batches of items, of
//! which the last is empty. A batch is its length, a checksum, its bytes and another checksum.
//! Numbers are big-endian, and each checksum is the CRC-32 of all before it but the checksums. So
//! nothing is used before it is checked, and a batch that is missing or out of order is noticed.

use super::item::{self, Item};
use crc32fast::Hasher;
use ff_core::{EngineError, Result, backend::FORMAT_VERSION};
use std::io::{self, Read, Write};

const MAGIC: &[u8] = b"Fenceflow export\n";
const VERSION: u32 = 1;

pub(super) struct Writer<W> {
    to: W,
    sum: Hasher,
}

impl<W: Write> Writer<W> {
    pub(super) fn new(to: W) -> Result<Self> {
        let mut writer = Self { to, sum: Hasher::new() };
        writer.checked(&[MAGIC, &VERSION.to_be_bytes(), &FORMAT_VERSION.to_be_bytes()].concat())?;
        Ok(writer)
    }

    /// An empty batch ends the file.
    pub(super) fn batch(&mut self, batch: &[Item]) -> Result<()> {
        let bytes = item::encode(&batch);
        self.checked(&(bytes.len() as u64).to_be_bytes())?;
        self.checked(&bytes)?;
        if batch.is_empty() { self.to.flush().map_err(failed("written")) } else { Ok(()) }
    }

    fn checked(&mut self, bytes: &[u8]) -> Result<()> {
        self.sum.update(bytes);
        let sum = self.sum.clone().finalize().to_be_bytes();
        self.to.write_all(bytes).and_then(|()| self.to.write_all(&sum)).map_err(failed("written"))
    }
}

pub(super) struct Reader<R> {
    from: R,
    sum: Hasher,
}

impl<R: Read> Reader<R> {
    pub(super) fn new(from: R) -> Result<Self> {
        let mut reader = Self { from, sum: Hasher::new() };
        if reader.up_to(MAGIC.len() as u64)? != MAGIC {
            let message = "this is not a Fenceflow export; name a file that `ff export` wrote";
            return Err(EngineError::validation(message));
        }
        reader.sum.update(MAGIC);
        let versions = reader.number()?;
        let (version, format) = ((versions >> 32) as u32, versions as u32);
        // Values of an older format are read as they lie.
        if version != VERSION || !(1..=FORMAT_VERSION).contains(&format) {
            return Err(EngineError::validation(format!(
                "the export has version {version}.{format} and this program reads up to version \
                 {VERSION}.{FORMAT_VERSION}; upgrade this program"
            )));
        }
        Ok(reader)
    }

    /// An empty batch is the end of a whole file.
    pub(super) fn batch(&mut self) -> Result<Vec<Item>> {
        let length = self.number()?;
        let batch: Vec<Item> = postcard::from_bytes(&self.checked(length)?)
            .map_err(|error| damaged("cannot be decoded").with_source(error))?;
        if batch.is_empty() && !self.up_to(1)?.is_empty() {
            return Err(damaged("goes on beyond its end"));
        }
        Ok(batch)
    }

    fn number(&mut self) -> Result<u64> {
        Ok(self.checked(8)?.into_iter().fold(0, |number, byte| number << 8 | u64::from(byte)))
    }

    fn checked(&mut self, length: u64) -> Result<Vec<u8>> {
        let (bytes, sum) = (self.up_to(length)?, self.up_to(4)?);
        if (bytes.len() as u64) < length || sum.len() < 4 {
            return Err(damaged("is cut short"));
        }
        self.sum.update(&bytes);
        if sum != self.sum.clone().finalize().to_be_bytes() {
            return Err(damaged("fails its checksum, so it was altered"));
        }
        Ok(bytes)
    }

    fn up_to(&mut self, length: u64) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.from.by_ref().take(length).read_to_end(&mut bytes).map_err(failed("read"))?;
        Ok(bytes)
    }
}

pub(super) fn damaged(how: &str) -> EngineError {
    EngineError::validation(format!("the export {how}; use a whole copy of it, or export again"))
}

fn failed(verb: &'static str) -> impl Fn(io::Error) -> EngineError {
    move |error| {
        EngineError::unavailable(format!("the export cannot be {verb}: {error}")).with_source(error)
    }
}

/// Reads an export to its end with no store, and says how many records it holds.
///
/// A file that is cut short, altered or of another version gives a `Validation` error.
pub fn check_export(export: impl Read) -> Result<u64> {
    let (mut reader, mut records) = (Reader::new(export)?, 0);
    loop {
        match &reader.batch()?[..] {
            [] => return Ok(records),
            [Item::Partition(..)] => {}
            more => records += more.len() as u64,
        }
    }
}

/// How many partitions the namespace in an export has, and so one that is to import it must have.
pub fn export_partitions(export: impl Read) -> Result<u32> {
    Ok(partitions(&Reader::new(export)?.batch()?).try_into().unwrap_or(u32::MAX))
}

pub(super) fn partitions(first_batch: &[Item]) -> usize {
    if let [Item::Partition(_, count)] = first_batch { *count } else { 1 }
}
