//! The tournaments in play: making and finding them, and keeping their clocks going.

mod advance;
mod computers;
mod delete;
mod games;
mod live;
#[cfg(test)]
mod tests;
mod uptime;

use std::sync::Arc;
use std::time::Duration;

use rand::rngs::ThreadRng;

pub use live::{LiveTournament, TournamentSubscription, TournamentValue};

use super::{Hub, HubError};
use crate::common::{Code, Device};
use crate::room::state::Context;
use crate::server::store::Stored;
use crate::tournament::TournamentSnapshot;
use crate::tournament::state::{Command, Pin, State, Tournament};

/// How often waits, absences, the time left and the live boards are looked at.
const TICK: Duration = Duration::from_millis(500);
/// Each may have to be loaded.
const MOST_RERUNS_FOLLOWED: usize = 50;

impl Hub {
    /// `make` is called again if the new tournament's pin is taken.
    pub async fn create_tournament(
        self: &Arc<Self>,
        make: impl Fn(&mut Context<ThreadRng>) -> Tournament + Send + Sync + 'static,
    ) -> Result<Arc<LiveTournament>, HubError> {
        let hub = Arc::clone(self);
        self.uninterrupted(async move {
            let tournament = loop {
                let tournament = crate::server::hub::with_context(0, &make);
                if hub.code_with_pin(&tournament.pin()).await?.is_none() {
                    break tournament;
                }
            };
            hub.save_new(&tournament).await?;
            hub.usage.count_tournament();
            Ok(hub.tournaments.lock().admit(tournament.code(), LiveTournament::new(tournament)))
        })
        .await
    }

    /// The tournament with this code, loaded if it is not in memory, and brought up to date if its ticker had stopped.
    pub async fn find_tournament(
        self: &Arc<Self>,
        code: Code,
    ) -> Result<Arc<LiveTournament>, HubError> {
        let open = |stored| match stored {
            Stored::Tournament(tournament) => Some(LiveTournament::new(*tournament)),
            Stored::Room(_) => None,
        };
        let live = self.find_in(&self.tournaments, code, open).await?;
        if needs_ticks(&live.snapshot()) && !live.set_ticking(true) {
            tokio::spawn(Arc::clone(self).keep_ticking(Arc::clone(&live)));
            // A crash may have come between a game's end and its result.
            self.advance(&live, None).await.ok();
        }
        Ok(live)
    }

    /// The tournament with this pin, or its latest rerun. One that is locked or finished is found only by its members.
    pub async fn find_by_pin(
        self: &Arc<Self>,
        pin: &Pin,
        device: Option<Device>,
    ) -> Result<Arc<LiveTournament>, HubError> {
        let code = self.code_with_pin(pin).await?.ok_or(HubError::NotFound)?;
        let mut live = self.find_tournament(code).await?;
        for _ in 0..MOST_RERUNS_FOLLOWED {
            let Some(rerun) = live.snapshot().tournament.successor() else { break };
            match self.find_tournament(rerun).await {
                // It has been deleted.
                Err(HubError::NotFound) => break,
                found => live = found?,
            }
        }
        live.snapshot().tournament.answers_to_pin(device).then_some(live).ok_or(HubError::NotFound)
    }

    /// The rerun of a finished tournament, which is made if there is none yet.
    pub async fn run_again(
        self: &Arc<Self>,
        live: &Arc<LiveTournament>,
    ) -> Result<Arc<LiveTournament>, HubError> {
        let before = Arc::clone(&live.snapshot().tournament);
        if before.successor().is_none() {
            let organiser = before.organiser().device;
            let new = self.create_tournament(move |context| before.again(context)).await?;
            let link = Command::RunAgain(new.snapshot().tournament.code());
            self.advance(live, Some((organiser, link))).await?;
            self.update_panels(live);
        }
        // Of two requests at once, the first to be saved wins.
        self.find_tournament(live.snapshot().tournament.successor().ok_or(HubError::NotFound)?)
            .await
    }

    async fn code_with_pin(&self, pin: &Pin) -> Result<Option<Code>, HubError> {
        match &self.store {
            Some(store) => store.find_by_pin(pin.clone()).await.map_err(|_| HubError::CannotLoad),
            None => {
                Ok(self.tournaments.lock().codes().find(|it| it.as_str().starts_with(pin.as_str())))
            }
        }
    }

    /// Stops once nobody is there and nothing is left to end. The next request starts it again.
    async fn keep_ticking(self: Arc<Self>, live: Arc<LiveTournament>) {
        loop {
            live.read(|it| it.uptime.tick(self.can_save()));
            tokio::time::sleep(TICK).await;
            self.let_computers_play(&live).await;
            if self.advance(&live, None).await == Err(HubError::NotFound) {
                return;
            }
            self.update_panels(&live);
            let snapshot = live.snapshot();
            let tournament = &snapshot.tournament;
            let is_wanted = tournament.players().any(|it| live.has_visitor(it.device))
                || tournament.is_running_out();
            // Someone who arrives from here on either starts a ticker or is counted by this one.
            live.set_ticking(false);
            let is_needed = (is_wanted || live.subscription_count() > 0) && needs_ticks(&snapshot);
            if !is_needed || live.set_ticking(true) {
                return live.read(|it| it.uptime.stop_ticking());
            }
        }
    }
}

fn needs_ticks(snapshot: &TournamentSnapshot) -> bool {
    snapshot.tournament.state() != State::Finished
        || snapshot.tournament.open_games().next().is_some()
}
