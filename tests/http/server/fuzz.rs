//! Arbitrary requests get an ordinary answer: no 500, no panic.

use std::cell::RefCell;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{RngSeed, TestRunner};
use serde_json::Value;

use crate::support::{Device, Server};

/// Mostly words that the server knows, so that requests get past the first check.
fn word(known: &[&str]) -> impl Strategy<Value = String> + use<> {
    let known = select(known.iter().map(ToString::to_string).collect::<Vec<_>>());
    prop_oneof![6 => known, 1 => "[0-9]{1,25}", 1 => "(%[0-9a-f]{2}){1,6}", 1 => "[!$-~]{0,20}"]
}

fn form() -> impl Strategy<Value = String> {
    let name = word(&[
        "version", "square", "variant", "name", "name1", "seat", "opponent", "code", "notice",
        "round", "room", "format",
    ]);
    let value = word(&[
        "1",
        "2",
        "3",
        "5",
        "vanish",
        "link",
        "computer",
        "json",
        "stale",
        "5193",
        "%F0%9F%8E%89",
        "/r/%C4%B0",
    ]);
    prop::collection::vec((name, value), 0..6).prop_map(|fields| {
        fields.iter().map(|(name, value)| format!("{name}={value}")).collect::<Vec<_>>().join("&")
    })
}

fn path(room: &str) -> impl Strategy<Value = String> + use<> {
    let start = word(&[
        room,
        room,
        room,
        "r",
        "rooms",
        "join",
        "review/vanish",
        "puzzle/vanish",
        "puzzle",
        "puzzles",
        "review",
        "assets/x",
        "",
    ]);
    let rest = word(&[
        "move", "undo", "next", "rematch", "join", "release", "rename", "resume", "events",
        "qr.svg", "5193", "site.css", "..",
    ]);
    (start, prop::collection::vec(rest, 0..3))
        .prop_map(|(start, rest)| format!("/{}", [vec![start], rest].concat().join("/")))
}

fn headers(cookie: &str) -> impl Strategy<Value = Vec<u8>> + use<> {
    let names = [
        "cookie",
        "host",
        "origin",
        "referer",
        "accept",
        "accept-encoding",
        "content-type",
        "x-forwarded-for",
        "x-forwarded-host",
        "x-forwarded-proto",
    ];
    let known = [
        "ttt_choices=person=..&unnamed1=.",
        "ttt_choices=name1=%ff&target=9",
        "ttt_device=",
        "ttt_progress=days=-1.2147483647&vanish=255&mistakes=vanish-",
        "application/json",
        "text/x-room",
        "[::1]:",
        "https",
        "gzip;q=x",
        "192.0.2.1, ,",
    ];
    let value = prop_oneof![
        word(&known).prop_map(String::into_bytes),
        prop::collection::vec(32..=255_u8, 0..60)
    ];
    let header = (select(names.to_vec()), value)
        .prop_map(|(name, value)| [name.as_bytes(), b": ", &value, b"\r\n"].concat());
    let seated = select(vec![String::new(), format!("cookie: {cookie}\r\n")]);
    (prop::collection::vec(header, 0..5), seated)
        .prop_map(|(lines, seated)| [lines.concat(), seated.into_bytes()].concat())
}

/// A request, with `VERSION` standing for the room's version when it is sent.
fn request(room: &str, cookie: &str) -> impl Strategy<Value = (String, Vec<u8>, String)> + use<> {
    let method = select(vec!["GET", "GET", "POST", "POST", "HEAD", "PUT"]);
    let line = (method, path(room), form())
        .prop_map(|(method, path, query)| format!("{method} {path}?{query}"));

    // Left to chance, hardly one request in a thousand would be a legal move.
    let action = select(
        [["move"; 8].as_slice(), &["undo", "next", "next", "rematch", "rematch", "join"]].concat(),
    );
    let path = room.to_owned();
    let play = action.prop_map(move |action| format!("POST /{path}/{action}"));
    let fields = (1..=9, prop_oneof![Just(String::new()), form()])
        .prop_map(|(square, noise)| format!("version=VERSION&square={square}&{noise}"));
    prop_oneof![(line, headers(cookie), form()), (play, headers(cookie), fields)]
}

#[test]
fn no_request_is_a_server_error() {
    let runtime = tokio::runtime::Runtime::new().unwrap();
    let folder = tempfile::tempdir().unwrap();
    let server =
        Server::saving(folder.path(), &["--trusted-proxy", "127.0.0.1", "--rate-limit", "0"]);
    let phone = Device::new(&server.url);
    let created = runtime.block_on(phone.post("/rooms", &[("target", "2")]));
    let path = created.header("location");
    let cookie = created.header("set-cookie").split(';').next().unwrap();
    let rooms = RefCell::new(vec![created.room()]);

    let config = ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    let requests = request(path.trim_matches('/'), cookie);
    let outcome = TestRunner::new(config).run(&requests, |(line, headers, body)| {
        let version = rooms.borrow().last().unwrap()["version"].to_string();
        let body = body.replace("VERSION", &version);
        let first_lines = format!("{line} HTTP/1.1\r\ncontent-length: {}\r\n", body.len());
        let request = [first_lines.as_bytes(), &headers, b"\r\n", body.as_bytes()].concat();
        let status = runtime.block_on(async {
            Server::status_of(&mut server.connect_from(1).await, &request).await
        });
        prop_assert!(status < 500, "{status} for {}", request.escape_ascii());

        let room = runtime.block_on(phone.room(path));
        if room["version"] != rooms.borrow().last().unwrap()["version"] {
            rooms.borrow_mut().push(room);
        }
        Ok(())
    });
    outcome.unwrap();
    assert!(!server.log().contains("panicked"));

    let count = |field| {
        rooms.borrow().iter().filter(|room| room.pointer(field) != Some(&Value::Null)).count()
    };
    let rounds = count("/round/result");
    let matches = count("/winner");
    assert!(rounds >= 7 && matches >= 2, "only {rounds} rounds and {matches} matches ended");
}
