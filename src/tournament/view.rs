//! Reading a tournament, by its link or by the organiser's private one.

use askama::Template;
use http::StatusCode;

use super::fragment::TournamentFragment;
use super::json::TournamentJson;
use super::pages::{ControlsPage, PlayersPage, TournamentPage};
use super::state::{Refusal, Tournament};
use super::{Layout, TournamentSnapshot};
use crate::common::Device;
use crate::page::{
    CookieUpdate, Form, Format, Problem, Reply, Route, TournamentRoute, Viewer, Wants, links,
};

/// A tournament as one viewer sees it at one moment.
#[derive(Clone, Copy)]
pub struct TournamentView<'a> {
    pub viewer: Viewer<'a>,
    pub snapshot: &'a TournamentSnapshot,
}

impl<'a> TournamentView<'a> {
    /// `organiser` is the viewer's device, or a new id if the viewer had none.
    pub fn made(self, organiser: Device) -> Reply {
        let viewer = Viewer { device: Some(organiser), ..self.viewer };
        let view = Self { viewer, ..self };
        let reply = view
            .redirect(TournamentRoute::Show, None)
            .with_cookies([CookieUpdate::Device(organiser)]);
        if viewer.wants != Wants::JSON {
            return reply;
        }
        let data = Reply::data(Format::Json, view.data(Format::Json, Layout::Phone, None));
        Reply {
            location: reply.location,
            cookies: reply.cookies,
            ..data.with_status(StatusCode::CREATED)
        }
    }

    pub fn deleted(self) -> Reply {
        match self.viewer.wants {
            Wants::Page => Reply::redirect(self.viewer.urls.to(Route::Lobby)),
            Wants::Data(_) => Reply::json(&serde_json::json!({ "deleted": true })),
        }
    }

    /// What the tournament's own link shows: the big screen to an organiser who does not play.
    pub fn usual_layout(self) -> Layout {
        let tournament = self.tournament();
        let device = self.viewer.device;
        let only_organises =
            tournament.is_organiser(device) && tournament.entrant_on(device).is_none();
        if only_organises { Layout::Screen } else { Layout::Phone }
    }

    pub fn show(self, layout: Layout, query: &Form) -> Reply {
        let viewer = self.viewer;
        let fragment = self.fragment(layout);
        // A finished tournament's link must go on showing its results, so only a page that was waiting moves on.
        let destination = match query.hint("after") {
            Some(_) => fragment.destination(),
            None => fragment.game_to_open(),
        };
        let reply = match (viewer.wants, destination) {
            (Wants::Data(Format::Json), _) => {
                Reply::data(Format::Json, self.data(Format::Json, layout, None))
            }
            (Wants::Data(Format::Html), _) => Reply::page(&fragment),
            (Wants::Page, Some(destination)) => Reply::redirect(destination),
            (Wants::Page, None) => {
                let notice = notice(query).map(|refusal| refusal.in_words(viewer.language));
                let is_paused = query.hint("paused").is_some();
                Reply::page(&TournamentPage { viewer, fragment, notice, is_paused })
            }
        };
        reply.introducing(viewer)
    }

    /// The tournament without its page. For a page that shows `shown`, it is a patch that leaves out the boards that are as they were.
    pub fn data(
        self,
        format: Format,
        layout: Layout,
        shown: Option<&'a TournamentSnapshot>,
    ) -> Result<String, Problem> {
        Ok(match format {
            Format::Html => self.fragment(layout).patching(shown).render()?,
            Format::Json => {
                serde_json::to_string(&TournamentJson::new(self.viewer, self.snapshot))?
            }
        })
    }

    pub fn show_players(self, query: &Form) -> Result<Reply, Problem> {
        let viewer = self.viewer;
        let tournament = self.organised()?;
        let notice = notice(query).map(|refusal| refusal.in_words(viewer.language));
        Ok(Reply::page(&PlayersPage { viewer, tournament, notice, rejected_name: None }))
    }

    /// Asks before moving the organiser's controls, since chat apps fetch links to preview them.
    pub fn ask_to_resume(self, token: &str) -> Result<Reply, Problem> {
        let viewer = self.viewer;
        let tournament = self.tournament();
        let token = links::token(token)?.filter(|&token| token == tournament.organiser().token);
        let token = token.ok_or(Refusal::SpentToken)?;
        Ok(match viewer.wants {
            Wants::Page => {
                Reply::page(&ControlsPage { viewer, tournament, token }).introducing(viewer)
            }
            Wants::Data(_) => self.show(Layout::Phone, &Form::default()),
        })
    }

    /// The tournament, if the viewer is its organiser.
    pub fn organised(self) -> Result<&'a Tournament, Problem> {
        let refused = Refusal::NotOrganiser.into();
        Some(self.tournament()).filter(|it| it.is_organiser(self.viewer.device)).ok_or(refused)
    }

    /// Whether the viewer organises the tournament or has joined it.
    pub fn takes_part(self) -> bool {
        self.tournament().has_member(self.viewer.device)
    }

    fn tournament(self) -> &'a Tournament {
        &self.snapshot.tournament
    }

    pub(super) fn fragment(self, layout: Layout) -> TournamentFragment<'a> {
        TournamentFragment::new(self.viewer, self.snapshot, layout)
    }

    pub(super) fn redirect(self, route: TournamentRoute, refusal: Option<Refusal>) -> Reply {
        let path = self.viewer.urls.in_tournament(self.tournament().code(), route);
        let notice = refusal.map(|refusal| ("notice", <&str>::from(refusal)));
        Reply::redirect(crate::page::with_query(path, notice))
    }
}

fn notice(query: &Form) -> Option<Refusal> {
    query.hint("notice")?.parse().ok()
}
