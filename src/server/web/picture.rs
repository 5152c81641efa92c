//! A position as a PNG, for the preview of a link in a chat. It has no words, so it needs no font and suits any language.

use tiny_skia::{Color, FillRule, LineCap, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

use crate::rules::series::{PerSeat, Seat};
use crate::rules::ultimate::{BoardState, Place, UltimateRound};
use crate::rules::{AnyRound, ByBoard, Mark, Position, SmallRound, Square};

/// The shape that chat apps show whole. Some crop it to the square in its middle, which is where the board is.
const WIDTH: u16 = 840;
const HEIGHT: u16 = 440;
const BOARD: f32 = 404.0;

// The light colours of `static/styles/page/1-tokens.css`.
const PAPER: u32 = 0xff_f6e6;
const TILE: u32 = 0xff_ffff;
const TRAY: u32 = 0xb3_a3ea;
const ACCENT: u32 = 0xff_c933;
const PLAYERS: PerSeat<u32> = PerSeat([0xc2_2f10, 0x12_59c4]);
const TINTS: PerSeat<u32> = PerSeat([0xff_e6dc, 0xe0_edff]);
const TRAYS: PerSeat<u32> = PerSeat([0xfb_7a57, 0x4f_9dfa]);

/// `opener` is the seat whose colour X has. A round that `is_stopped` shows nobody's turn.
pub fn png(round: &AnyRound, opener: Seat, is_stopped: bool) -> Option<Vec<u8>> {
    let mut picture = Picture { pixels: Pixmap::new(WIDTH.into(), HEIGHT.into())?, opener };
    picture.pixels.fill(colour(PAPER));
    let tray = Area { x: f32::from(WIDTH) / 2.0, y: f32::from(HEIGHT) / 2.0, size: BOARD };
    let turn = round.turn().filter(|_| !is_stopped);
    picture.tile(tray, 0.08, turn.map_or(TRAY, |mark| TRAYS[opener.playing(mark)]))?;
    let board = tray.scaled(0.95);
    match round.by_board() {
        ByBoard::Small(round) => picture.small(&round, board),
        ByBoard::Ultimate(round) => picture.ultimate(&round, board, turn.is_some()),
    }?;
    if let Some(win) = round.win() {
        let [from, to] = [win.line.squares.iter().next()?, win.line.squares.iter().last()?];
        let line = segments(&[[from, to].map(|square| board.part(square).at(0.0, 0.0))])?;
        picture.stroke(&line, BOARD / 36.0, PLAYERS[opener.playing(win.mark)]);
    }
    picture.pixels.encode_png().ok()
}

/// A square part of the picture, by its centre.
#[derive(Clone, Copy)]
struct Area {
    x: f32,
    y: f32,
    size: f32,
}

impl Area {
    /// The point at these fractions of its size from its centre.
    fn at(self, across: f32, down: f32) -> (f32, f32) {
        (self.x + across * self.size, self.y + down * self.size)
    }

    fn part(self, square: Square) -> Self {
        let index = square.number() - 1;
        let (x, y) =
            self.at((f32::from(index % 3) - 1.0) / 3.0, (f32::from(index / 3) - 1.0) / 3.0);
        Self { x, y, size: self.size / 3.0 }
    }

    fn scaled(self, factor: f32) -> Self {
        Self { size: self.size * factor, ..self }
    }
}

struct Picture {
    pixels: Pixmap,
    opener: Seat,
}

impl Picture {
    fn small(&mut self, round: &SmallRound, board: Area) -> Option<()> {
        for square in Square::ALL {
            let area = board.part(square);
            let is_last = round.moves().last() == Some(&square);
            self.square(area.scaled(0.91), round.position().mark_at(square), is_last)?;
            if round.doomed() == Some(square) {
                let ring = PathBuilder::from_circle(area.x, area.y, area.size * 0.39)?;
                self.stroke(&ring, area.size / 36.0, TRAY);
            }
        }
        Some(())
    }

    fn ultimate(&mut self, round: &UltimateRound, large: Area, is_in_play: bool) -> Option<()> {
        let position = round.position();
        for board in Square::ALL {
            let area = large.part(board);
            if let BoardState::Won(mark) = position.board_state(board) {
                let is_last = round.moves().last().is_some_and(|last| last.board == board);
                self.square(area.scaled(0.89), Some(mark), is_last)?;
                continue;
            }
            if is_in_play && position.playable().contains(board) {
                self.tile(area.scaled(0.99), 0.1, ACCENT)?;
            }
            for place in Square::ALL.map(|square| Place { board, square }) {
                let area = area.scaled(0.9).part(place.square).scaled(0.92);
                self.square(area, position.mark_at(place), round.moves().last() == Some(&place))?;
            }
        }
        Some(())
    }

    fn square(&mut self, area: Area, mark: Option<Mark>, is_last: bool) -> Option<()> {
        let Some(mark) = mark else { return self.tile(area, 0.2, TILE) };
        let seat = self.opener.playing(mark);
        self.tile(area, 0.2, if is_last { TINTS[seat] } else { TILE })?;
        let path = match mark {
            Mark::X => segments(&[0.23, -0.23].map(|it| [area.at(it, -0.23), area.at(-it, 0.23)])),
            Mark::O => PathBuilder::from_circle(area.x, area.y, area.size * 0.26),
        }?;
        self.stroke(&path, area.size * 0.14, PLAYERS[seat]);
        Some(())
    }

    /// `rounding` is the radius of its corners, as a fraction of its size.
    fn tile(&mut self, area: Area, rounding: f32, rgb: u32) -> Option<()> {
        let mut path = PathBuilder::new();
        let straight = 0.5 - rounding;
        let (x, y) = area.at(-straight, -0.5);
        path.move_to(x, y);
        // The top side and its corner, turned a quarter at a time.
        let mut side = [(straight, -0.5), (0.5, -0.5), (0.5, -straight)];
        for _ in 0..4 {
            let [start, corner, end] = side.map(|(across, down)| area.at(across, down));
            path.line_to(start.0, start.1);
            path.quad_to(corner.0, corner.1, end.0, end.1);
            side = side.map(|(across, down)| (-down, across));
        }
        self.pixels.fill_path(
            &path.finish()?,
            &paint(rgb),
            FillRule::Winding,
            Transform::identity(),
            None,
        );
        Some(())
    }

    fn stroke(&mut self, path: &Path, width: f32, rgb: u32) {
        let stroke = Stroke { width, line_cap: LineCap::Round, ..Stroke::default() };
        self.pixels.stroke_path(path, &paint(rgb), &stroke, Transform::identity(), None);
    }
}

fn segments(ends: &[[(f32, f32); 2]]) -> Option<Path> {
    let mut path = PathBuilder::new();
    for &[from, to] in ends {
        path.move_to(from.0, from.1);
        path.line_to(to.0, to.1);
    }
    path.finish()
}

fn colour(rgb: u32) -> Color {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color::from_rgba8(red, green, blue, u8::MAX)
}

fn paint(rgb: u32) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(colour(rgb));
    paint
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Variant::{Classic, Ultimate};

    #[test]
    fn a_mark_stands_on_its_square_in_its_seats_colour() {
        // X's strokes cross at the centre of its square, and O is hollow there.
        for (variant, moves, opener, (x, y), expected) in [
            (Classic, "35", Seat::One, (548, 92), PLAYERS[Seat::One]),
            (Classic, "35", Seat::Two, (548, 92), PLAYERS[Seat::Two]),
            (Classic, "35", Seat::One, (420, 220), TINTS[Seat::Two]),
            (Classic, "35", Seat::One, (292, 348), TILE),
            (Ultimate, "37", Seat::One, (510, 130), PLAYERS[Seat::One]),
        ] {
            let bytes =
                png(&AnyRound::from_digits(variant, moves).unwrap(), opener, false).unwrap();
            let pixel = Pixmap::decode_png(&bytes).unwrap().pixel(x, y).unwrap();
            assert_eq!(u32::from_be_bytes([0, pixel.red(), pixel.green(), pixel.blue()]), expected);
        }
    }
}
