//! The part of a link that comes before our own paths.

use std::net::IpAddr;

/// A scheme, host and port, written as a browser writes them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Origin(String);

impl Origin {
    /// `None` unless `authority` is a plain host with an optional port.
    pub fn new(https: bool, authority: &str) -> Option<Self> {
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b".-_:[]".contains(&byte);
        if !(1..=260).contains(&authority.len()) || !authority.bytes().all(is_plain) {
            return None;
        }
        let (scheme, default_port) = if https { ("https://", ":443") } else { ("http://", ":80") };
        let mut origin =
            [scheme, authority.strip_suffix(default_port).unwrap_or(authority)].concat();
        origin.make_ascii_lowercase();
        Some(Self(origin))
    }

    pub fn localhost() -> Self {
        Self("http://localhost".into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn is_https(&self) -> bool {
        self.0.starts_with("https:")
    }

    /// Whether a link to it works only on the computer that runs the server.
    pub fn is_local(&self) -> bool {
        let authority = self.0.rsplit('/').next().unwrap_or_default();
        let host = match authority.strip_prefix('[') {
            Some(ipv6) => ipv6.split(']').next(),
            None => authority.split(':').next(),
        };
        let host = host.unwrap_or_default();
        match host.parse::<IpAddr>() {
            Ok(ip) => ip.is_loopback() || ip.is_unspecified(),
            Err(_) => host.rsplit('.').next() == Some("localhost"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn local_origins_are_recognised() {
        let is_local = |host| Origin::new(false, host).unwrap().is_local();
        assert!(
            ["localhost:8080", "a.localhost", "127.0.0.2", "[::1]:80", "0.0.0.0:8080"]
                .into_iter()
                .all(is_local)
        );
        assert!(
            !["192.0.2.1:8080", "localhost.example.com", "notlocalhost"].into_iter().any(is_local)
        );
    }
}
