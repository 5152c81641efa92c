//! Missing, absurd and oversized input.

use reqwest::Method;

use crate::support::{Answer, Device, Server};

fn assert_names(answer: &Answer, field: &str) {
    assert_eq!(answer.refusal(), "400 bad-request");
    assert!(answer.json()["message"].as_str().unwrap().contains(field), "{answer:?}");
}

#[tokio::test]
async fn a_bad_field_is_named_and_changes_nothing() {
    let server = Server::new();
    let phone = server.device().await;
    for field in
        ["opponent", "level", "step", "variant", "target", "opener", "takeback", "name1", "name2"]
    {
        assert_names(&phone.post("/rooms", &[(field, &"x".repeat(25))]).await, field);
    }

    let room = phone.create(&[]).await;
    for (action, body, field) in [
        ("move", "square=5", "version"),
        ("move", "square=5&version=-1", "version"),
        ("move", "square=5&version=99999999999999999999", "version"),
        ("move", "version=1", "square"),
        ("move", "version=1&square=0", "square"),
        ("move", "version=1&square=10", "square"),
        ("move", "version=1&square=%ff", "square"),
        ("move", "version=1&square=1&square=2", "square"),
        ("undo", "", "version"),
        ("next", "version=1&variant=chess", "variant"),
        ("join", "name=abcdefghijklmnopqrstuvwxyz", "name"),
    ] {
        assert_names(
            &Answer::to(phone.json_request(Method::POST, &format!("{room}/{action}")).body(body))
                .await,
            field,
        );
    }
    assert_names(&phone.get(&format!("{room}?after=soon")).await, "after");
    assert_names(&phone.get(&format!("{room}/events?format=xml")).await, "format");
    assert_eq!(phone.room(&room).await["version"], 1);
}

#[tokio::test]
async fn a_json_body_is_not_mistaken_for_an_empty_form() {
    let server = Server::new();
    let request = server
        .device()
        .await
        .json_request(Method::POST, "/rooms")
        .header("content-type", "application/json");
    assert_names(
        &Answer::to(request.body(r#"{"variant":"vanish"}"#)).await,
        "x-www-form-urlencoded",
    );
}

#[tokio::test]
async fn a_body_may_be_8_kib_and_no_more() {
    let server = Server::new();
    let phone = server.device().await;
    let send = async |size| {
        Answer::to(phone.json_request(Method::POST, "/rooms").body("x".repeat(size))).await
    };
    assert_eq!(send(8192).await.status, 201);
    assert_eq!(send(8193).await.refusal(), "413 too-large");

    let chunked = format!(
        "POST /rooms HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n2001\r\n{}\r\n0\r\n\r\n",
        "x".repeat(8193)
    );
    assert_eq!(Server::status_of(&mut server.connect_from(1).await, chunked.as_bytes()).await, 413);
}

#[tokio::test]
async fn the_first_listed_refusal_wins() {
    let server = Server::new();
    let room = server.device().await.create(&[]).await;
    let stranger = Device::new(&server.url);
    let huge = "x".repeat(9000);
    let nowhere = "/r/K7MQ4XWD2HNP/move";
    let there = &*format!("{room}/move");
    for (path, site, body, refusal) in [
        (nowhere, "cross-site", &*huge, "403 cross-site"),
        (nowhere, "same-origin", &huge, "413 too-large"),
        (nowhere, "same-origin", "", "404 not-found"),
        (there, "same-origin", "", "400 bad-request"),
        (there, "same-origin", "version=99&square=1", "403 not-seated"),
    ] {
        let request = stranger.json_request(Method::POST, path).header("sec-fetch-site", site);
        assert_eq!(Answer::to(request.body(body.to_owned())).await.refusal(), refusal);
    }
}

#[tokio::test]
async fn errors_are_pages_with_a_way_forward() {
    let server = Server::new();
    let phone = server.device().await;
    for (path, status) in [
        ("/r/K7MQ4XWD2HNP", 404),
        ("/r/%ff", 404),
        ("/nowhere", 404),
        ("/rooms", 405),
        ("/join?code=K7", 404),
    ] {
        let page = phone.page(path).await;
        assert!(
            page.status == status && page.text.contains("Start a new game"),
            "{path}: {page:?}"
        );
    }
}

#[tokio::test]
async fn a_rejected_form_keeps_what_was_typed() {
    let server = Server::new();
    let phone = server.device().await;
    let long = "Wolfeschlegelsteinhausenbergerdorff";
    let room = server.device().await.create(&[("opponent", "link")]).await;
    let lobby = phone.submit("/rooms", &[("name2", long), ("variant", "vanish")]).await;
    assert!(lobby.text.contains(r#"value="vanish" checked"#));
    assert!(lobby.text.contains("A name can be 24 characters at most."));
    let join = phone.submit(&format!("{room}/join"), &[("name", long)]).await;
    let find = phone.page(&format!("/join?code={long}")).await;
    for (page, status) in [(lobby, 400), (join, 400), (find, 404)] {
        assert!(
            page.status == status && page.text.contains(&format!(r#"value="{long}""#)),
            "{page:?}"
        );
    }
}

#[tokio::test]
async fn names_stay_text_everywhere() {
    let server = Server::new();
    let phone = server.device().await;
    let name = r#""><x-evil a='1'>&مريم🎉"#;
    let created = phone.submit("/rooms", &[("name1", name), ("name2", name)]).await;
    let room = created.header("location");
    let json = phone.play(room, "142").await;
    assert_eq!(json["seats"][0]["name"], name);

    let mut texts = vec![phone.events(room, "").await.next().await.unwrap().1];
    for path in ["/", room, json["resume"].as_str().unwrap()] {
        texts.push(phone.page(path).await.text);
    }
    for text in texts {
        assert!(
            text.contains("&#38;مريم🎉") && !text.contains("<x-evil") && !text.contains("a='1'"),
            "{text}"
        );
    }
}

#[tokio::test]
async fn json_that_is_sent_as_a_form_makes_no_room() {
    let server = Server::new();
    let phone = server.device().await;
    for body in [r#"{"opponent":"computer"}"#, "\u{feff} {}", "'{opponent:computer}'"] {
        let request = phone.json_request(Method::POST, "/rooms").body(body);
        let answer =
            Answer::to(request.header("content-type", "application/x-www-form-urlencoded")).await;
        assert_eq!(answer.refusal(), "400 bad-request");
    }
}
