//! The address at which players reach the site.

use std::net::IpAddr;
use std::str::FromStr;

use axum::http::Uri;
use axum::http::uri::Authority;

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
        let Ok(uri) = self.0.parse::<Uri>() else { return false };
        let host = uri.host().unwrap_or_default().trim_matches(['[', ']']);
        match host.parse::<IpAddr>() {
            Ok(ip) => ip.is_loopback() || ip.is_unspecified(),
            Err(_) => host.rsplit('.').next() == Some("localhost"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PublicUrl {
    pub origin: Origin,
    /// Empty, or a path with a leading slash and no trailing one.
    pub base: String,
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const EXPECTED: &str =
            "expected an address such as https://example.com or https://example.com/play";
        let uri: Uri = text.trim().parse().map_err(|_| EXPECTED)?;
        let https = match uri.scheme_str() {
            Some("https") => true,
            Some("http") => false,
            _ => return Err(EXPECTED),
        };
        let has_sound_port =
            |authority: &&Authority| authority.port().is_some() || authority.host() == *authority;
        let authority = uri.authority().filter(has_sound_port).ok_or(EXPECTED)?;
        let origin = Origin::new(https, authority.as_str()).ok_or(EXPECTED)?;
        if text.contains(['?', '#']) {
            return Err(EXPECTED);
        }

        let base = uri.path().trim_end_matches('/');
        let is_plain = |segment: &str| {
            !segment.trim_matches('.').is_empty()
                && segment
                    .bytes()
                    .all(|byte| byte.is_ascii_alphanumeric() || b"-._~".contains(&byte))
        };
        if !base.split('/').skip(1).all(is_plain) {
            return Err(
                "its path may hold only letters, digits and - . _ ~ between single slashes",
            );
        }
        Ok(Self { origin, base: base.to_owned() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_public_url_is_written_as_a_browser_would() {
        let url: PublicUrl = "HTTPS://Example.com:443/games/ttt/".parse().unwrap();
        assert_eq!((url.origin.as_str(), url.base.as_str()), ("https://example.com", "/games/ttt"));
        assert_eq!("http://[::1]:8080".parse::<PublicUrl>().unwrap().base, "");
    }

    #[test]
    fn anything_but_an_origin_and_a_plain_path_is_refused() {
        for text in [
            "example.com",
            "ftp://a.test",
            "https://me@a.test",
            "https://a.test:port",
            "https://a.test/?x",
            "https://a.test/#x",
            "https://a.test/{x}",
            "https://a.test//x",
            "https://a.test/../x",
        ] {
            assert!(text.parse::<PublicUrl>().is_err(), "{text}");
        }
    }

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
