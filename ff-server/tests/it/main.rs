//! The server, through real sockets on loopback.

mod api;
mod base_path;
mod browser;
mod chromium;
mod client;
mod dashboard;
mod kit;
mod languages;
mod metrics;
mod openapi;
mod pressure;
mod roles;
mod safety;
mod scale;
mod scenarios;
mod shop;
mod streams;
mod tokens;
