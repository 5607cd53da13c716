//! Reading a URL. No error quotes any part of one, since a slip can put a password anywhere.

use ff_core::{EngineError, Result};
use percent_encoding::percent_decode_str;
use std::{fmt, path::PathBuf};

const DEFAULT_PORT: u16 = 6379;

/// Where one server listens.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Node {
    /// A name, or an IP address without brackets.
    pub(crate) host: String,
    pub(crate) port: u16,
}

impl Node {
    /// Whether a host that a server names can be connected to.
    pub(crate) fn is_known(host: &str) -> bool {
        host != "?" && !host.contains('\0')
    }

    /// A node as another one names it: with no host if it is the speaker's own.
    pub(crate) fn named_by(speaker: &Self, host: &str, port: u16) -> Self {
        let host = if host.is_empty() { &speaker.host } else { host.trim_matches(['[', ']']) };
        Self { host: host.into(), port }
    }
}

impl fmt::Display for Node {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { host, port } = self;
        if host.contains(':') { write!(f, "[{host}]:{port}") } else { write!(f, "{host}:{port}") }
    }
}

/// The PEM files that a TLS URL names.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct TlsFiles {
    pub(crate) ca: Option<PathBuf>,
    pub(crate) cert: Option<PathBuf>,
    pub(crate) key: Option<PathBuf>,
}

/// All that a URL says. It displays without the user and password.
pub(crate) struct Address {
    scheme: String,
    pub(crate) nodes: Vec<Node>,
    pub(crate) cluster: bool,
    pub(crate) tls: Option<TlsFiles>,
    pub(crate) user: Option<String>,
    pub(crate) password: Option<String>,
    pub(crate) database: u16,
}

impl Address {
    pub(crate) fn parse(url: &str) -> Result<Self> {
        if url.contains(|c: char| c.is_whitespace() || c.is_control() || c == '#') {
            return Err(bad("it has a space, a control character or a #; percent-encode it"));
        }
        let (scheme, rest) = url.split_once("://").unwrap_or_default();
        let scheme = scheme.to_ascii_lowercase();
        let cluster = scheme.ends_with("+cluster");
        let secure = match scheme.strip_suffix("+cluster").unwrap_or(&scheme) {
            "valkey" | "redis" => false,
            "valkeys" | "rediss" => true,
            _ => {
                return Err(bad("it must start with valkey://, valkeys://, redis://, rediss://, \
                                valkey+cluster:// or valkeys+cluster://"));
            }
        };
        let (authority, tail) = rest.split_at(rest.find(['/', '?']).unwrap_or(rest.len()));
        if tail.contains('@') {
            return Err(bad("it has an @ after a / or a ?; write these as %40, %2F and %3F \
                            in a password or a file name"));
        }
        let (login, hosts) = authority.rsplit_once('@').unwrap_or(("", authority));
        let (user, password) = login.split_once(':').unwrap_or((login, ""));
        if !user.is_empty() && !login.contains(':') {
            return Err(bad("write user:password@ or :password@ before the host"));
        }
        let nodes = hosts.split(',').map(node).collect::<Result<Vec<_>>>()?;
        if nodes.len() > 1 && !cluster {
            return Err(bad(
                "it names several hosts; for a cluster, start it with valkey+cluster://",
            ));
        }
        let (path, query) = tail.split_once('?').unwrap_or((tail, ""));
        let database = match path.strip_prefix('/').unwrap_or(path) {
            "" => 0,
            text => number(text).ok_or_else(|| bad("its path must be a database number"))?,
        };
        let files = tls_files(query)?;
        if !secure && files != TlsFiles::default() {
            return Err(bad("ca, cert and key need TLS; start it with valkeys://"));
        }
        Ok(Self {
            scheme,
            nodes,
            cluster,
            tls: secure.then_some(files),
            user: (!user.is_empty()).then(|| decoded(user)).transpose()?,
            password: (login.len() > 1).then(|| decoded(password)).transpose()?,
            database,
        })
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let nodes: Vec<_> = self.nodes.iter().map(Node::to_string).collect();
        write!(f, "{}://{}", self.scheme, nodes.join(","))?;
        if self.database != 0 {
            write!(f, "/{}", self.database)?;
        }
        Ok(())
    }
}

fn node(text: &str) -> Result<Node> {
    let (host, port) = match text.rsplit_once(':') {
        Some((host, port)) if !text.ends_with(']') => (host, number(port).filter(|&port| port > 0)),
        _ => (text, Some(DEFAULT_PORT)),
    };
    let port = port.ok_or_else(|| bad("a port must be a number from 1 to 65535"))?;
    // The URL standard reads `0` and `6379` as IPv4 addresses, and the first is the local host.
    let host = match url::Host::parse(host) {
        Ok(url::Host::Domain(name)) => name,
        Ok(url::Host::Ipv6(address)) => address.to_string(),
        Ok(url::Host::Ipv4(address)) if address.to_string() == host => host.into(),
        _ => return Err(bad("a host is missing or malformed; write it as in valkey://host:6379")),
    };
    Ok(Node { host, port })
}

fn tls_files(query: &str) -> Result<TlsFiles> {
    let mut files = TlsFiles::default();
    for parameter in query.split('&').filter(|parameter| !parameter.is_empty()) {
        let (name, path) = parameter.split_once('=').unwrap_or((parameter, ""));
        let file = match name {
            "ca" => &mut files.ca,
            "cert" => &mut files.cert,
            "key" => &mut files.key,
            _ => return Err(bad("it has an unknown parameter; there are only ca, cert and key")),
        };
        if path.is_empty() || path.contains("%00") || file.replace(decoded(path)?.into()).is_some()
        {
            return Err(bad(&format!("{name} must name one file")));
        }
    }
    if files.cert.is_some() != files.key.is_some() {
        return Err(bad("cert and key go together; give both"));
    }
    Ok(files)
}

fn number(text: &str) -> Option<u16> {
    text.parse().ok().filter(|_| !text.starts_with('+'))
}

fn decoded(text: &str) -> Result<String> {
    let text = percent_decode_str(text).decode_utf8();
    text.map(Into::into).map_err(|_| bad("a percent-encoded part is not UTF-8; write % as %25"))
}

fn bad(why: &str) -> EngineError {
    EngineError::validation(format!("the Valkey URL cannot be read: {why}"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    #[test]
    fn every_form_names_its_servers() {
        for (url, shown, cluster, tls) in [
            ("valkey://db", "valkey://db:6379", false, false),
            ("REDIS://10.0.0.1:7000/", "redis://10.0.0.1:7000", false, false),
            ("valkeys://u:p@[::1]/3?ca=/a%20b.pem", "valkeys://[::1]:6379/3", false, true),
            ("rediss://:p@db_1:1?cert=c&key=k", "rediss://db_1:1", false, true),
            ("valkey+cluster://a:1,b", "valkey+cluster://a:1,b:6379", true, false),
            ("valkeys+cluster://:p@a:1,[::2]:2", "valkeys+cluster://a:1,[::2]:2", true, true),
        ] {
            let address = Address::parse(url).unwrap();
            assert_eq!(
                (&*address.to_string(), address.cluster, address.tls.is_some()),
                (shown, cluster, tls)
            );
        }
    }

    #[test]
    fn a_login_is_percent_decoded() {
        let address = Address::parse("valkey://a%3Ab:p@ss:%2F+@db").unwrap();
        assert_eq!(
            (address.user.as_deref(), address.password.as_deref()),
            (Some("a:b"), Some("p@ss:/+"))
        );
    }

    #[test]
    fn an_unreadable_url_is_refused_and_not_quoted() {
        let urls = "valkey: valkey:db valkey:// valkey://:6379 valkey:///0 valkey://:s3cret@ valkey://6379 \
            valkey://0 valkey://db: valkey://db:0 valkey://db:65536 valkey://db:+1 valkey://::1 valkey://a,b \
            valkey+cluster://a, valkey://db/x valkey://db/1/2 valkey://db/-1 valkey://db?ca=f valkeys://db?ca= valkeys://db?ca=%00 \
            valkeys://db?ca=a&ca=b valkeys://db?cert=c valkeys://db#insecure valkeys://db?password=s3cret \
            valkey://s3cret@db valkey://u:s3cret valkey://u:1/s3cret@db valkey://:s3cret%FF@db s3cret://db";
        for url in urls.split_whitespace().chain(["", " valkey://db", "valkey://db\n"]) {
            let error = Address::parse(url).err().unwrap_or_else(|| panic!("{url} was accepted"));
            assert!(!error.to_string().contains("s3cret"), "{error}");
        }
    }

    proptest! {
        #[test]
        fn any_text_is_refused_or_reads_back_as_it_is_shown(
            url in r"\PC*|(valkey|rediss)(\+cluster)?://([a1:@,/?=%.\[\]]|\PC){0,12}",
        ) {
            if let Ok(address) = Address::parse(&url) {
                prop_assert_eq!(Address::parse(&address.to_string()).unwrap().nodes, address.nodes);
            }
        }
    }
}
