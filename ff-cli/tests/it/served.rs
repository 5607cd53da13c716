//! A running `ff serve`.

use crate::kit::{Running, Store};
use rustix::process::Signal;
use std::{
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
};

pub(crate) struct Served {
    process: Running,
    pub(crate) url: String,
}

impl Served {
    pub(crate) fn start(store: &Store, flags: &str) -> Self {
        let mut command = store.command(&format!("serve --listen 127.0.0.1:0 {flags}"));
        let mut process = Running(command.spawn().unwrap());
        let line =
            BufReader::new(process.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let url = line.split_once("http://").unwrap().1.split('"').next().unwrap().into();
        Self { process, url }
    }

    pub(crate) fn post(&self, path: &str, token: &str, body: &str) -> u16 {
        self.status("POST", path, token, body)
    }

    pub(crate) fn health(&self) -> u16 {
        self.status("GET", "/healthz", "", "")
    }

    fn status(&self, method: &str, path: &str, token: &str, body: &str) -> u16 {
        let (address, base) = self.url.split_at(self.url.find('/').unwrap_or(self.url.len()));
        let (mut stream, mut answer) = (TcpStream::connect(address).unwrap(), String::new());
        let request = format!(
            "{method} {base}{path} HTTP/1.1\r\nHost: {address}\r\nAuthorization: Bearer {token}\r\n\
             Content-Length: {}\r\nConnection: close\r\n\r\n{body}",
            body.len()
        );
        stream.write_all(request.as_bytes()).unwrap();
        stream.read_to_string(&mut answer).unwrap();
        answer.split(' ').nth(1).unwrap().parse().unwrap()
    }

    pub(crate) fn stop(mut self) -> String {
        self.process.signal(Signal::TERM);
        let log = std::io::read_to_string(self.process.0.stderr.take().unwrap()).unwrap();
        self.process.succeeds();
        log
    }
}
