//! The Lua function library, and the keys that each of its calls declares.

use ff_core::{Namespace, StoreId, backend::FORMAT_VERSION};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode, utf8_percent_encode};
use redis::{Arg, Cmd, RedisWrite};
use sha2::{Digest, Sha256};

const SOURCE: &str = concat!(
    include_str!("lua/common.lua"),
    include_str!("lua/pages.lua"),
    include_str!("lua/namespace.lua"),
    include_str!("lua/feed.lua"),
    include_str!("lua/reads.lua"),
    include_str!("lua/take.lua"),
    include_str!("lua/wake.lua"),
    include_str!("lua/commit.lua"),
);

/// In the order that `common.lua` names them: nine hashes, then the sorted sets.
const KEYS: [&str; 14] = [
    "meta",
    "executions",
    "payloads",
    "results",
    "records",
    "feed",
    "holds",
    "commits",
    "counts",
    "ids",
    "lines",
    "events",
    "record-keys",
    "commit-times",
];

/// Escaping keeps braces out of the hash tag and wildcards out of ACL patterns, and is one to one.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.');

/// Matches the key `meta` of every namespace.
pub(crate) const META_KEYS: &str = "ff:{*}:meta";

fn prefix(namespace: &Namespace) -> String {
    format!("ff:{{{}}}:", utf8_percent_encode(namespace.as_str(), ESCAPED))
}

/// The slot of a cluster in which all of a namespace's keys lie.
pub fn slot_of(namespace: &Namespace) -> u16 {
    const CRC: crc::Crc<u16> = crc::Crc::<u16>::new(&crc::CRC_16_XMODEM);
    CRC.checksum(utf8_percent_encode(namespace.as_str(), ESCAPED).to_string().as_bytes()) % 16_384
}

/// The namespace whose `meta` this key is, unless it only looks like one.
pub(crate) fn namespace_of(key: &[u8]) -> Option<Namespace> {
    let escaped = key.strip_prefix(b"ff:{")?.strip_suffix(b"}:meta")?;
    let namespace = Namespace::from(&*percent_decode(escaped).decode_utf8().ok()?);
    let is_exact = key.strip_suffix(b"meta")? == prefix(&namespace).as_bytes();
    (is_exact && namespace.check().is_ok()).then_some(namespace)
}

/// The library as one namespace calls it.
pub(crate) struct Library {
    name: String,
    source: String,
    prefix: String,
    keys: [String; KEYS.len()],
}

impl Library {
    /// The library with the Lua in `extra` at its end. Its name follows its content, so programs of
    /// different releases never replace each other's functions.
    pub(crate) fn new(namespace: &Namespace, extra: &str) -> Self {
        let digest = Sha256::new().chain_update(SOURCE).chain_update(extra).finalize();
        let digest = digest[..8].iter().fold(0, |sum, &byte| sum << 8 | u64::from(byte));
        let name = format!("fenceflow_v{FORMAT_VERSION}_{digest:016x}");
        let source = format!(
            "#!lua name={name}\nlocal LIBRARY, FORMAT = '{name}', '{FORMAT_VERSION}'\n{SOURCE}{extra}"
        );
        let prefix = prefix(namespace);
        Self { name, source, keys: KEYS.map(|key| format!("{prefix}{key}")), prefix }
    }

    /// A call of `function` that lacks only its arguments.
    pub(crate) fn call(&self, function: &str) -> Cmd {
        let mut call = Cmd::with_capacity(64, 1024);
        call.arg("FCALL").arg(format!("{}_{function}", self.name)).arg(KEYS.len()).arg(&self.keys);
        call
    }

    /// The same read as a call of its twin, which a server runs while it takes no writes.
    pub(crate) fn twin(read: &Cmd) -> Cmd {
        let mut twin = Cmd::new();
        for (index, argument) in read.args_iter().enumerate() {
            match argument {
                Arg::Simple(name) if index == 1 => twin.write_arg(&[name, b"_ro"].concat()),
                Arg::Simple(other) => twin.write_arg(other),
                _ => {}
            }
        }
        twin
    }

    /// The command that loads the library. Many clients may send it at once.
    pub(crate) fn load(&self) -> Cmd {
        let mut load = redis::cmd("FUNCTION");
        load.arg("LOAD").arg("REPLACE").arg(&self.source);
        load
    }

    /// The channel of wake-up hints. Channels are shared by a server's databases, hence the identity.
    pub(crate) fn channel(&self, store: StoreId) -> String {
        format!("{}wake:{store}", self.prefix)
    }
}
