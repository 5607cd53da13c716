//! The server, through real sockets on loopback.

mod api;
mod browser;
mod chromium;
mod client;
mod dashboard;
mod kit;
mod metrics;
mod openapi;
mod pressure;
mod safety;
mod scale;
mod scenarios;
mod shop;
mod streams;
