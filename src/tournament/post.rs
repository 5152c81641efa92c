//! The posts that change a tournament.

use super::pages::{PlayersPage, TournamentPage};
use super::problems::as_tournament;
use super::state::{Command, Id, NameRule, Refusal, Tournament, look_alike};
use super::{Layout, TournamentView};
use crate::common::{Device, Name};
use crate::page::{
    CookieUpdate, Failure, Fault, FieldError, Form, Problem, RejectedName, Reply,
    TournamentAction as Action, TournamentRoute, Viewer, Wants, links,
};
use crate::room::name_remembered;
use crate::text::{Language, Who};

impl Action {
    /// These are posted from the organiser's list of players, and lead back to it.
    pub fn is_about_a_player(self) -> bool {
        matches!(self, Self::Remove | Self::Restore | Self::Rename | Self::Merge | Self::Computer)
    }
}

pub struct TournamentPost<'a> {
    /// `None` for the organiser's private link.
    action: Option<Action>,
    command: Result<Command, Failure<Refusal>>,
    form: &'a Form,
}

impl<'a> TournamentPost<'a> {
    pub fn read(t: Language, action: Action, form: &'a Form, tournament: &Tournament) -> Self {
        let command =
            command(t, action, form, tournament).map_err(|error| Failure::Other(error.into()));
        Self { action: Some(action), command, form }
    }

    pub fn resume(token: &str, form: &'a Form) -> Self {
        let token = links::token(token).map_err(Failure::Other);
        let command = token.and_then(|token| {
            token.map(Command::Resume).ok_or(Failure::Refused(Refusal::SpentToken))
        });
        Self { action: None, command, form }
    }

    /// What the backend is to apply to the tournament, and for whom.
    pub fn order(&self, viewer: Viewer) -> Result<(Device, Command), Failure<Refusal>> {
        match (viewer.device, self.command.clone()?) {
            (Some(device), command) => Ok((device, command)),
            // If this post issued an id, a double tap could make two players.
            (None, Command::Join(_) | Command::Resume(_)) => Err(Problem::NoCookie.into()),
            (None, Command::Ready | Command::Rest | Command::HandOver { .. }) => {
                Err(Failure::Refused(Refusal::NotPlayer))
            }
            (None, _) => Err(Failure::Refused(Refusal::NotOrganiser)),
        }
    }

    /// `view` is of the tournament after the order was applied, or as it stands if there was a `failure`.
    pub fn reply(&self, view: TournamentView, failure: Option<Failure<Refusal>>) -> Reply {
        let viewer = view.viewer;
        let problem = failure.map(Problem::from);
        let is_about_a_player = self.action.is_some_and(Action::is_about_a_player);
        let back = match self.action {
            _ if is_about_a_player && view.organised().is_ok() => TournamentRoute::Players,
            Some(Action::Join | Action::Ready | Action::Rest) => TournamentRoute::Show,
            _ if viewer.came_from.is_some_and(|path| path.ends_with("/screen")) => {
                TournamentRoute::Screen
            }
            _ => TournamentRoute::Show,
        };
        let mut reply = match (failure, viewer.wants) {
            (None, Wants::Data(_)) => view.show(view.usual_layout(), &Form::default()),
            (None, Wants::Page) => view.redirect(back, None),
            (Some(Failure::Refused(refusal)), Wants::Page)
                if refusal != Refusal::SpentToken || view.organised().is_ok() =>
            {
                // Other refusals need no notice: the page says why its reader cannot play, or it was a double tap.
                let is_news = is_about_a_player || matches!(refusal, Refusal::NotOrganiser);
                Reply { problem, ..view.redirect(back, is_news.then_some(refusal)) }
            }
            (
                Some(Failure::Other(problem @ Problem::BadField(FieldError { field: "name", .. }))),
                _,
            ) => self.reject_name(view, problem),
            (Some(failure), _) => Reply::problem(viewer, as_tournament(failure.into()), None),
        };
        // Renew the device's id, so that it outlasts the tournament.
        if problem.is_none() && matches!(self.action, None | Some(Action::Join)) {
            reply.cookies.extend(viewer.device.map(CookieUpdate::Device));
        }
        if problem.is_none() && self.action == Some(Action::Join) && viewer.wants == Wants::Page {
            let name = self.form.own_name().unwrap_or_default();
            reply.cookies.extend(name.map(|name| name_remembered(viewer, &name)));
        }
        reply
    }

    /// The page again, with what was typed still in it.
    fn reject_name(&self, view: TournamentView, problem: Problem) -> Reply {
        let viewer = view.viewer;
        let typed = self.form.hint("name").unwrap_or_default();
        let rejected =
            RejectedName { typed, seat: None, complaint: problem.sentence(viewer.language) };
        if let (Ok(id), Ok(tournament)) = (player(self.form), view.organised()) {
            let rejected_name = Some((id, rejected));
            let page = PlayersPage { viewer, tournament, notice: None, rejected_name };
            return Reply::problem_on(&page, viewer, problem);
        }
        let mut fragment = view.fragment(Layout::Phone);
        fragment.rejected_name = Some(rejected);
        Reply::problem_on(
            &TournamentPage { viewer, fragment, notice: None, is_paused: false },
            viewer,
            problem,
        )
    }
}

fn command(
    t: Language,
    action: Action,
    form: &Form,
    tournament: &Tournament,
) -> Result<Command, FieldError> {
    Ok(match action {
        Action::Join => {
            let name =
                if tournament.settings().names == NameRule::Typed { name(form)? } else { None };
            match (id(form, "instead_of")?, id(form, "as")?) {
                (None, None) => Command::Join(name),
                (from, to) => Command::HandOver { from, to, name },
            }
        }
        Action::Ready => Command::Ready,
        Action::Rest => Command::Rest,
        Action::Start => Command::Start,
        Action::Finish => Command::Finish(form.choice("state")?),
        Action::Pause => Command::Pause(true),
        Action::Unpause => Command::Pause(false),
        Action::Lock => Command::Lock(true),
        Action::Unlock => Command::Lock(false),
        Action::Remove => Command::Remove(player(form)?),
        Action::Restore => Command::Restore(player(form)?),
        Action::Rename => Command::Rename(player(form)?, name(form)?),
        Action::Merge => {
            let player = player(form)?;
            Command::Merge {
                player,
                into: id(form, "into")?.ok_or(Fault::Missing.in_field("into"))?,
            }
        }
        Action::Computer => {
            let level = form.choice("level")?.ok_or(Fault::Missing.in_field("level"))?;
            let name = format!("{} ({})", t.computer().plain(), t.level_tag(level).plain());
            Command::AddComputer(level, Name::cleaned(&name))
        }
        // This code is a placeholder: the backend makes the new tournament, and substitutes its code.
        Action::Again => Command::RunAgain(tournament.code()),
    })
}

/// A typed "Rabbit 3" is numbered as a namesake is, since player 3 has that name or may yet get it.
fn name(form: &Form) -> Result<Option<Name>, FieldError> {
    Ok(form
        .own_name()?
        .and_then(|name| if looks_generated(&name) { name.numbered(2) } else { Some(name) }))
}

fn looks_generated(name: &Name) -> bool {
    let digits: String = name.as_str().chars().filter(char::is_ascii_digit).collect();
    digits.parse().is_ok_and(|id| {
        Language::all().any(|t| look_alike(name.as_str(), &Who::Generated(id).bare(t)))
    })
}

fn player(form: &Form) -> Result<Id, FieldError> {
    id(form, "player")?.ok_or(Fault::Missing.in_field("player"))
}

fn id(form: &Form, field: &'static str) -> Result<Option<Id>, FieldError> {
    Ok(form.number(field)?.map(|number| number.try_into().unwrap_or(Id::MAX)))
}
