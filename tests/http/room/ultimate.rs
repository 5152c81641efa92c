//! Ultimate, as a program meets it.

use serde_json::{Value, json};

use crate::support::Server;

const WON: &str = "51 15 52 25 53 35 61 16 62 26 63 36 47 74 48 84 49";

#[tokio::test]
async fn a_round_is_played_in_pairs_of_digits() {
    let server = Server::new();
    let phone = server.device().await;
    let room = phone.create(&[("variant", "ultimate"), ("square", "51")]).await;
    let tap = async |square: &str| phone.act(&room, "move", &[("square", square)]).await;
    assert_eq!(
        phone.room(&room).await["round"]["legal"],
        json!([11, 12, 13, 14, 15, 16, 17, 18, 19])
    );
    for square in ["5", "10", "155", "+5", "1 5", ""] {
        assert_eq!(tap(square).await.refusal(), "400 bad-request", "{square}");
    }
    assert_eq!(tap("51").await.refusal(), "409 occupied");
    assert_eq!(tap("52").await.refusal(), "409 wrong-board");

    for square in WON.split(' ').skip(1) {
        tap(square).await.room();
    }
    let round = &phone.room(&room).await["round"];
    assert_eq!(round["board"].as_str().unwrap().get(27..54), Some("......XXXXXX......XXX......"));
    let fields = ["boards", "line", "legal", "result"].map(|field| round[field].clone());
    assert_eq!(fields, [json!("...XXX..."), json!([4, 5, 6]), json!([]), json!("win")]);

    let next = phone.act(&room, "next", &[("variant", "classic")]).await.room();
    assert_eq!(next["history"][0]["moves"][16], 49);
    assert_eq!((&next["round"]["boards"], &next["round"]["legal"][8]), (&Value::Null, &json!(9)));
    assert_eq!(tap("55").await.refusal(), "400 bad-request");
}

#[tokio::test]
async fn the_computer_answers_in_the_same_change() {
    let server = Server::new();
    let phone = server.device().await;
    let fields =
        [("variant", "ultimate"), ("opponent", "computer"), ("level", "hard"), ("square", "57")];
    let room = phone.create(&fields).await;
    let square = phone.room(&room).await["round"]["legal"][0].to_string();
    let answer = phone.act(&room, "move", &[("square", &square)]).await.room();
    assert_eq!(
        (&answer["version"], answer["round"]["moves"].as_array().unwrap().len()),
        (&json!(3), 4)
    );
}

#[tokio::test]
async fn a_level_stands_for_a_step_and_a_rematch_can_change_it() {
    let server = Server::new();
    let phone = server.device().await;
    let shown =
        |room: serde_json::Value| json!([room["settings"]["level"], room["settings"]["step"]]);
    let start = [("variant", "ultimate"), ("opponent", "computer"), ("target", "1")];
    let room = phone.create(&[&start[..], &[("level", "tough")]].concat()).await;
    assert_eq!(shown(phone.room(&room).await), json!(["tough", 6]));
    for (fields, expected) in [
        (&[("step", "9"), ("level", "easy")][..], json!(["tough", 9])),
        (&[("variant", "vanish")], json!(["tough", null])),
        (&[("variant", "ultimate")], json!(["tough", 9])),
        (&[("level", "hard")], json!(["hard", 10])),
    ] {
        phone.act(&room, "resign", &[]).await.room();
        assert_eq!(shown(phone.act(&room, "rematch", fields).await.room()), expected);
    }
    for step in ["0", "11"] {
        assert_eq!(phone.post("/rooms", &[("step", step)]).await.refusal(), "400 bad-request");
    }
}

#[tokio::test]
async fn a_review_is_the_same_on_any_server_and_costs_nothing_to_repeat() {
    let server = Server::new();
    let other = Server::new();
    let phone = server.device().await;
    let whole = WON.replace(' ', "");
    let early = phone.get("/review/ultimate/5557").await.json();
    assert_eq!(early, other.device().await.get("/review/ultimate/5557").await.json());
    let option = &early["options"][0];
    assert_eq!(
        (&option["square"], &option["outcome"], &option["in"]),
        (&json!(71), &Value::Null, &Value::Null)
    );
    assert!((0.01..=0.99).contains(&option["chance"].as_f64().unwrap()));

    let late = format!("/review/ultimate/{}", whole.trim_end_matches("49"));
    let winning = json!({"square": 49, "outcome": "win", "in": 1, "chance": 1.0});
    assert!(phone.get(&late).await.json()["options"].as_array().unwrap().contains(&winning));
    for _ in 0..300 {
        assert_eq!(phone.get(&late).await.status, 200);
    }
}

#[tokio::test]
async fn its_puzzles_are_drawn_and_solved_as_the_others_are() {
    let server = Server::new();
    let phone = server.device().await;
    for (path, length) in
        [("random?variant=ultimate&in=7", 7), ("daily?variant=ultimate&date=2026-12-21", 3)]
    {
        let link = phone.page(&format!("/puzzle/{path}")).await.header("location").to_owned();
        let puzzle = phone.get(&link).await.json();
        assert_eq!(
            json!([puzzle["variant"], puzzle["goal"], puzzle["in"]]),
            json!(["ultimate", "win", length])
        );
    }
    let solved =
        format!("/puzzle/ultimate/{}", WON.replace(' ', "").replace("8449", "84?tried=49"));
    assert_eq!(phone.get(&solved).await.json()["state"], "solved");
    for path in ["/puzzle/ultimate/5557", "/puzzle/random?variant=ultimate&in=13"] {
        assert_eq!(phone.get(path).await.refusal(), "400 bad-request");
    }
}
