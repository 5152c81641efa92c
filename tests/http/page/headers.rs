//! Headers, assets, and what the device remembers.

use reqwest::Method;

use crate::support::{Answer, Device, Server, X_WINS};

#[tokio::test]
async fn every_page_is_locked_down_and_only_public_ones_are_indexed() {
    let server = Server::new();
    let phone = server.device().await;
    let room = phone.create(&[("opponent", "link")]).await;
    for (path, is_indexed) in [
        ("/", true),
        ("/rules", true),
        ("/strategy", true),
        (&room, false),
        ("/review/vanish", false),
        ("/x", false),
    ] {
        let page = phone.page(path).await;
        let policy = page.header("content-security-policy");
        assert!(
            policy.starts_with("default-src 'none'")
                && policy.contains("frame-ancestors 'none'")
                && !policy.contains("unsafe")
        );
        let headers = ["cache-control", "referrer-policy", "x-content-type-options"]
            .map(|name| page.header(name));
        assert_eq!(headers, ["no-store", "same-origin", "nosniff"]);
        assert_eq!(page.header("x-robots-tag").contains("noindex"), !is_indexed, "{path}");
        assert_eq!(
            page.text.contains(r#"<meta name="robots" content="noindex, nofollow">"#),
            !is_indexed
        );
        let canonical = if path == "/x" { "/" } else { path };
        assert!(
            page.text.contains(&format!(r#""og:url" content="{}{canonical}""#, server.url)),
            "{path}"
        );
        assert!(
            [" style=", "<style", "<script>", "src=\"http", "href=\"http"]
                .iter()
                .all(|bad| !page.text.contains(bad))
        );
    }
    assert!(phone.page("/robots.txt").await.text.contains("Disallow: /review/"));
    assert_eq!(phone.page("/favicon.ico").await.header("content-type"), "image/png");
}

#[tokio::test]
async fn a_post_goes_without_a_pages_headers_only_for_the_script() {
    let server = Server::new();
    let phone = server.device().await;
    let path = phone.create(&[]).await + "/move";
    for (accept, has_policy) in [("text/x-room", false), ("text/html", true)] {
        let post = phone.request(Method::POST, &path).header("accept", accept);
        let answer = Answer::to(post.form(&[("version", "1"), ("square", "5")])).await;
        assert_eq!(answer.headers.contains_key("content-security-policy"), has_policy);
        let headers = ["cache-control", "x-content-type-options"].map(|name| answer.header(name));
        assert_eq!(headers, ["no-store", "nosniff"]);
    }
}

#[tokio::test]
async fn assets_are_cached_for_good_under_their_own_hash_only() {
    let server = Server::new();
    let phone = server.device().await;
    let manifest = phone.page("/manifest.webmanifest").await.json();
    for icon in manifest["icons"].as_array().unwrap() {
        assert!(
            phone
                .page(icon["src"].as_str().unwrap())
                .await
                .header("cache-control")
                .contains("immutable")
        );
    }
    assert_eq!(phone.page("/assets/0000000000/site.css").await.header("cache-control"), "no-cache");
}

#[tokio::test]
async fn the_lobby_remembers_choices_and_unfinished_rooms() {
    let server = Server::new();
    let phone = server.device().await;
    let choices = [("variant", "vanish"), ("target", "1"), ("name1", "Zoë; a=b")];
    let finished = phone.submit("/rooms", &choices).await;
    let unfinished = phone.submit("/rooms", &choices).await;
    let finished = finished.header("location");
    let unfinished = unfinished.header("location");
    phone.play(finished, X_WINS).await;

    let lobby = phone.page("/").await.text;
    assert!(lobby.contains(r#"value="vanish" checked"#) && lobby.contains(r#"value="Zoë; a=b""#));
    assert!(lobby.contains(unfinished) && !lobby.contains(finished));
    assert!(!server.device().await.page("/").await.text.contains("Zoë"));
}

#[tokio::test]
async fn the_longest_names_leave_the_headers_small_enough_for_a_proxy() {
    let server = Server::new();
    let name = "👨‍👩‍👧‍👦".repeat(24);
    let created =
        server.device().await.submit("/rooms", &[("name1", &name), ("name2", &name)]).await;
    assert_eq!(created.status, 303);
    assert!(created.headers.values().map(reqwest::header::HeaderValue::len).sum::<usize>() < 2048);
}

#[tokio::test]
async fn a_visitor_is_told_why_they_cannot_play() {
    let server = Server::new();
    let room = server.device().await.create(&[]).await;
    let visit = async |referrer: &str| {
        Answer::to(Device::new(&server.url).request(Method::GET, &room).header("referer", referrer))
            .await
            .text
    };
    let from_chat = visit("https://chat.test/").await;
    assert!(from_chat.contains("to tap “Play on two devices”") && !from_chat.contains("Cookies"));
    for lobby in ["/", "/?from=chat"] {
        assert!(
            visit(&format!("{}{lobby}", server.url)).await.contains("Cookies seem to be blocked")
        );
    }
}

#[tokio::test]
async fn only_the_workers_policy_allows_webassembly() {
    let server = Server::new();
    let phone = server.device().await;
    for (path, allows) in [("/worker.js", true), ("/", false), ("/assets/any/core.wasm", false)] {
        let answer = phone.page(path).await;
        assert_eq!(answer.header("content-security-policy").contains("wasm"), allows, "{path}");
    }
    assert_eq!(phone.page("/worker.js").await.header("cache-control"), "no-cache");
}

#[tokio::test]
async fn an_asset_is_compressed_only_for_those_who_accept_it() {
    let server = Server::new();
    let phone = server.device().await;
    for (accepted, coding) in [
        ("gzip, deflate, br", "br"),
        ("br;q=0, GZIP;q=0.5", "gzip"),
        ("gzip; q=0", ""),
        ("identity", ""),
    ] {
        let request = phone.request(Method::GET, "/assets/any/site.css");
        let answer = Answer::to(request.header("accept-encoding", accepted)).await;
        assert_eq!(answer.header("content-encoding"), coding, "{accepted}");
    }
}
