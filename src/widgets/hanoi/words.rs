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
        text::GoalPeg { peg }.text(lang)
    } else {
        text::Peg { peg }.text(lang)
    };
    let disks: Vec<_> = position
        .stack(peg)
        .rev()
        .map(|disk| disk.to_string())
        .collect();
    match disks.len() {
        0 => text::PegEmpty { name }.text(lang),
        count => text::PegHolds {
            count,
            name,
            disks: disks.join(", "),
        }
        .text(lang),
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
        Goal::AnyTowerExcept(peg) => text::TaskAny { peg }.text(lang),
        Goal::Position(goal) => match goal.tower_peg() {
            Some(peg) => text::TaskTower { peg }.text(lang),
            None => text::task_position(lang).into(),
        },
    }
}

pub fn distance(lang: Lang, distance: Distance) -> String {
    if distance.exact {
        text::DistanceExact {
            moves: distance.moves,
        }
        .text(lang)
    } else {
        text::DistanceBound {
            moves: distance.moves,
        }
        .text(lang)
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
        (smaller, Some(peg)) => text::AimAndClear {
            smaller,
            disk,
            to: step.to,
            spare: peg,
        }
        .text(lang),
        (_, None) => text::AimAndSpread {
            disk,
            to: step.to,
            from: step.from,
        }
        .text(lang),
    }
}

/// The directions that the rules allow, unless they allow all.
pub fn rules(lang: Lang, variant: Variant) -> Option<String> {
    let pegs: Vec<_> = variant.pegs().map(|peg| peg.to_string()).collect();
    match variant.rules() {
        Rules::Classic => None,
        Rules::Cyclic => Some(
            text::OnlyClockwise {
                pegs: pegs.join("\u{a0}→\u{a0}"),
            }
            .text(lang),
        ),
        Rules::Linear => Some(
            text::OnlyNeighbours {
                pegs: pegs.join("\u{a0}⇄\u{a0}"),
            }
            .text(lang),
        ),
        Rules::Triangle => Some(text::only_triangle(lang).into()),
    }
}

pub fn illegal(lang: Lang, why: IllegalMove) -> Refusal {
    let (code, message) = match why {
        IllegalMove::NoSuchPeg(peg) => ("no-such-peg", text::NoSuchPeg { peg }.text(lang)),
        IllegalMove::EmptyPeg(peg) => ("empty-peg", text::EmptyPeg { peg }.text(lang)),
        IllegalMove::SamePeg(peg) => ("same-peg", text::SamePeg { peg }.text(lang)),
        IllegalMove::Direction { disk, step } => (
            "wrong-direction",
            text::WrongDirection {
                disk,
                from: step.from,
                to: step.to,
            }
            .text(lang),
        ),
        IllegalMove::LargerOnSmaller { disk, onto } => (
            "larger-on-smaller",
            text::LargerOnSmaller { disk, onto }.text(lang),
        ),
    };
    Refusal::new(code, message)
}

pub fn refusal(lang: Lang, refused: Refused) -> Refusal {
    use IllegalDuelMove::{GameOver, Rules, SameDisk, WrongTower};
    let (code, message) = match refused {
        Refused::Illegal(why) | Refused::InDuel(Rules(why)) => return illegal(lang, why),
        Refused::InDuel(SameDisk(disk)) => ("same-disk", text::SameDisk { disk }.text(lang)),
        Refused::InDuel(WrongTower(peg)) => ("wrong-tower", text::WrongTower { peg }.text(lang)),
        Refused::InDuel(GameOver) | Refused::Over(Ending::Won) => {
            ("game-over", text::game_over(lang).into())
        }
        Refused::Over(Ending::OutOfMoves) => ("out-of-moves", text::out_of_moves(lang).into()),
        Refused::Over(Ending::OutOfTime) => ("out-of-time", text::out_of_time(lang).into()),
        Refused::NotYourTurn => ("not-your-turn", text::not_your_turn(lang).into()),
        Refused::TooManyMoves => (
            "too-many-moves",
            text::TooManyMoves { most: MOST_MOVES }.text(lang),
        ),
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
        Why::NotAPosition { last, keyword } => text::WhyPosition { last, keyword }.text(lang),
        Why::TooManyDisks { limit } => text::WhyDisks { limit }.text(lang),
        Why::OtherDiskCount { disks } => text::WhyDiskCount { disks }.text(lang),
        Why::ComputerDisks { limit } => text::WhyComputer { limit }.text(lang),
        Why::Moves(BadMoves::NotAMove { entry }) => text::WhyNotAMove { entry }.text(lang),
        Why::Moves(BadMoves::Illegal { entry, why }) => text::WhyIllegal {
            entry,
            reason: refusal(lang, why.into()).message,
        }
        .text(lang),
        Why::Moves(BadMoves::TooMany) => text::TooManyMoves { most: MOST_MOVES }.text(lang),
    }
}
