//! `--public-url` and `--trusted-proxy`.

use reqwest::Method;

use crate::support::{Answer, Device, Server};

#[tokio::test]
async fn everything_follows_the_public_url() {
    let server = Server::with(&["--public-url", "https://example.test/games/ttt/"]);
    let phone = Device::new(&server.url);
    let form = [("opponent", "link")];
    let created = Answer::to(
        phone
            .request(Method::POST, "/games/ttt/rooms")
            .header("origin", "https://example.test")
            .form(&form),
    )
    .await;
    let room = created.header("location");
    let cookie = created.header("set-cookie");
    assert!(room.starts_with("/games/ttt/r/"));
    assert!(
        ["HttpOnly", "SameSite=Lax", "Secure", "Path=/games/ttt;", "Max-Age="]
            .iter()
            .all(|part| cookie.contains(part))
    );

    for path in [
        room,
        "/games/ttt/",
        "/games/ttt/rules",
        "/games/ttt/strategy",
        "/games/ttt/review/classic/51",
        "/games/ttt/x",
    ] {
        let page = Answer::to(
            phone.request(Method::GET, path).header("cookie", cookie.split(';').next().unwrap()),
        )
        .await
        .text;
        assert!(path != room || page.contains(&format!(">https://example.test{room}<")));
        for attribute in ["href=\"", "src=\"", " action=\""] {
            assert!(
                page.split(attribute)
                    .skip(1)
                    .all(|link| link.starts_with("/games/ttt/") || link.starts_with('#')),
                "{page}"
            );
        }
    }
    assert_eq!(
        phone.page("/games/ttt/manifest.webmanifest").await.json()["start_url"],
        "/games/ttt/"
    );
    assert_eq!(phone.page("/games/ttt").await.header("location"), "/games/ttt/");
    for (path, status) in
        [("/healthz", 200), ("/games/ttt/healthz", 200), ("/", 404), ("/rules", 404)]
    {
        assert_eq!(phone.page(path).await.status, status);
    }
}

#[tokio::test]
async fn forwarded_headers_count_only_from_a_trusted_proxy() {
    for (network, is_trusted) in [("127.0.0.0/8", true), ("192.0.2.0/24", false)] {
        let server = Server::with(&["--trusted-proxy", network, "--rate-limit", "1"]);
        let proxy = Device::new(&server.url);
        let forwarded = |method, path, client: &str| {
            let request = proxy.request(method, path).header("x-forwarded-for", client);
            request.header("x-forwarded-proto", "https").header("x-forwarded-host", "example.test")
        };
        let lobby = Answer::to(forwarded(Method::GET, "/", "198.51.100.1")).await;
        assert_eq!(lobby.text.contains("https://example.test/"), is_trusted);
        assert_eq!(lobby.header("set-cookie").contains("Secure"), is_trusted);

        let create =
            async |client| Answer::to(forwarded(Method::POST, "/rooms", client)).await.status;
        assert_eq!(create("198.51.100.1").await, 303);
        assert_eq!(create("203.0.113.9, 198.51.100.1").await, 429, "the left can be forged");
        // Two others, since any one address may share a bucket with the first by chance.
        assert_eq!(
            [create("198.51.100.2").await, create("198.51.100.3").await].contains(&303),
            is_trusted
        );
        assert_eq!(server.log().matches("--trusted-proxy").count(), usize::from(!is_trusted));
    }
}

#[tokio::test]
async fn a_proxy_that_drops_the_port_is_given_its_cure_once() {
    let server = Server::new();
    for _ in 0..2 {
        let request = Device::new(&server.url).request(Method::POST, "/rooms");
        let request = request.header("host", "game.test").header("origin", "http://game.test:8443");
        assert_eq!(Answer::to(request).await.status, 403);
    }
    assert_eq!(server.log().matches("pass Host on with its port").count(), 1);
}

#[tokio::test]
async fn a_proxy_that_strips_the_sub_path_is_given_its_cure_once() {
    let server = Server::with(&["--public-url", "http://game.test/ttt"]);
    let proxy = Device::new(&server.url);
    for (path, warnings) in
        [("/ttt/", 0), ("/healthz", 0), ("/wp-login.php", 0), ("/", 1), ("/rules", 1)]
    {
        proxy.page(path).await;
        assert_eq!(server.log().matches("pass the path on unchanged").count(), warnings, "{path}");
    }
}
