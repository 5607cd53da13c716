//! Loopback ports that stay free while their server is down.

use std::net::{Ipv4Addr, SocketAddr, UdpSocket};

use anyhow::{Context, Result};
use socket2::{Domain, Socket, Type};

/// A TCP port, reserved against other testbeds by holding the UDP port of the same number.
#[derive(Debug)]
pub struct Port {
    address: SocketAddr,
    _reservation: UdpSocket,
}

impl Port {
    /// Finds a free one, and keeps it until this is dropped.
    pub fn reserve() -> Result<Self> {
        let attempt = |_| {
            // Below the range from which the system gives ports to outgoing connections.
            let address =
                SocketAddr::from((Ipv4Addr::LOCALHOST, rand::random_range(12_000..32_000)));
            let reservation = UdpSocket::bind(address).ok()?;
            // The probe does not listen: a child that another thread forks holds it for a moment,
            // and a listener would then keep the server out.
            let probe = Socket::new(Domain::IPV4, Type::STREAM, None).ok()?;
            probe.set_reuse_address(true).and_then(|()| probe.bind(&address.into())).ok()?;
            Some(Self { address, _reservation: reservation })
        };
        (0..200).find_map(attempt).context("no free port on 127.0.0.1 between 12000 and 32000")
    }

    pub(crate) fn address(&self) -> SocketAddr {
        self.address
    }

    /// The port's number.
    pub fn number(&self) -> u16 {
        self.address.port()
    }
}
