//! JSON Lines, one bounded line at a time.

use super::json::{decoded, parse};
use crate::failure::{Doing, Failure, Result};
use serde::de::DeserializeOwned;
use std::io::{BufRead, BufReader, Read};

pub(crate) struct Lines<'a> {
    reader: BufReader<Box<dyn Read + 'a>>,
    longest: u64,
    number: u64,
    line: Vec<u8>,
}

impl<'a> Lines<'a> {
    /// A line may hold a payload of `max_payload` bytes twice, as JSON and as escaped text.
    pub(crate) fn new(bytes: impl Read + 'a, max_payload: usize) -> Self {
        Self {
            reader: BufReader::with_capacity(64 << 10, Box::new(decoded(bytes))),
            longest: (max_payload as u64).saturating_mul(7).saturating_add(1 << 20),
            number: 0,
            line: Vec::new(),
        }
    }

    /// The next line that is not blank, with its number.
    pub(crate) fn next<T: DeserializeOwned>(&mut self) -> Result<Option<(u64, T)>> {
        loop {
            self.number += 1;
            self.line.clear();
            let (number, longest) = (self.number, self.longest);
            let read = self.reader.by_ref().take(longest).read_until(b'\n', &mut self.line);
            match read.doing(format_args!("read line {number}"))? as u64 {
                0 => return Ok(None),
                length if length == longest => {
                    return Err(Failure::invalid(format!(
                        "line {number}: it is past the limit of {longest} bytes; \
                         write one JSON object a line, or run `ff settings set --max-payload`"
                    )));
                }
                _ => {}
            }
            // Files that were joined keep their byte-order marks.
            let line = self.line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&self.line);
            match line.trim_ascii() {
                [] => {}
                [b'[', ..] | [b'{'] => {
                    return Err(Failure::invalid(format!(
                        "line {number}: this is not a whole JSON object; write one object a line \
                         (`jq -c` does so, and `jq -c '.[]'` for a list)"
                    )));
                }
                line if line.windows(3).any(|three| three == b"}\r{") => {
                    return Err(Failure::invalid(format!(
                        "line {number}: lines end with CR alone; save the file with LF or CRLF"
                    )));
                }
                _ => return Ok(Some((number, parse(line.trim_ascii_end(), number)?))),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use fenceflow::contracts::EnqueueArgs;
    use proptest::{collection::vec, prelude::*};

    fn read(bytes: impl Read) -> Result<Vec<(u64, EnqueueArgs)>> {
        let mut lines = Lines::new(bytes, 16);
        std::iter::from_fn(|| lines.next().transpose()).collect()
    }

    #[test]
    fn an_endless_line_is_refused() {
        let message = read(std::io::repeat(b'x')).unwrap_err().to_string();
        assert!(message.starts_with("line 1: it is past the limit"), "{message}");
    }

    #[test]
    fn text_in_a_legacy_encoding_is_refused_and_not_guessed() {
        let message = read(&b"\n{\"kind\":\"caf\xe9\"}"[..]).unwrap_err().to_string();
        assert_eq!(message, "line 2: the text is not UTF-8; save the file as UTF-8");
    }

    proptest! {
        #[test]
        fn any_bytes_are_read_or_refused_with_a_line(
            start in prop::sample::select(vec![&b""[..], b"\xff\xfe", b"\xef\xbb\xbf", b"{\"kind\":"]),
            rest in vec(any::<u8>(), 0..200),
        ) {
            if let Err(failure) = read(start.chain(&rest[..])) {
                prop_assert!(failure.to_string().starts_with("line "), "{failure:?}");
            }
        }

        #[test]
        fn however_a_file_is_saved_its_jobs_and_line_numbers_are_the_same(
            jobs in vec((0..3u64, "\\PC{1,8}"), 1..6),
            (crlf, last_newline, encoding) in (any::<bool>(), any::<bool>(), 0..4),
        ) {
            let (mut lines, mut expected) = (Vec::new(), Vec::new());
            for (blanks, kind) in jobs {
                lines.extend((0..blanks).map(|width| " ".repeat(width as usize)));
                lines.push(serde_json::json!({ "kind": kind }).to_string());
                expected.push((lines.len() as u64, EnqueueArgs::new(kind)));
            }
            lines.extend(last_newline.then(String::new));
            let text = lines.join(if crlf { "\r\n" } else { "\n" });
            let marked = format!("\u{feff}{text}");
            let bytes: Vec<u8> = match encoding {
                0 => text.into(),
                1 => marked.into(),
                2 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
                _ => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            };
            prop_assert_eq!(read(&bytes[..]).unwrap(), expected);
        }
    }
}
