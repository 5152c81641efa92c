//! The load generator: real matches against the release server, on loopback.
//!
//! `cargo bench` runs every scenario; `cargo bench -- moves crowd` runs those named.
//! It needs Linux, two cores and `taskset`. `docs/performance.md` explains the figures.

mod browser;
mod figures;
mod growth;
mod long_tournament;
mod paced;
mod pair;
mod peers;
mod server;
mod soak;
mod speed;
mod thinking;
mod tournament;
mod traffic;

use std::time::Duration;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

const SCENARIOS: [&str; 14] = [
    "paced",
    "peers",
    "moves",
    "traffic",
    "computer",
    "class",
    "thinking",
    "watchers",
    "tournament",
    "long-tournament",
    "crowd",
    "stored",
    "churn",
    "soak",
];
const SCENARIO_LIMIT: Duration = Duration::from_mins(15);

fn main() -> Result {
    let (flags, names): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|word| word.starts_with('-'));
    // `cargo test --all-targets` starts benchmarks too, but without this flag.
    if !flags.iter().any(|flag| flag == "--bench") {
        return Ok(());
    }
    rlimit::increase_nofile_limit(u64::MAX)?;
    server::keep_off_its_core()?;

    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let names = if names.is_empty() { SCENARIOS.map(String::from).into() } else { names };
    for name in names {
        println!("{name}");
        runtime.block_on(async { tokio::time::timeout(SCENARIO_LIMIT, run(&name)).await })??;
    }
    Ok(())
}

async fn run(scenario: &str) -> Result {
    match scenario {
        "paced" => paced::compare().await,
        "peers" => peers::compare().await,
        "moves" => speed::moves().await,
        "traffic" => traffic::traffic().await,
        "computer" => speed::computer().await,
        "class" => thinking::class().await,
        "thinking" => thinking::thinking().await,
        "watchers" => speed::watchers().await,
        "tournament" => tournament::tournament().await,
        "long-tournament" => long_tournament::long_tournament().await,
        "crowd" => growth::crowd().await,
        "stored" => growth::stored().await,
        "churn" => growth::churn().await,
        "soak" => soak::soak().await,
        _ => Err(format!("the scenarios are: {}", SCENARIOS.join(", ")).into()),
    }
}
