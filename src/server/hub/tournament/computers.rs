//! The moves of the computers that an organiser has entered. They play as any device would, on each tick.

use std::sync::Arc;

use super::LiveTournament;
use crate::room::state::{Command, Role};
use crate::rules::computers_move;
use crate::rules::series::Seat;
use crate::server::hub::Hub;
use crate::tournament::state::{Game, Tournament};

impl Hub {
    pub(super) async fn let_computers_play(self: &Arc<Self>, live: &LiveTournament) {
        let tournament = Arc::clone(&live.snapshot().tournament);
        for (_, game) in tournament.open_games().filter(|_| !tournament.is_paused()) {
            for seat in Seat::BOTH {
                // Whatever fails is tried again at the next tick.
                self.play_if_computer(&tournament, game, seat).await;
            }
        }
    }

    async fn play_if_computer(
        self: &Arc<Self>,
        tournament: &Tournament,
        game: &Game,
        seat: Seat,
    ) -> Option<()> {
        let player = tournament.entrant(game.players[seat])?;
        let level = player.level()?;
        let room = self.find(game.room).await.ok()?;
        let snapshot = room.snapshot();
        let version = snapshot.room.version();
        let command = if snapshot.room.series().current.turn()? == seat {
            let think = move |limit| {
                computers_move(
                    level.into(),
                    &snapshot.room.series().current.round,
                    limit,
                    &mut rand::rng(),
                )
            };
            Command::Move { version, square: self.pool.play(think).await.ok()?? }
        } else {
            snapshot.claimable_by(Role::Only(seat))?;
            Command::Claim { version, is_due: true }
        };
        self.apply(&room, player.device, command, None).await.ok().map(drop)
    }
}
