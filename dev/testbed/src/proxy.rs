//! A loopback TCP proxy that breaks on demand.

use std::collections::HashMap;
use std::io::{self, Read, Write};
use std::net::{Ipv4Addr, Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use parking_lot::Mutex;

/// A running proxy in front of one server. Dropping it closes every connection.
#[derive(Debug)]
pub struct Proxy {
    address: SocketAddr,
    state: Arc<Mutex<State>>,
}

#[derive(Debug)]
struct State {
    target: SocketAddr,
    mode: Mode,
    delay: Duration,
    links: HashMap<usize, Arc<Link>>,
    accepted: usize,
}

/// What becomes of a new connection.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Mode {
    Forward,
    Close,
    Swallow,
    Stopped,
}

#[derive(Debug)]
struct Link {
    client: TcpStream,
    /// Absent for a connection that was made into a black hole.
    server: Option<TcpStream>,
    loses_requests: AtomicBool,
    loses_replies: AtomicBool,
}

impl Proxy {
    /// Starts to forward a free port to `target`, which must be on loopback.
    pub fn start(target: SocketAddr) -> Result<Self> {
        ensure!(target.ip().is_loopback(), "the proxy forwards only to loopback, not to {target}");
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
        let (mode, delay) = (Mode::Forward, Duration::ZERO);
        let state = State { target, mode, delay, links: HashMap::new(), accepted: 0 };
        let proxy = Self { address: listener.local_addr()?, state: Arc::new(Mutex::new(state)) };
        let state = proxy.state.clone();
        thread::spawn(move || {
            for (id, client) in listener.incoming().flatten().enumerate() {
                if state.lock().mode == Mode::Stopped {
                    break;
                }
                let state = state.clone();
                thread::spawn(move || serve(id, client, &state));
            }
        });
        Ok(proxy)
    }

    /// Where the proxy listens.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// How many connections clients have made so far.
    pub fn connections(&self) -> usize {
        self.state.lock().accepted
    }

    /// Closes every connection, and each new one until [`restore`](Self::restore).
    pub fn cut(&self) {
        self.close_all(Mode::Close);
    }

    /// Silences every connection, and each new one until [`restore`](Self::restore): nothing
    /// passes, and neither end learns that the other has closed.
    pub fn black_hole(&self) {
        let mut state = self.state.lock();
        state.mode = Mode::Swallow;
        for link in state.links.values() {
            link.loses_requests.store(true, SeqCst);
            link.loses_replies.store(true, SeqCst);
        }
    }

    /// On the connections that are open now, lets requests reach the server and loses its replies.
    pub fn lose_replies(&self) {
        self.state.lock().links.values().for_each(|link| link.loses_replies.store(true, SeqCst));
    }

    /// Forwards new connections again. Silenced ones stay silent, as behind a firewall that has
    /// forgotten them, until [`cut`](Self::cut) closes them.
    pub fn restore(&self) {
        self.state.lock().mode = Mode::Forward;
    }

    /// Sends new connections to `target`, which must be on loopback. Open ones stay where they are.
    pub fn retarget(&self, target: SocketAddr) -> Result<()> {
        ensure!(target.ip().is_loopback(), "the proxy forwards only to loopback, not to {target}");
        self.state.lock().target = target;
        Ok(())
    }

    /// Adds `round_trip` to each exchange, half in each direction. Bytes in flight overlap, as on a wire.
    pub fn delay(&self, round_trip: Duration) {
        self.state.lock().delay = round_trip / 2;
    }

    fn close_all(&self, mode: Mode) {
        let mut state = self.state.lock();
        state.mode = mode;
        for (_, link) in state.links.drain() {
            for stream in link.server.iter().chain([&link.client]) {
                let _ = stream.shutdown(Shutdown::Both);
            }
        }
    }
}

impl Drop for Proxy {
    fn drop(&mut self) {
        self.close_all(Mode::Stopped);
        // Wakes the thread that accepts, so that it ends.
        let _ = TcpStream::connect(self.address);
    }
}

fn serve(id: usize, client: TcpStream, state: &Mutex<State>) -> io::Result<()> {
    let link = {
        // Connecting under the lock lets no connection slip past a change of mode.
        let mut state = state.lock();
        state.accepted += 1;
        let server = match state.mode {
            Mode::Forward => Some(TcpStream::connect(state.target)?),
            Mode::Swallow => None,
            Mode::Close | Mode::Stopped => return Ok(()),
        };
        let link = Arc::new(Link {
            client,
            server,
            loses_requests: false.into(),
            loses_replies: false.into(),
        });
        state.links.insert(id, link.clone());
        link
    };
    match &link.server {
        Some(server) => thread::scope(|scope| {
            scope.spawn(|| pump(&link.client, server, &link.loses_requests, state));
            pump(server, &link.client, &link.loses_replies, state);
        }),
        None => drop(io::copy(&mut &link.client, &mut io::sink())),
    }
    state.lock().links.remove(&id);
    Ok(())
}

/// Copies one direction until its source closes.
fn pump(mut from: &TcpStream, mut to: &TcpStream, lost: &AtomicBool, state: &Mutex<State>) {
    let _ = to.set_nodelay(true);
    let (wire, arrivals) = mpsc::sync_channel::<(Instant, Vec<u8>)>(256);
    thread::scope(|scope| {
        scope.spawn(move || {
            for (due, bytes) in arrivals {
                thread::sleep(due.saturating_duration_since(Instant::now()));
                if !lost.load(SeqCst) && to.write_all(&bytes).is_err() {
                    break;
                }
            }
            if !lost.load(SeqCst) {
                let _ = to.shutdown(Shutdown::Write);
            }
        });
        let mut buffer = vec![0; 64 * 1024];
        loop {
            let length = match from.read(&mut buffer) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Ok(0) | Err(_) => break,
                Ok(length) => length,
            };
            let due = Instant::now() + state.lock().delay;
            if wire.send((due, buffer[..length].to_vec())).is_err() {
                break;
            }
        }
        drop(wire);
    });
}
