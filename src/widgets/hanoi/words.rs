//! The game's data, put into sentences.

use nimtower_core::hanoi::{
    Distance, Goal, IllegalDuelMove, IllegalMove, Move, Peg, Position, Rules, SubGoal, Variant,
};
use nimtower_model::hanoi::{BadMoves, Ending, MOST_MOVES, Refused, Why};

use crate::frame::Refusal;
use crate::i18n::{Lang, hanoi as text};

/// What has just happened. It is put into words only when drawn, so that it follows the language.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Said {
    #[default]
    Nothing,
    Lifted(u8, Peg),
    PutBack,
    Moved(u8, Move),
    /// Several disks have changed places.
    Position,
    Reset,
    ResetUndone,
    Refused(Refused),
}

pub fn peg(lang: Lang, position: Position, peg: Peg, is_goal: bool) -> String {
    let name = if is_goal {
        text::goal_peg(lang, peg)
    } else {
        text::peg(lang, peg)
    };
    let disks: Vec<_> = position
        .stack(peg)
        .rev()
        .map(|disk| disk.to_string())
        .collect();
    match disks.len() {
        0 => text::peg_empty(lang, name),
        count => text::peg_holds(lang, count, name, disks.join(", ")),
    }
}

pub fn position(lang: Lang, variant: Variant, position: Position) -> String {
    let pegs: Vec<_> = variant
        .pegs()
        .map(|it| peg(lang, position, it, false))
        .collect();
    pegs.join(" ")
}

pub fn task(lang: Lang, goal: Goal) -> String {
    match goal {
        Goal::AnyTowerExcept(peg) => text::task_any(lang, peg),
        Goal::Position(goal) => match goal.tower_peg() {
            Some(peg) => text::task_tower(lang, peg),
            None => text::task_position(lang).into(),
        },
    }
}

pub fn distance(lang: Lang, distance: Distance) -> String {
    if distance.exact {
        text::distance_exact(lang, distance.moves)
    } else {
        text::distance_bound(lang, distance.moves)
    }
}

pub fn sub_goal(
    lang: Lang,
    SubGoal {
        disk,
        step,
        smaller_on,
    }: SubGoal,
) -> String {
    match (disk - 1, smaller_on) {
        (0, _) => text::aim_smallest(lang).into(),
        (smaller, Some(peg)) => text::aim_and_clear(lang, smaller, disk, step.to, peg),
        (_, None) => text::aim_and_spread(lang, disk, step.to, step.from),
    }
}

/// The directions that the rules allow, unless they allow all.
pub fn rules(lang: Lang, variant: Variant) -> Option<String> {
    let pegs: Vec<_> = variant.pegs().map(|peg| peg.to_string()).collect();
    match variant.rules() {
        Rules::Classic => None,
        Rules::Cyclic => Some(text::only_clockwise(lang, pegs.join("\u{a0}→\u{a0}"))),
        Rules::Linear => Some(text::only_neighbours(lang, pegs.join("\u{a0}⇄\u{a0}"))),
        Rules::Triangle => Some(text::only_triangle(lang).into()),
    }
}

pub fn illegal(lang: Lang, why: IllegalMove) -> Refusal {
    let (code, message) = match why {
        IllegalMove::NoSuchPeg(peg) => ("no-such-peg", text::no_such_peg(lang, peg)),
        IllegalMove::EmptyPeg(peg) => ("empty-peg", text::empty_peg(lang, peg)),
        IllegalMove::SamePeg(peg) => ("same-peg", text::same_peg(lang, peg)),
        IllegalMove::Direction { disk, step } => (
            "wrong-direction",
            text::wrong_direction(lang, disk, step.from, step.to),
        ),
        IllegalMove::LargerOnSmaller { disk, onto } => (
            "larger-on-smaller",
            text::larger_on_smaller(lang, disk, onto),
        ),
    };
    Refusal::new(code, message)
}

pub fn refusal(lang: Lang, refused: Refused) -> Refusal {
    use IllegalDuelMove::{GameOver, Rules, SameDisk, WrongTower};
    let (code, message) = match refused {
        Refused::Illegal(why) | Refused::InDuel(Rules(why)) => return illegal(lang, why),
        Refused::InDuel(SameDisk(disk)) => ("same-disk", text::same_disk(lang, disk)),
        Refused::InDuel(WrongTower(peg)) => ("wrong-tower", text::wrong_tower(lang, peg)),
        Refused::InDuel(GameOver) | Refused::Over(Ending::Won) => {
            ("game-over", text::game_over(lang).into())
        }
        Refused::Over(Ending::OutOfMoves) => ("out-of-moves", text::out_of_moves(lang).into()),
        Refused::Over(Ending::OutOfTime) => ("out-of-time", text::out_of_time(lang).into()),
        Refused::NotYourTurn => ("not-your-turn", text::not_your_turn(lang).into()),
        Refused::TooManyMoves => ("too-many-moves", text::too_many_moves(lang, MOST_MOVES)),
    };
    Refusal::new(code, message)
}

/// Why an option's value is bad.
pub fn why(lang: Lang, why: &Why) -> String {
    match *why {
        Why::Legend => text::why_legend(lang).into(),
        Why::DuelNeedsClassicRules => text::why_duel_rules(lang).into(),
        Why::DuelIsOver => text::why_duel_over(lang).into(),
        Why::TriangleNeedsThreePegs => text::why_triangle(lang).into(),
        Why::NotAPosition { last, keyword } => text::why_position(lang, last, keyword),
        Why::TooManyDisks { limit } => text::why_disks(lang, limit),
        Why::OtherDiskCount { disks } => text::why_disk_count(lang, disks),
        Why::ComputerDisks { limit } => text::why_computer(lang, limit),
        Why::Moves(BadMoves::NotAMove { entry }) => text::why_not_a_move(lang, entry),
        Why::Moves(BadMoves::Illegal { entry, why }) => {
            text::why_illegal(lang, entry, refusal(lang, why.into()).message)
        }
        Why::Moves(BadMoves::TooMany) => text::too_many_moves(lang, MOST_MOVES),
    }
}
