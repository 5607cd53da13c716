//! Reading a URL. No error quotes any part of one, since a slip can put a password anywhere.

use ff_core::{EngineError, Result};
use percent_encoding::percent_decode_str;
use std::{collections::HashMap, fmt, path::PathBuf};

const DEFAULT_PORT: u16 = 6379;
const SENTINEL_PORT: u16 = 26379;

/// Where one server listens.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Node {
    /// The host is a name, or an IP address without brackets.
    Tcp {
        host: String,
        port: u16,
    },
    Socket(PathBuf),
}

impl Node {
    /// Whether a host that a server names can be connected to.
    pub(crate) fn is_known(host: &str) -> bool {
        host != "?" && !host.contains('\0')
    }

    /// A node as another one names it: with no host if it is the speaker's own.
    pub(crate) fn named_by(speaker: &Self, host: &str, port: u16) -> Self {
        let host = if host.is_empty() { speaker.host() } else { host.trim_matches(['[', ']']) };
        Self::Tcp { host: host.into(), port }
    }

    pub(crate) fn host(&self) -> &str {
        match self {
            Self::Tcp { host, .. } => host,
            Self::Socket(_) => "localhost",
        }
    }
}

impl fmt::Display for Node {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Tcp { host, port } if host.contains(':') => write!(f, "[{host}]:{port}"),
            Self::Tcp { host, port } => write!(f, "{host}:{port}"),
            Self::Socket(path) => path.display().fmt(f),
        }
    }
}

/// Who to log in as. It has no `Debug`, so that nothing shows it.
#[derive(Default)]
pub(crate) struct Login {
    pub(crate) user: Option<String>,
    pub(crate) password: Option<String>,
}

/// What a URL says of the Sentinels that it names.
pub(crate) struct Sentinels {
    /// The name under which they watch the primary.
    pub(crate) primary: String,
    pub(crate) login: Login,
}

/// The PEM files that a TLS URL names.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct TlsFiles {
    pub(crate) ca: Option<PathBuf>,
    pub(crate) cert: Option<PathBuf>,
    pub(crate) key: Option<PathBuf>,
}

/// All that a URL says. It displays without the users and passwords.
pub(crate) struct Address {
    scheme: String,
    /// The servers, or their Sentinels.
    pub(crate) nodes: Vec<Node>,
    pub(crate) cluster: bool,
    pub(crate) sentinels: Option<Sentinels>,
    pub(crate) tls: Option<TlsFiles>,
    pub(crate) login: Login,
    pub(crate) database: u16,
}

/// What follows the `+` of a scheme.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    Server,
    Cluster,
    Sentinel,
    Socket,
}

impl Form {
    /// A scheme's form, and whether it has TLS.
    fn of(scheme: &str) -> Result<(Self, bool)> {
        let (product, form) = scheme.split_at(scheme.find('+').unwrap_or(scheme.len()));
        let secure = matches!(product, "valkeys" | "rediss");
        let known = secure || matches!(product, "valkey" | "redis");
        match form {
            "" if known => Ok((Self::Server, secure)),
            "+cluster" if known => Ok((Self::Cluster, secure)),
            "+sentinel" if known => Ok((Self::Sentinel, secure)),
            "+unix" if secure => Err(bad("a Unix socket has no TLS; start it with valkey+unix://")),
            "+unix" if known => Ok((Self::Socket, false)),
            _ => Err(bad("it must start with valkey://, valkeys://, redis://, rediss://, \
                          valkey+cluster://, valkey+sentinel:// or valkey+unix://")),
        }
    }

    fn parameters(self) -> &'static [&'static str] {
        match self {
            Self::Server | Self::Cluster => &["ca", "cert", "key"],
            Self::Sentinel => &["ca", "cert", "key", "sentinel_user", "sentinel_password"],
            Self::Socket => &["db", "user", "pass"],
        }
    }
}

impl Address {
    pub(crate) fn parse(url: &str) -> Result<Self> {
        if url.contains(|c: char| c.is_whitespace() || c.is_control() || c == '#') {
            return Err(bad("it has a space, a control character or a #; percent-encode it"));
        }
        let (scheme, rest) = url.split_once("://").unwrap_or_default();
        let scheme = scheme.to_ascii_lowercase();
        let (form, secure) = Form::of(&scheme)?;
        let (authority, tail) = rest.split_at(rest.find(['/', '?']).unwrap_or(rest.len()));
        if tail.contains('@') {
            return Err(bad("it has an @ after a / or a ?; write these as %40, %2F and %3F \
                            in a password or a file name"));
        }
        let (login, hosts) = authority.rsplit_once('@').unwrap_or(("", authority));
        let (path, query) = tail.split_once('?').unwrap_or((tail, ""));
        let mut parameters = Parameters::parse(query, form.parameters())?;
        let login = match (Login::parse(login)?, parameters.login("user", "pass")?) {
            (login, Login { password: None, .. }) | (Login { password: None, .. }, login) => login,
            _ => return Err(bad("it has a login before the @ and another in pass; give one")),
        };
        let nodes = match form {
            Form::Socket => vec![socket(hosts, path)?],
            _ => {
                let port = if form == Form::Sentinel { SENTINEL_PORT } else { DEFAULT_PORT };
                hosts.split(',').map(|host| node(host, port)).collect::<Result<_>>()?
            }
        };
        if nodes.len() > 1 && form == Form::Server {
            return Err(bad(
                "it names several hosts; start it with valkey+cluster:// or valkey+sentinel://",
            ));
        }
        let (path, db) = (path.strip_prefix('/').unwrap_or(path), parameters.take("db"));
        let (sentinels, database) = match form {
            Form::Server | Form::Cluster => (None, database(path, "its path")?),
            Form::Socket => (None, database(&db.unwrap_or_default(), "db")?),
            Form::Sentinel => {
                let (name, rest) = path.split_once('/').unwrap_or((path, ""));
                let login = parameters.login("sentinel_user", "sentinel_password")?;
                let sentinels = Sentinels { primary: primary(name)?, login };
                (Some(sentinels), database(rest, "what follows the primary's name")?)
            }
        };
        let files = parameters.tls_files()?;
        if !secure && files != TlsFiles::default() {
            return Err(bad("ca, cert and key need TLS; start it with valkeys in place of valkey"));
        }
        let (cluster, tls) = (form == Form::Cluster, secure.then_some(files));
        Ok(Self { scheme, nodes, cluster, sentinels, tls, login, database })
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let nodes: Vec<_> = self.nodes.iter().map(Node::to_string).collect();
        write!(f, "{}://{}", self.scheme, nodes.join(","))?;
        if let Some(sentinels) = &self.sentinels {
            write!(f, "/{}", sentinels.primary)?;
        }
        match (self.database, &self.nodes[..]) {
            (0, _) => Ok(()),
            (database, [Node::Socket(_)]) => write!(f, "?db={database}"),
            (database, _) => write!(f, "/{database}"),
        }
    }
}

impl Login {
    /// Reads what stands before the `@`.
    fn parse(text: &str) -> Result<Self> {
        let (user, password) = text.split_once(':').unwrap_or((text, ""));
        if !user.is_empty() && !text.contains(':') {
            return Err(bad("write user:password@ or :password@ before the host"));
        }
        Ok(Self {
            user: (!user.is_empty()).then(|| decoded(user)).transpose()?,
            password: (text.len() > 1).then(|| decoded(password)).transpose()?,
        })
    }
}

/// A query's values by name, decoded.
struct Parameters<'a>(HashMap<&'a str, String>);

impl<'a> Parameters<'a> {
    fn parse(query: &'a str, known: &[&str]) -> Result<Self> {
        let mut found = HashMap::new();
        for parameter in query.split('&').filter(|parameter| !parameter.is_empty()) {
            let (name, value) = parameter.split_once('=').unwrap_or((parameter, ""));
            if !known.contains(&name) {
                let known = known.join(", ");
                return Err(bad(&format!("it has an unknown parameter; there are only {known}")));
            }
            if value.is_empty()
                || value.contains("%00")
                || found.insert(name, decoded(value)?).is_some()
            {
                return Err(bad(&format!("{name} must have one value")));
            }
        }
        Ok(Self(found))
    }

    fn take(&mut self, name: &str) -> Option<String> {
        self.0.remove(name)
    }

    fn login(&mut self, user: &str, password: &str) -> Result<Login> {
        match (self.take(user), self.take(password)) {
            (Some(_), None) => Err(bad(&format!("{user} needs {password}; give both"))),
            (user, password) => Ok(Login { user, password }),
        }
    }

    fn tls_files(&mut self) -> Result<TlsFiles> {
        let [ca, cert, key] = ["ca", "cert", "key"].map(|name| self.take(name).map(PathBuf::from));
        if cert.is_some() != key.is_some() {
            return Err(bad("cert and key go together; give both"));
        }
        Ok(TlsFiles { ca, cert, key })
    }
}

fn socket(host: &str, path: &str) -> Result<Node> {
    if !host.is_empty() || path.is_empty() || path.ends_with('/') || path.contains("%00") {
        return Err(bad("it must name a socket by its absolute path and no host, \
                        as in valkey+unix:///run/valkey.sock"));
    }
    Ok(Node::Socket(decoded(path)?.into()))
}

fn primary(name: &str) -> Result<String> {
    let name = decoded(name)?;
    if name.is_empty() || name.contains(char::is_control) {
        return Err(bad("its path must name the primary as the Sentinels know it, \
                        as in valkey+sentinel://host:26379/mymaster"));
    }
    Ok(name)
}

fn database(text: &str, part: &str) -> Result<u16> {
    let found = if text.is_empty() { Some(0) } else { number(text) };
    found.ok_or_else(|| bad(&format!("{part} must be a database number")))
}

fn node(text: &str, default_port: u16) -> Result<Node> {
    let (host, port) = match text.rsplit_once(':') {
        Some((host, port)) if !text.ends_with(']') => (host, number(port).filter(|&port| port > 0)),
        _ => (text, Some(default_port)),
    };
    let port = port.ok_or_else(|| bad("a port must be a number from 1 to 65535"))?;
    // The URL standard reads `0` and `6379` as IPv4 addresses, and the first is the local host.
    let host = match url::Host::parse(host) {
        Ok(url::Host::Domain(name)) => name,
        Ok(url::Host::Ipv6(address)) => address.to_string(),
        Ok(url::Host::Ipv4(address)) if address.to_string() == host => host.into(),
        _ => return Err(bad("a host is missing or malformed; write it as in valkey://host:6379")),
    };
    Ok(Node::Tcp { host, port })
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
            ("valkey+sentinel://a,b:1/main", "valkey+sentinel://a:26379,b:1/main", false, false),
            (
                "rediss+sentinel://:p@a/main/2?sentinel_password=q&ca=f",
                "rediss+sentinel://a:26379/main/2",
                false,
                true,
            ),
            ("valkey+unix://u:p@/run/a%20b", "valkey+unix:///run/a b", false, false),
            ("redis+unix:///s?db=3&user=u&pass=p", "redis+unix:///s?db=3", false, false),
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
            (address.login.user.as_deref(), address.login.password.as_deref()),
            (Some("a:b"), Some("p@ss:/+"))
        );
    }

    #[test]
    fn an_unreadable_url_is_refused_and_not_quoted() {
        let urls = "valkey: valkey:db valkey:// valkey://:6379 valkey:///0 valkey://:s3cret@ valkey://6379 \
            valkey://0 valkey://db: valkey://db:0 valkey://db:65536 valkey://db:+1 valkey://::1 valkey://a,b \
            valkey+cluster://a, valkey://db/x valkey://db/1/2 valkey://db/-1 valkey://db?ca=f valkeys://db?ca= valkeys://db?ca=%00 \
            valkeys://db?ca=a&ca=b valkeys://db?cert=c valkeys://db#insecure valkeys://db?password=s3cret \
            valkey://s3cret@db valkey://u:s3cret valkey://u:1/s3cret@db valkey://:s3cret%FF@db s3cret://db \
            valkey+://db valkey+s3cret://db valkey://db?db=1 valkey://db?sentinel_password=s3cret \
            valkey+sentinel://a valkey+sentinel://a/ valkey+sentinel://a//1 valkey+sentinel://a/m/s3cret \
            valkey+sentinel:///m valkey+sentinel://a/%0A valkey+sentinel://a/m?sentinel_user=s3cret \
            valkey+sentinel://a/m?sentinel_password=s3cret@ valkey+sentinel://a/m?ca=f \
            valkey+unix:// valkey+unix:/// valkey+unix://s3cret/s valkeys+unix:///s valkey+unix:///s%00 \
            valkey+unix:///s?db=s3cret valkey+unix:///s?user=s3cret valkey+unix:///s?ca=f \
            valkey+unix://:s3cret@/s?pass=s3cret valkey+unix://:a/s3cret@/s";
        for url in urls.split_whitespace().chain(["", " valkey://db", "valkey://db\n"]) {
            let error = Address::parse(url).err().unwrap_or_else(|| panic!("{url} was accepted"));
            assert!(!error.to_string().contains("s3cret"), "{error}");
        }
    }

    proptest! {
        #[test]
        fn no_sentinel_or_socket_url_causes_a_panic_or_shows_its_password(
            form in "sentinel|unix",
            rest in r"([a1:,/?=&%.]|db=|\PC){0,12}",
        ) {
            let shown = match Address::parse(&format!("valkey+{form}://:s3cret@{rest}")) {
                Ok(address) => address.to_string(),
                Err(error) => error.to_string(),
            };
            prop_assert!(!shown.contains("s3cret"));
        }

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
