use std::io::{BufRead, BufReader};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::Result;
use rustix::process::{Pid, Signal, kill_process};

/// Starts `ff-testbed run` around a command that lasts until its input closes, and then fails
/// with code 7. Gives the addresses in the URLs that the command saw.
fn start() -> Result<(Child, Vec<String>)> {
    let script = r#"echo "$FF_TEST_POSTGRES_URL"; echo "$FF_TEST_VALKEY_URL"; read -r _; exit 7"#;
    let mut child = Command::new(env!("CARGO_BIN_EXE_ff-testbed"))
        .args(["run", "--", "sh", "-c", script])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let urls = BufReader::new(child.stdout.take().unwrap()).lines().take(2);
    let address = |url: String| {
        url.split(['@', '/']).find(|part| part.starts_with("127.")).unwrap().to_owned()
    };
    let addresses: Vec<_> = urls.map(|url| address(url.unwrap())).collect();
    assert_eq!(listening(&addresses), 2);
    Ok((child, addresses))
}

fn listening(addresses: &[String]) -> usize {
    addresses.iter().filter(|address| TcpStream::connect(address).is_ok()).count()
}

#[test]
fn the_servers_end_with_the_command_whose_code_is_passed_on() -> Result<()> {
    let (mut child, addresses) = start()?;
    assert_eq!(child.wait()?.code(), Some(7));
    assert_eq!(listening(&addresses), 0);
    Ok(())
}

#[test]
fn sigterm_ends_the_command_and_the_servers() -> Result<()> {
    let (mut child, addresses) = start()?;
    let _open_input = child.stdin.take();
    kill_process(Pid::from_child(&child), Signal::TERM)?;
    assert_eq!(child.wait()?.code(), Some(143));
    assert_eq!(listening(&addresses), 0);
    Ok(())
}

#[test]
fn the_servers_do_not_outlive_a_killed_owner() -> Result<()> {
    let (mut child, addresses) = start()?;
    child.kill()?;
    child.wait()?;
    let deadline = Instant::now() + Duration::from_secs(60);
    while listening(&addresses) > 0 {
        assert!(Instant::now() < deadline, "a server still listens");
        std::thread::sleep(Duration::from_millis(50));
    }
    Ok(())
}
