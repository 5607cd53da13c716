//! The `ff` command and the dashboard on this backend.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
    process::{Child, Command, Stdio},
};

fn ff(url: &str, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ff-maps"));
    command.args(arguments.split(' ')).env("FF_URL", url).env("FF_TOKEN", "secret");
    command.env("FF_NAMESPACE", "shop");
    command
}

/// What it printed, or its error.
fn run(url: &str, arguments: &str) -> Result<String, String> {
    let ran = ff(url, arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap().trim().into();
    if ran.status.success() { Ok(text(ran.stdout)) } else { Err(text(ran.stderr)) }
}

struct Server(Child);

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

#[test]
fn its_server_shows_the_dashboard_and_a_command_works_through_it() {
    let serve = ff("maps:", "serve --listen 127.0.0.1:0").stdout(Stdio::piped()).spawn();
    let mut server = Server(serve.unwrap());
    let line = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let url = line.rsplit(' ').next().unwrap();

    let id = run(url, "enqueue shout hello --lane loud").unwrap();
    run(url, "work --lane loud --drain -- tr a-z A-Z").unwrap();
    assert_eq!(run(url, &format!("show {id} --raw result")).unwrap(), "HELLO");
    assert!(run(url, "doctor").unwrap().contains("Maps"));

    let mut stream = TcpStream::connect(url.trim_start_matches("http://")).unwrap();
    let request = "GET / HTTP/1.0\r\nHost: localhost\r\nAuthorization: Bearer secret\r\n\r\n";
    stream.write_all(request.as_bytes()).unwrap();
    let mut page = String::new();
    stream.read_to_string(&mut page).unwrap();
    assert!(page.contains("<html") && page.contains("loud"), "{page}");
}

#[test]
fn each_command_on_the_store_itself_reaches_the_scheme_or_says_what_is_missing() {
    assert!(run("maps:", "--help").unwrap().contains("maps:..., sqlite:FILE"));
    run("maps+any://host", "work --drain -- true").unwrap();
    assert!(run("maps:", "list").unwrap_err().contains(r#"namespace "shop" at maps:"#));
    assert!(run("maps:", "--json migrate").unwrap().contains(r#""found":0"#));
    assert!(run("maps:", "namespace list").unwrap_err().contains("Scheme::namespaces"));
    assert!(run("sqlite:jobs.db", "list").unwrap_err().contains("built without"));
}
