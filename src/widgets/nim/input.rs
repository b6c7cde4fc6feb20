//! Pointer and keys on the board.

use std::cell::Cell;
use std::rc::Rc;

use nimtower_core::impartial::Move;
use nimtower_model::nim::{Action, Board, Spot, State};
use web_sys::{Event, FocusEvent, KeyboardEvent, MouseEvent, PointerEvent};

use super::game::Game;
use crate::browser::dom;
use crate::frame::Wire;

/// What the mouse or the keyboard's focus rests on.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Aim {
    Spot(Spot),
    /// One of the moves that the analysis lists.
    Move(Move),
}

#[derive(Default)]
pub struct Pointer {
    aim: Cell<Option<Aim>>,
    /// The spot that had the focus last.
    cursor: Cell<Option<Spot>>,
    wants_focus: Cell<bool>,
}

impl Pointer {
    /// The board's one tab stop.
    pub fn cursor(&self, board: &Board) -> Option<Spot> {
        board.nearest(self.cursor.get().unwrap_or(Spot { row: 0, column: 0 }))
    }

    /// The move that a click would make now.
    pub fn preview(&self, state: &State) -> Option<Move> {
        match self.aim.get().filter(|_| !state.awaits_reply())? {
            Aim::Spot(spot) => state.preview(spot),
            Aim::Move(step) => state.position().check(step).is_ok().then_some(step),
        }
    }

    /// A move can take away the token or the button that has the focus.
    pub fn follow_move(&self, wire: &Wire) {
        let focused = wire.find(":is(.nim-board, .nim-winning, .nim-again):focus-within");
        self.wants_focus.set(focused.is_some());
        let aim = self.aim.get().filter(|aim| matches!(aim, Aim::Spot(_)));
        self.aim.set(aim);
    }

    pub fn restore_focus(&self, game: &Game) {
        if self.wants_focus.take() {
            let cursor = self.cursor(game.state.borrow().board());
            let piece = cursor.and_then(|spot| game.wire.find(&selector(spot)));
            if let Some(target) = piece.or_else(|| game.wire.find(".nim-board")) {
                dom::focus(&target);
            }
        }
    }
}

pub fn click(game: &Rc<Game>, event: MouseEvent) {
    _ = game.act(match aim_of(&event) {
        Some(Aim::Spot(spot)) => Action::Pick(spot),
        Some(Aim::Move(step)) => Action::Play(step),
        None => Action::Cancel,
    });
}

/// A finger aims at nothing: its preview would stay after it has lifted.
pub fn hover(game: &Rc<Game>, event: PointerEvent) {
    aim(
        game,
        aim_of(&event).filter(|_| event.pointer_type() != "touch"),
    );
}

pub fn leave<E>(game: &Rc<Game>, _: E) {
    aim(game, None);
}

pub fn focus(game: &Rc<Game>, event: FocusEvent) {
    let target = aim_of(&event);
    if let Some(Aim::Spot(spot)) = target {
        game.pointer.cursor.set(Some(spot));
        game.wire.redraw();
    }
    if dom::origin(&event).is_some_and(|origin| origin.matches(":focus-visible") == Ok(true)) {
        aim(game, target);
    }
}

pub fn key(game: &Rc<Game>, event: KeyboardEvent) {
    if dom::has_modifier(&event) {
        return;
    }
    let state = game.state.borrow();
    let board = state.board();
    let Some(from) = game.pointer.cursor(board) else {
        return;
    };
    let to = match event.key().as_str() {
        "ArrowLeft" => board.neighbour(from, 0, -1),
        "ArrowRight" => board.neighbour(from, 0, 1),
        "ArrowUp" => board.neighbour(from, -1, 0),
        "ArrowDown" => board.neighbour(from, 1, 0),
        "Home" => board.nearest(Spot { column: 0, ..from }),
        "End" => board.nearest(Spot {
            column: u32::MAX,
            ..from
        }),
        "Escape" if state.anchor().is_some() => {
            drop(state);
            event.prevent_default();
            _ = game.act(Action::Cancel);
            return;
        }
        _ => return,
    };
    drop(state);
    event.prevent_default();
    if let Some(piece) = game.wire.find(&selector(to.unwrap_or(from))) {
        dom::focus_and_scroll(&piece);
    }
}

fn aim(game: &Game, aim: Option<Aim>) {
    if game.pointer.aim.replace(aim) != aim {
        game.wire.redraw();
    }
}

fn aim_of(event: &Event) -> Option<Aim> {
    if let Some(step) = dom::attribute_at(event, "data-move") {
        return step.parse().ok().map(Aim::Move);
    }
    let spot = dom::attribute_at(event, "data-spot")?;
    let (row, column) = spot.split_once(',')?;
    let (row, column) = (row.parse().ok()?, column.parse().ok()?);
    Some(Aim::Spot(Spot { row, column }))
}

fn selector(Spot { row, column }: Spot) -> String {
    format!("[data-spot='{row},{column}']")
}
