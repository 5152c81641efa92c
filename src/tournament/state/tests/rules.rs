use super::*;
use crate::room::state::{self as room, Patience};
use crate::rules::series::Seat;

/// Each row's id, rank and points.
fn table(hall: &Hall) -> Vec<(Id, usize, u32)> {
    hall.tournament.standings().iter().map(|row| (row.id, row.rank, row.points())).collect()
}

#[test]
fn a_win_scores_3_and_a_draw_1_and_equal_points_share_a_rank() {
    let mut hall = Hall::playing(7);
    for (id, moves) in [(1, O_WINS), (3, DRAW), (5, X_WINS)] {
        hall.play(id, moves);
    }
    let expected = [(2, 1, 3), (5, 1, 3), (3, 3, 1), (4, 3, 1), (1, 5, 0), (6, 5, 0), (7, 5, 0)];
    assert_eq!(table(&hall), expected);
}

#[test]
fn joining_twice_makes_one_player_and_namesakes_are_numbered() {
    let mut hall = Hall::new(Settings::default());
    for name in ["Sam", "sam", "Sam"] {
        hall.join(name);
    }
    hall.send(device(1), Command::Join(Name::cleaned("Other"))).unwrap();
    hall.order(Command::Rename(2, Name::cleaned("Sam (3)")));
    hall.order(Command::Remove(1));
    hall.join("SAM");
    hall.order(Command::Restore(1));
    let names = hall.tournament.players().map(|it| it.name.as_ref().unwrap().as_str());
    assert_eq!(names.collect::<Vec<_>>(), ["Sam (2)", "Sam (3) (2)", "Sam (3)", "SAM"]);
}

#[test]
fn the_door_says_why_it_is_shut_and_still_lets_players_back() {
    let mut hall = Hall::new(Settings::default());
    let knock = |hall: &mut Hall| hall.send(device(999), Command::Join(None));
    hall.join("");
    hall.order(Command::Lock(true));
    assert_eq!(knock(&mut hall), Err(Refusal::Locked));
    assert_eq!(hall.send(device(1), Command::Join(None)), Ok(()));
    hall.order(Command::Lock(false));
    for _ in 1..Format::Arena.most_players() {
        hall.join("");
    }
    assert_eq!(knock(&mut hall), Err(Refusal::TournamentFull));
    hall.order(Command::Finish(None));
    assert_eq!(knock(&mut hall), Err(Refusal::TournamentOver));
}

#[test]
fn removed_entries_never_fill_a_tournament_or_take_anyones_result() {
    let mut hall = Hall::playing(2);
    hall.play(1, X_WINS);
    hall.order(Command::Remove(1));
    for number in 1000..1500 {
        hall.send(device(number), Command::Join(None)).unwrap();
        let id = hall.tournament.entrant_on(Some(device(number))).unwrap().id;
        hall.order(Command::Remove(id));
    }
    hall.order(Command::Restore(1));
    assert_eq!((hall.tournament.entrants.len(), table(&hall)), (400, vec![(1, 1, 3), (2, 2, 0)]));
    assert_eq!(hall.again().door(), Ok(()));
}

#[test]
fn only_the_organiser_has_the_controls_and_their_link_moves_them_once() {
    let mut hall = Hall::playing(2);
    let link = Command::Resume(hall.tournament.organiser.token);
    let code = hall.tournament.code;
    for command in [
        Command::Start,
        Command::Finish(None),
        Command::Lock(true),
        Command::Remove(2),
        Command::Restore(2),
        Command::Rename(2, None),
        Command::RunAgain(code),
    ] {
        assert_eq!(hall.send(device(1), command), Err(Refusal::NotOrganiser));
    }
    assert_eq!(hall.send(device(1), link.clone()), Ok(()));
    assert_eq!(hall.send(device(2), link), Err(Refusal::SpentToken));
    assert_eq!(hall.send(ORGANISER, Command::Start), Err(Refusal::NotOrganiser));
    assert_eq!(hall.send(device(1), Command::Remove(3)), Err(Refusal::NoSuchPlayer));
}

#[test]
fn a_removed_player_loses_the_game_in_play_and_can_be_let_back_in() {
    let mut hall = Hall::playing(2);
    hall.play(1, X_WINS);
    for id in [1, 2] {
        hall.send(device(id), Command::Ready).unwrap();
    }
    hall.order(Command::Remove(1));
    assert_eq!(table(&hall), [(2, 1, 3)]);
    assert_eq!(hall.send(device(1), Command::Join(None)), Err(Refusal::Removed));
    hall.order(Command::Restore(1));
    assert_eq!(table(&hall), [(1, 1, 3), (2, 1, 3)]);
}

#[test]
fn games_in_play_count_after_the_first_finish_and_not_after_the_second() {
    let mut hall = Hall::playing(4);
    for _double_tap in 0..2 {
        hall.order(Command::Finish(Some(State::Playing)));
    }
    hall.play(1, X_WINS);
    assert_eq!(hall.send(device(1), Command::Ready), Err(Refusal::TournamentOver));
    assert_eq!(hall.tournament.state, State::Finishing);
    hall.play(3, "14");
    hall.order(Command::Finish(None));
    assert_eq!(hall.tournament.state, State::Finished);
    assert_eq!(table(&hall), [(1, 1, 3), (2, 2, 0), (3, 2, 0), (4, 2, 0)]);
    assert_eq!(hall.tournament.games.get(1).unwrap().result, Some(GameResult::Void));
}

#[test]
fn the_time_runs_from_the_start_and_the_last_game_ends_the_tournament() {
    let mut hall = Hall::new(Settings { minutes: Some(2), ..Settings::default() });
    let shown = |hall: &Hall| (hall.tournament.state, hall.tournament.seconds_left(hall.date));
    hall.join("");
    hall.join("");
    hall.wait(500);
    hall.order(Command::Start);
    hall.wait(119);
    hall.order(Command::Start);
    assert_eq!(shown(&hall), (State::Playing, Some(1)));
    hall.wait(1);
    assert_eq!(shown(&hall), (State::Finishing, Some(0)));
    hall.play(1, DRAW);
    assert_eq!(shown(&hall), (State::Finished, Some(0)));
}

#[test]
fn running_it_again_keeps_the_people_and_no_result() {
    let mut hall = Hall::playing(3);
    hall.play(1, X_WINS);
    hall.order(Command::Remove(2));
    assert_eq!(hall.tournament.may_run_again(ORGANISER), Err(Refusal::TournamentNotOver));
    hall.order(Command::Finish(None));
    hall.tournament = hall.again();
    assert_eq!((hall.tournament.state, table(&hall)), (State::Waiting, vec![(1, 1, 0), (3, 1, 0)]));
}

#[test]
fn a_game_has_one_round_fixed_seats_and_a_last_move_that_stands() {
    use room::Command::{Join, Next, Release, Rematch, Undo};

    let mut hall = Hall::playing(2);
    let code = hall.room_of(1).unwrap();
    let undo = |hall: &mut Hall| {
        let undo = Undo { version: hall.rooms[&code].version(), received: Moment::default() };
        hall.send_to_room(code, device(1), &undo)
    };
    hall.play(1, "5");
    assert_eq!(undo(&mut hall), Ok(()));
    hall.play(1, X_WINS);
    assert_eq!(undo(&mut hall), Err(room::Refusal::NothingToUndo));
    let version = hall.rooms[&code].version();
    for command in [
        Join {
            name: None,
            preferences: crate::room::state::Preferences::default(),
            is_returning: None,
            first_move: None,
        },
        room::Command::HandBack(room::Journal::leading_to(&hall.rooms[&code], Vec::new())),
        Release { version },
        Next { version, variant: None },
        Rematch { version, variant: None, difficulty: None },
    ] {
        let outcome = hall.send_to_room(code, device(1), &command);
        assert_eq!(outcome, Err(room::Refusal::TournamentGame), "{command:?}");
    }
}

#[test]
fn only_the_waiting_player_can_claim_and_the_slow_one_then_rests() {
    let mut hall = Hall::playing(2);
    let code = hall.room_of(1).unwrap();
    let version = 1;
    let mut claim =
        |id, is_due| hall.send_to_room(code, device(id), &room::Command::Claim { version, is_due });
    assert_eq!(claim(2, false), Err(room::Refusal::TooEarly));
    assert_eq!(claim(1, true), Err(room::Refusal::TooEarly));
    for _double_tap in 0..2 {
        assert_eq!(claim(2, true), Ok(()));
    }
    hall.advance();
    assert_eq!(hall.tournament.games.get(0).unwrap().result, Some(GameResult::Won(Seat::Two)));
    assert_eq!([1, 2].map(|id| hall.status(id)), [Status::TimedOut, Status::Between(hall.date)]);
}

#[test]
fn a_warning_comes_20_seconds_before_a_claim() {
    for (variant, thought, patience) in [
        (Variant::Classic, 39, Patience::Plenty),
        (Variant::Classic, 40, Patience::RunningOut),
        (Variant::Vanish, 59, Patience::RunningOut),
        (Variant::Vanish, 60, Patience::Spent),
        (Variant::Vanish, 80, Patience::Stalled),
        (Variant::Ultimate, 99, Patience::Plenty),
        (Variant::Ultimate, 119, Patience::RunningOut),
        (Variant::Ultimate, 120, Patience::Spent),
    ] {
        let thought = Duration::from_secs(thought);
        assert_eq!(Patience::after(variant, thought), patience, "{variant:?} {thought:?}");
    }
}

#[test]
fn a_clock_that_is_put_back_adds_no_time() {
    let mut hall = Hall::new(Settings { minutes: Some(15), ..Settings::default() });
    hall.order(Command::Start);
    hall.wait(300);
    hall.tournament.changed_at = hall.date;
    hall.date -= Duration::from_hours(24);
    assert_eq!(hall.tournament.seconds_left(hall.date), Some(600));
    for (seconds, left) in [(0, 600), (0, 600), (599, 1), (1, 0)] {
        hall.wait(seconds);
        assert_eq!(hall.tournament.seconds_left(hall.date), Some(left));
    }
    assert_eq!(hall.tournament.state, State::Finished);
}
