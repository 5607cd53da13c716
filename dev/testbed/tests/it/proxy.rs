use std::io::{ErrorKind, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::time::{Duration, Instant};

use anyhow::Result;
use ff_testbed::Proxy;

fn start() -> Result<(TcpListener, Proxy)> {
    let listener = TcpListener::bind("127.0.0.1:0")?;
    let proxy = Proxy::start(listener.local_addr()?)?;
    Ok((listener, proxy))
}

/// Both ends of a connection through the proxy, on which an exchange has succeeded.
fn connect(listener: &TcpListener, proxy: &Proxy) -> Result<(TcpStream, TcpStream)> {
    let client = TcpStream::connect(proxy.address())?;
    let (server, _) = listener.accept()?;
    assert_passes(&client, &server)?;
    assert_passes(&server, &client)?;
    Ok((client, server))
}

fn assert_passes(mut from: &TcpStream, mut to: &TcpStream) -> Result<()> {
    let mut received = [0; 4];
    from.write_all(b"ping")?;
    to.read_exact(&mut received)?;
    assert_eq!(&received, b"ping");
    Ok(())
}

fn assert_lost(mut from: &TcpStream, mut to: &TcpStream) -> Result<()> {
    from.write_all(b"ping")?;
    to.set_read_timeout(Some(Duration::from_millis(100)))?;
    assert_eq!(to.read(&mut [0]).unwrap_err().kind(), ErrorKind::WouldBlock);
    Ok(())
}

#[test]
fn a_cut_closes_old_and_new_connections_until_restored() -> Result<()> {
    let (listener, proxy) = start()?;
    let (mut client, mut server) = connect(&listener, &proxy)?;
    proxy.cut();
    assert_eq!((client.read(&mut [0])?, server.read(&mut [0])?), (0, 0));
    assert_eq!(TcpStream::connect(proxy.address())?.read(&mut [0])?, 0);
    proxy.restore();
    connect(&listener, &proxy).map(drop)
}

#[test]
fn a_black_holed_connection_stays_silent_while_new_ones_work() -> Result<()> {
    let (listener, proxy) = start()?;
    let (client, server) = connect(&listener, &proxy)?;
    proxy.black_hole();
    proxy.restore();
    assert_lost(&client, &server)?;
    assert_lost(&server, &client)?;
    connect(&listener, &proxy).map(drop)
}

#[test]
fn requests_arrive_while_replies_are_lost() -> Result<()> {
    let (listener, proxy) = start()?;
    let (client, server) = connect(&listener, &proxy)?;
    proxy.lose_replies();
    assert_passes(&client, &server)?;
    assert_lost(&server, &client)
}

#[test]
fn new_connections_reach_the_new_target_after_the_delay() -> Result<()> {
    let (_old, proxy) = start()?;
    let new = TcpListener::bind("127.0.0.1:0")?;
    proxy.retarget(new.local_addr()?)?;
    proxy.delay(Duration::from_millis(60));
    let began = Instant::now();
    connect(&new, &proxy)?;
    assert!(began.elapsed() >= Duration::from_millis(60));
    Ok(())
}
