//! Puzzles and the ladder, as programs and cookies meet them.

use std::collections::BTreeSet;

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use crate::support::{Device, Server};

#[tokio::test]
async fn a_puzzle_is_its_goal_its_moves_and_its_state() {
    let server = Server::new();
    let phone = server.device().await;
    for (path, expected) in [
        (
            "classic/52",
            json!({"variant": "classic", "goal": "win", "in": 5, "moves": [5, 2], "state": "open"}),
        ),
        (
            "classic/52?tried=147",
            json!({"variant": "classic", "goal": "win", "in": 5, "moves": [5, 2, 1, 9, 4, 3, 7], "state": "solved"}),
        ),
        (
            "classic/52?tried=8",
            json!({"variant": "classic", "goal": "win", "in": 5, "moves": [5, 2, 8], "state": "wrong"}),
        ),
        (
            "classic/1?tried=5",
            json!({"variant": "classic", "goal": "draw", "in": null, "moves": [1, 5], "state": "solved"}),
        ),
        (
            "vanish",
            json!({"variant": "vanish", "goal": "win", "in": 13, "moves": [], "state": "open"}),
        ),
    ] {
        let answer = phone.get(&format!("/puzzle/{path}")).await;
        assert_eq!((answer.json(), answer.header("set-cookie")), (expected, ""));
    }
}

/// The review's options as squares and ranks: a faster win is higher, and so is a slower loss.
async fn ranked(phone: &Device, variant: &str, moves: &str) -> Vec<(i64, i64)> {
    let review = phone.get(&format!("/review/{variant}/{moves}")).await.json();
    let rank = |option: &Value| match (option["outcome"].as_str(), option["in"].as_i64()) {
        (Some("win"), Some(length)) => 100 - length,
        (Some("loss"), Some(length)) => length - 100,
        _ => 0,
    };
    let options = review["options"].as_array().unwrap().iter();
    options.map(|option| (option["square"].as_i64().unwrap(), rank(option))).collect()
}

#[tokio::test]
async fn every_try_is_judged_and_answered_as_the_review_values_it() {
    let server = Server::new();
    let phone = server.device().await;
    let mut rng = StdRng::seed_from_u64(13);
    let mut states = BTreeSet::new();
    for variant in ["classic", "vanish"].repeat(30) {
        let mut moves = String::new();
        while moves.len() < 12 {
            let options = ranked(&phone, variant, &moves).await;
            let Some(best) = options.iter().map(|&(_, rank)| rank).max() else { break };
            for &(square, rank) in &options {
                let answer = phone.get(&format!("/puzzle/{variant}/{moves}?tried={square}")).await;
                if best < 0 {
                    assert_eq!(answer.status, 400);
                    continue;
                }
                let mut line = format!("{moves}{square}");
                let replies = ranked(&phone, variant, &line).await;
                let state = match replies.iter().min_by_key(|&&(square, rank)| (-rank, square)) {
                    _ if rank < best => "wrong",
                    Some((reply, _)) if best > 0 => {
                        line += &reply.to_string();
                        "open"
                    }
                    _ => "solved",
                };
                let expected = json!({
                    "variant": variant,
                    "goal": if best > 0 { "win" } else { "draw" },
                    "in": (best > 0).then_some(100 - best),
                    "moves": line.bytes().map(|digit| digit - b'0').collect::<Vec<_>>(),
                    "state": state,
                });
                assert_eq!(answer.json(), expected, "{variant}");
                states.insert((best > 0, state));
            }
            moves += &options.choose(&mut rng).unwrap().0.to_string();
        }
    }
    assert_eq!(states.len(), 5);
}

#[tokio::test]
async fn what_is_no_puzzle_is_a_400_that_says_why() {
    let server = Server::new();
    let phone = server.device().await;
    for (path, why) in [
        ("classic/14253", "finished"),
        ("classic/521", "lost"),
        ("classic/55", "Move 2"),
        ("classic/52?tried=19", "Try 2"),
        ("classic/52?tried=81", "has ended"),
        ("random?variant=classic&in=7", "from 3 to 5"),
        ("random?in=4", "odd number"),
        ("random?in=259", "from 3 to 17"),
        ("random?variant=chess", "variant"),
        ("daily?date=2026-02-30", "date"),
    ] {
        let path = format!("/puzzle/{path}");
        let answer = phone.get(&path).await;
        assert!(answer.refusal() == "400 bad-request" && answer.text.contains(why), "{path}");
        let page = phone.page(&path).await;
        assert!(page.status == 400 && page.text.contains(r#"href="/puzzles""#), "{path}");
        assert!(!page.text.contains("The field"), "{path}");
    }
}

#[tokio::test]
async fn a_random_puzzle_has_the_length_that_was_asked_for_and_a_daily_is_the_same_everywhere() {
    let server = Server::new();
    let other = Server::with(&["--public-url", "http://game.test/ttt"]);
    let phone = server.device().await;
    for length in (3..=17).step_by(2) {
        let link =
            phone.get(&format!("/puzzle/random?in={length}")).await.header("location").to_owned();
        assert_eq!(phone.get(&link).await.json()["in"], length);
    }
    let here = phone.get("/puzzle/daily?date=2026-12-25").await;
    let there = Device::new(&other.url).get("/ttt/puzzle/daily?date=2026-12-25.").await;
    assert_eq!(there.header("location"), format!("/ttt{}", here.header("location")));
    assert!(
        phone
            .page(here.header("location"))
            .await
            .text
            .contains(r#""og:title" content="Can you win in 9 as "#)
    );
}

#[tokio::test]
async fn mistakes_and_practice_are_kept_by_cookie_until_they_are_cleared() {
    let server = Server::new();
    let phone = server.device().await;
    phone.submit("/puzzle/classic/5", &[("keep", "1")]).await;
    let drawn = phone.page("/puzzle/random?variant=classic").await.header("location").to_owned();
    let mut tried = String::new();
    for _ in 0..2 {
        for square in 1..=9 {
            let answer = phone.get(&format!("{drawn}?tried={tried}{square}")).await;
            if answer.status == 200 && answer.json()["state"] != "wrong" {
                phone.submit(&drawn, &[("tried", &tried), ("square", &square.to_string())]).await;
                tried += &square.to_string();
                break;
            }
        }
    }
    let practice = async || {
        let link = phone.page("/puzzle/random?variant=classic").await.header("location").to_owned();
        phone.get(&link).await.json()["in"].clone()
    };
    assert!(phone.page("/puzzles").await.text.contains("/puzzle/classic/5"));

    phone.submit("/puzzles/forget", &[("what", "mistakes")]).await;
    assert!(!phone.page("/puzzles").await.text.contains("/puzzle/classic/5"));
    assert_eq!(practice().await, 5);
    phone.submit("/puzzles/forget", &[("what", "everything")]).await;
    assert_eq!(practice().await, 3);
}
