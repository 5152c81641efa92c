//! Sockets: accepting them, timing them out, and writing event streams to them.

mod accept;
mod connection;
mod stream;
#[cfg(test)]
mod tests;

pub use accept::{Acceptor, bind};
