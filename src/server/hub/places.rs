//! The rooms and tournaments in which a device has a place.

use std::collections::HashMap;
use std::sync::Arc;

use futures_util::future::join_all;

use super::{Hub, HubError};
use crate::common::Device;
use crate::games::{Game, ListedTournament};
use crate::server::store::{MOST_SEARCHED, Place, Storable};

/// Stands in for the store's table, where there is no store. A place that was left stays until its room goes.
#[derive(Default)]
pub struct Places(HashMap<Device, Vec<Place>>);

impl Places {
    pub fn note<S: Storable>(&mut self, changed: &S, before: Option<&S>) {
        let new = changed.place();
        for device in changed.places(before).taken {
            let places = self.0.entry(device).or_default();
            places.retain(|place| place.code != new.code);
            places.truncate(usize::from(MOST_SEARCHED) - 1);
            places.insert(0, new);
        }
    }
}

impl Hub {
    /// Also says whether all of them could be read.
    pub async fn games_of(self: &Arc<Self>, device: Device) -> (Vec<Game>, bool) {
        let places = match &self.store {
            Some(store) => store.places_of(device).await,
            None => Ok(self.places.lock().0.get(&device).cloned().unwrap_or_default()),
        };
        let Ok(places) = places else { return (Vec::new(), false) };
        // Loaded together, so that they wait behind one commit and not one each.
        let found = join_all(places.into_iter().map(|place| self.game(place, device))).await;
        let is_whole = !found.iter().any(|game| matches!(game, Err(HubError::CannotLoad)));
        (found.into_iter().flatten().flatten().collect(), is_whole)
    }

    /// `None` if the device has left it.
    async fn game(
        self: &Arc<Self>,
        place: Place,
        device: Device,
    ) -> Result<Option<Game>, HubError> {
        let room = async |code| self.find(code).await.map(|live| Arc::clone(&live.snapshot().room));
        if !place.is_tournament {
            let room = room(place.code).await?;
            return Ok(room.role(Some(device)).is_seated().then_some(Game::Room(room)));
        }
        let snapshot = self.find_tournament(place.code).await?.snapshot();
        let tournament = &snapshot.tournament;
        let in_play =
            match tournament.entrant_on(Some(device)).and_then(|it| tournament.room_of(it)) {
                Some(code) => room(code).await.ok(),
                None => None,
            };
        Ok(ListedTournament::of(&snapshot, device, in_play.as_deref()).map(Game::Tournament))
    }

    pub(super) fn sweep_places(&self) {
        let exists = |place: &Place| {
            self.rooms.lock().peek(place.code).is_some()
                || self.tournaments.lock().peek(place.code).is_some()
        };
        let places = &mut self.places.lock().0;
        places.retain(|_, places| {
            places.retain(exists);
            !places.is_empty()
        });
        places.shrink_to(2 * places.len());
    }
}
