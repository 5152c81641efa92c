//! What the server prints when it is ready: where to open it.

use std::io::{IsTerminal, Write};
use std::net::{IpAddr, SocketAddr};

use crate::server::config::PublicUrl;

pub fn print(bound: SocketAddr, public_url: Option<&PublicUrl>) {
    let mut lines = vec![format!("listening on http://{bound}")];
    let urls = if let Some(url) = public_url {
        vec![format!("{}{}/", url.origin.as_str(), url.base)]
    } else {
        if bound.ip().is_unspecified() {
            lines.push(format!("  on this computer:  http://localhost:{}", bound.port()));
        }
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        network_urls(
            bound,
            interfaces.iter().filter(|i| i.is_oper_up()).map(if_addrs::Interface::ip),
        )
    };
    lines.extend(urls.iter().map(|url| format!("  on other devices:  {url}")));

    let mut output = std::io::stdout().lock();
    if output.is_terminal()
        && let Some(Ok(qr)) = urls.first().map(|url| fast_qr::QRBuilder::new(url.as_str()).build())
    {
        // White on black whatever the theme: the code's blocks stand for its light modules.
        lines.extend(qr.to_str().lines().map(|row| format!("  \x1b[97;40m{row}\x1b[0m")));
    }
    // Nobody may be reading, and that is no reason to stop.
    writeln!(output, "{}", lines.join("\n")).ok();
}

/// The urls that phones on the same network can use, the likeliest first.
fn network_urls(bound: SocketAddr, interfaces: impl Iterator<Item = IpAddr>) -> Vec<String> {
    let mut addresses: Vec<IpAddr> = if bound.ip().is_unspecified() {
        interfaces.filter(|ip| ip.is_ipv4() || bound.is_ipv6()).collect()
    } else {
        vec![bound.ip()]
    };
    addresses.retain(|ip| !ip.is_loopback());
    // Home networks come before the ranges that VPNs and container bridges favour.
    addresses.sort_by_key(|ip| match ip {
        IpAddr::V4(v4) => match v4.octets() {
            [192, 168, ..] => 0,
            [10, ..] => 1,
            _ => 2,
        },
        IpAddr::V6(_) => 3,
    });
    addresses
        .into_iter()
        .map(|ip| format!("http://{}", SocketAddr::new(ip, bound.port())))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_addresses_that_reach_the_listener_are_offered() {
        let urls = |bound: &str| {
            let interfaces = ["127.0.0.1", "172.17.0.1", "fd00::7", "192.168.1.7"];
            network_urls(bound.parse().unwrap(), interfaces.iter().map(|ip| ip.parse().unwrap()))
        };
        assert_eq!(urls("0.0.0.0:80"), ["http://192.168.1.7:80", "http://172.17.0.1:80"]);
        assert_eq!(urls("[::]:80").last().unwrap(), "http://[fd00::7]:80");
        assert_eq!(urls("172.17.0.1:80"), ["http://172.17.0.1:80"]);
        assert!(urls("127.0.0.1:80").is_empty());
    }
}
