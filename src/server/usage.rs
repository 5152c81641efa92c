//! How much the game is used: counts for the metrics, and one line a day in the log. They hold no names.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::sync::Arc;

use parking_lot::Mutex;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::registry::Registry;

use crate::puzzle::Day;
use crate::room::state::{Guest, Room};
use crate::server::clock;

/// Clones share their counts.
#[derive(Clone)]
pub struct Usage {
    rounds: Family<[(&'static str, &'static str); 2], Counter>,
    tournaments: Counter,
    puzzles_solved: Counter,
    unlogged: Arc<Mutex<Unlogged>>,
}

/// What has been counted since the last line in the log.
struct Unlogged {
    day: Day,
    /// By variant and opponent.
    rounds: BTreeMap<(&'static str, &'static str), u64>,
    tournaments: u64,
    puzzles_solved: u64,
}

impl Unlogged {
    fn new(day: Day) -> Self {
        Self { day, rounds: BTreeMap::new(), tournaments: 0, puzzles_solved: 0 }
    }
}

impl Usage {
    pub fn new() -> Self {
        Self {
            rounds: Family::default(),
            tournaments: Counter::default(),
            puzzles_solved: Counter::default(),
            unlogged: Arc::new(Mutex::new(Unlogged::new(clock::today()))),
        }
    }

    /// For a room whose round has just ended.
    pub fn count_round(&self, room: &Room) {
        let variant = room.series().current.round.variant().into();
        let opponent = match room.seats().guest {
            _ if room.tournament().is_some() => "tournament",
            Guest::SameDevice => "friend",
            Guest::Open | Guest::Person(_) => "link",
            Guest::Computer(_) => "computer",
        };
        self.rounds.get_or_create(&[("variant", variant), ("opponent", opponent)]).inc();
        *self.unlogged.lock().rounds.entry((variant, opponent)).or_default() += 1;
    }

    pub fn count_tournament(&self) {
        self.tournaments.inc();
        self.unlogged.lock().tournaments += 1;
    }

    pub fn count_puzzle(&self) {
        self.puzzles_solved.inc();
        self.unlogged.lock().puzzles_solved += 1;
    }

    pub fn register(&self, registry: &mut Registry) {
        registry.register("rounds", "Finished rounds", self.rounds.clone());
        registry.register("tournaments", "Tournaments made", self.tournaments.clone());
        registry.register("puzzles_solved", "Puzzles solved", self.puzzles_solved.clone());
    }

    /// The line for the day that has ended, if `today` is another.
    pub fn daily_line(&self, today: Day) -> Option<String> {
        let is_new_day = self.unlogged.lock().day != today;
        is_new_day.then(|| self.line(today))
    }

    /// Says what has been counted since the last line, and starts counting for `today`.
    pub fn line(&self, today: Day) -> String {
        let Unlogged { day, rounds, tournaments, puzzles_solved } =
            std::mem::replace(&mut *self.unlogged.lock(), Unlogged::new(today));
        let total: u64 = rounds.values().sum();
        let mut line = format!(
            "use on {day}: tournaments={tournaments} puzzles_solved={puzzles_solved} rounds={total}"
        );
        for ((variant, opponent), count) in rounds {
            write!(line, " {variant}.{opponent}={count}").ok();
        }
        line
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::room::state::tests::Rig;

    #[test]
    fn each_day_gets_one_line_with_its_own_counts() {
        let usage = Usage::new();
        let day = |offset: i32| crate::tests::TODAY.plus(offset);
        usage.line(day(0));
        usage.count_round(&Rig::two_devices().room);
        usage.count_puzzle();
        let line = |date, counts| Some(format!("use on {date}: tournaments=0 {counts}"));
        assert_eq!(
            [0, 1, 1, 2].map(|offset| usage.daily_line(day(offset))),
            [
                None,
                line(day(0), "puzzles_solved=1 rounds=1 classic.link=1"),
                None,
                line(day(1), "puzzles_solved=0 rounds=0")
            ]
        );
    }
}
