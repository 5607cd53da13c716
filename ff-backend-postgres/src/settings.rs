//! Where and how to connect, from a URL and the environment.

use crate::{
    passfile,
    tls::Tls,
    url::{Parameters, invalid},
};
use ff_core::Result;
use std::{
    net::IpAddr,
    path::{Path, PathBuf},
    time::Duration,
};
use tokio_postgres::{
    Config,
    config::{ChannelBinding, LoadBalanceHosts},
};

const SOCKET_FOLDERS: [&str; 2] = ["/var/run/postgresql", "/tmp"];

/// One host of a URL.
#[derive(Clone)]
pub(crate) struct Server {
    host: String,
    address: Option<IpAddr>,
    port: u16,
}

impl Server {
    pub(crate) fn is_socket(&self) -> bool {
        self.address.is_none() && self.host.starts_with('/')
    }

    pub(crate) fn socket(&self) -> PathBuf {
        socket(&self.host, self.port)
    }

    /// The host or its given address, and the port.
    pub(crate) fn endpoint(&self) -> (String, u16) {
        (self.address.map_or_else(|| self.host.clone(), |address| address.to_string()), self.port)
    }

    pub(crate) fn name(&self) -> String {
        let host = self.host.escape_debug();
        let port = self.port;
        if self.host.contains(':') { format!("[{host}]:{port}") } else { format!("{host}:{port}") }
    }
}

pub(crate) struct Settings {
    pub(crate) servers: Vec<Server>,
    pub(crate) tls: Tls,
    pub(crate) shuffle: bool,
    /// The time for each server, if the user chose it.
    pub(crate) connect_timeout: Option<Duration>,
    pub(crate) pool_size: usize,
    /// The URL without its password and parameters.
    pub(crate) shown: String,
    common: Config,
    passfile: Option<PathBuf>,
}

impl Settings {
    pub(crate) fn from_url(url: &str) -> Result<Self> {
        let parameters = Parameters::parse(url, |name| std::env::var(name).ok())?;
        Self::new(&parameters, std::env::home_dir().as_deref())
    }

    pub(crate) fn new(parameters: &Parameters, home: Option<&Path>) -> Result<Self> {
        for name in ["require_auth", "requirepeer", "service", "sslcrldir", "sslpassword"] {
            if parameters.get(name).is_some() {
                return Err(invalid(format!(
                    "{name} is not supported; remove it from the URL or the environment"
                )));
            }
        }
        parameters.choice("gssencmode", &[("disable", ()), ("prefer", ())])?;
        // The driver speaks the oldest version, which every maximum allows.
        parameters.choice("min_protocol_version", &[("3.0", ())])?;
        // Only a server that takes writes is of use, which all of these allow.
        let writable = ["any", "read-write", "primary", "prefer-standby"].map(|word| (word, ()));
        parameters.choice("target_session_attrs", &writable)?;
        let shuffle =
            parameters.choice("load_balance_hosts", &[("disable", false), ("random", true)])?;
        let pool_size = parameters.number("pool_size")?.unwrap_or(6);
        if !(1..=1000).contains(&pool_size) {
            return Err(invalid("pool_size must be from 1 to 1000"));
        }

        let servers = servers(parameters)?;
        let mut common = common(parameters)?;
        if shuffle == Some(true) {
            common.load_balance_hosts(LoadBalanceHosts::Random);
        }
        let names: Vec<_> =
            servers.iter().map(|server| server.name().replace('/', "%2F")).collect();
        let shown = format!(
            "postgres://{}@{}/{}",
            common.get_user().unwrap_or_default().escape_debug(),
            names.join(","),
            common.get_dbname().unwrap_or_default().escape_debug(),
        );
        let passfile = parameters.get("passfile").map(PathBuf::from);
        let seconds = parameters.number("connect_timeout")?.filter(|seconds| *seconds > 0);
        Ok(Self {
            tls: Tls::new(parameters, home)?,
            servers,
            shuffle: shuffle == Some(true),
            connect_timeout: seconds.map(|seconds| Duration::from_secs(seconds.into())),
            pool_size: pool_size as usize,
            shown,
            common,
            passfile: passfile.or_else(|| Some(home?.join(".pgpass"))),
        })
    }

    /// The driver's settings for one server. The password file is read each time, since it may rotate.
    pub(crate) fn config(&self, server: &Server) -> Config {
        let mut config = self.common.clone();
        config.host(&server.host).port(server.port);
        if let Some(address) = server.address {
            config.hostaddr(address);
        }
        let host = if SOCKET_FOLDERS.contains(&&*server.host) { "localhost" } else { &server.host };
        let (database, user) = (self.common.get_dbname(), self.common.get_user());
        let port = server.port.to_string();
        let wanted = [host, &port, database.unwrap_or_default(), user.unwrap_or_default()];
        if config.get_password().is_none()
            && let Some(path) = &self.passfile
            && let Some(password) = passfile::lookup(path, wanted)
        {
            config.password(password);
        }
        config
    }
}

fn servers(parameters: &Parameters) -> Result<Vec<Server>> {
    let [hosts, addresses, ports] = ["host", "hostaddr", "port"].map(|name| parameters.list(name));
    let count = hosts.len().max(addresses.len()).max(1);
    if ![0, count].contains(&hosts.len()) || ![0, count].contains(&addresses.len()) {
        return Err(invalid("give as many hostaddr values as hosts"));
    }
    if ports.len() > 1 && ports.len() != count {
        return Err(invalid("give one port, or one for each host"));
    }
    let server = |index: usize| {
        let port = match ports.get(index).or(ports.first()).filter(|port| !port.is_empty()) {
            Some(port) => port.parse().ok().filter(|port| *port > 0),
            None => Some(5432),
        };
        let port = port.ok_or_else(|| invalid("a port must be a number from 1 to 65535"))?;
        let address = addresses.get(index).filter(|address| !address.is_empty());
        let address: Option<IpAddr> = (address.map(|address| address.parse()).transpose())
            .map_err(|_| invalid("hostaddr must be an IP address"))?;
        let host = match (hosts.get(index).filter(|host| !host.is_empty()), address) {
            (Some(host), _) => (*host).to_owned(),
            (None, Some(address)) => address.to_string(),
            (None, None) => default_host(port).to_owned(),
        };
        let is_name = host.chars().all(|c| c.is_alphanumeric() || "-._:%".contains(c));
        if !is_name && !host.starts_with('/') {
            return Err(invalid(
                "a host must be a name, an IP address or a socket's absolute folder",
            ));
        }
        Ok(Server { host, address, port })
    };
    (0..count).map(server).collect()
}

fn socket(folder: &str, port: u16) -> PathBuf {
    Path::new(folder).join(format!(".s.PGSQL.{port}"))
}

/// Builds of psql differ in the folder that they try, so this looks in both.
fn default_host(port: u16) -> &'static str {
    if cfg!(unix) {
        let has_socket = |folder: &&str| socket(folder, port).exists();
        SOCKET_FOLDERS.into_iter().find(has_socket).unwrap_or(SOCKET_FOLDERS[0])
    } else {
        "localhost"
    }
}

fn common(parameters: &Parameters) -> Result<Config> {
    let mut config = Config::new();
    let user = match parameters.get("user") {
        Some(user) => user.to_owned(),
        None => {
            whoami::username().map_err(|_| invalid("it names no user; add one, or set PGUSER"))?
        }
    };
    config.dbname(parameters.get("dbname").unwrap_or(&user)).user(user);
    if let Some(password) = parameters.get("password") {
        config.password(password);
    }
    if let Some(options) = parameters.get("options") {
        config.options(options);
    }
    let name = parameters.get("application_name").or(parameters.get("fallback_application_name"));
    config.application_name(name.unwrap_or("fenceflow"));
    let bindings = [
        ("disable", ChannelBinding::Disable),
        ("prefer", ChannelBinding::Prefer),
        ("require", ChannelBinding::Require),
    ];
    if let Some(binding) = parameters.choice("channel_binding", &bindings)? {
        config.channel_binding(binding);
    }

    let positive = |name| parameters.number(name).map(|number| number.filter(|number| *number > 0));
    let seconds =
        |name, default| positive(name).map(|n| Duration::from_secs(n.unwrap_or(default).into()));
    config
        .keepalives(parameters.number("keepalives")? != Some(0))
        .keepalives_idle(seconds("keepalives_idle", 30)?)
        .keepalives_interval(seconds("keepalives_interval", 10)?);
    if let Some(count) = positive("keepalives_count")? {
        config.keepalives_retries(count);
    }
    if let Some(millis) = positive("tcp_user_timeout")? {
        config.tcp_user_timeout(Duration::from_millis(millis.into()));
    }
    Ok(config)
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    fn read(url: &str, variables: &[(&str, &str)]) -> Result<Settings> {
        let variable =
            |name: &str| Some(variables.iter().find(|(key, _)| *key == name)?.1.to_owned());
        Settings::new(&Parameters::parse(url, variable)?, None)
    }

    #[test]
    fn urls_are_read_as_psql_reads_them() {
        let variables = [("PGHOST", "/run/pg"), ("PGPORT", "7"), ("PGUSER", "env")];
        for (url, shown) in [
            ("postgres://", "env@%2Frun%2Fpg:7/env"),
            ("postgresql:///db", "env@%2Frun%2Fpg:7/db"),
            ("postgres://a%40b:p%2F?:@h:1/d%20b", "a@b@h:1/d b"),
            ("postgres://[::1]:1,two/db", "env@[::1]:1,two:5432/db"),
            ("postgres://h?min_protocol_version=3.0&max_protocol_version=latest", "env@h:7/env"),
            ("postgres://%2Fsock/db", "env@%2Fsock:7/db"),
            ("postgres://u@h/a?host=x,y&port=2&dbname=b+c&user=v&", "v@x:2,y:2/b+c"),
        ] {
            assert_eq!(read(url, &variables).unwrap().shown, format!("postgres://{shown}"));
        }
        assert!(read("postgres://u@/db", &[]).unwrap().servers[0].is_socket());
        let password = |url| read(url, &[("PGPASSWORD", "env")]).unwrap().common;
        assert_eq!(password("postgres://u@h").get_password(), Some(&b"env"[..]));
        assert_eq!(password("postgres://u:p%2F?:@h").get_password(), Some(&b"p/?:"[..]));
    }

    #[test]
    fn unreadable_and_weakening_urls_are_refused() {
        for (rest, words) in [
            ("h:port", "port"),
            ("h:0", "port"),
            ("h:65536", "port"),
            ("[::1", "IPv6"),
            ("::1", "port"),
            ("u:p@ss@h", "stray @"),
            ("u:p/ss@h", "stray @"),
            ("h/%zz", "%"),
            ("h/%00", "%"),
            ("h /db", "space"),
            ("h;user=x", "host"),
            ("h?sslmode", "no value"),
            ("h?sslmode=", "sslmode must be"),
            ("h?sslmode=verify_full", "sslmode must be"),
            ("h?ssl_mode=require", "\"ssl_mode\""),
            ("h?sslrootcert=system&sslmode=require", "verify-full"),
            ("h?gssencmode=require", "gssencmode"),
            ("h?require_auth=scram-sha-256", "not supported"),
            ("h?target_session_attrs=standby", "target_session_attrs"),
            ("a,b?port=1,2,3", "one port"),
            ("h?min_protocol_version=3.2", "min_protocol_version"),
            ("h?pool_size=0", "pool_size"),
        ] {
            let error = read(&format!("postgres://{rest}"), &[]).err().expect(rest).to_string();
            assert!(error.contains(words), "{rest}: {error}");
        }
        for url in ["", "localhost", "postgres:db", "postgres:/db", "host=h user=u"] {
            assert!(read(url, &[]).is_err(), "{url}");
        }
        assert!(read("postgres://h", &[("PGSERVICE", "shop")]).is_err());
    }

    proptest! {
        #![proptest_config(ProptestConfig { failure_persistence: None, ..ProptestConfig::with_cases(2000) })]

        #[test]
        fn no_text_causes_a_panic(text in r"(postgres://)?([\[\]:/@?&=%,0a]|host=|port=|\PC){0,16}") {
            if let Ok(settings) = read(&text, &[]) {
                prop_assert!(text.starts_with("postgres://") && !settings.servers.is_empty());
            }
        }

        #[test]
        fn a_password_is_not_shown_however_it_is_escaped(
            password in "[:/@?&=%#,1]{0,3}s3cret[:/@?&=%#,1]{0,3}",
            form in prop::sample::select(vec!["postgres://u:{}@h/db", "postgres://u@h/db?password={}"]),
        ) {
            let read = read(&form.replace("{}", &password), &[]);
            let shown = read.map_or_else(|error| error.to_string(), |settings| settings.shown);
            prop_assert!(!shown.contains("s3cret"), "{shown}");
        }
    }
}
