//! The game's data, put into sentences.

use nimtower_core::hanoi::{
    Distance, Goal, IllegalDuelMove, IllegalMove, MIN_PEGS, Move, Prospect, Rules, SubGoal, Variant,
};
use nimtower_model::hanoi::{
    BadMoves, Commentary, Ending, Hint, MOST_RUNS, Mode, Refused, Setup, Why,
};

use crate::frame::Refusal;
use crate::i18n::{Lang, hanoi as text};
use crate::widgets::career::stop_title;

/// The commentary names the outermost aim, and so many of the innermost.
const INNER_AIMS: usize = 3;

pub fn mode(lang: Lang, mode: Mode) -> &'static str {
    match mode {
        Mode::Solo => text::mode_solo(lang),
        Mode::Blind => text::mode_blind(lang),
        Mode::Race => text::mode_race(lang),
        Mode::Duel => text::mode_duel(lang),
        Mode::Legend => text::mode_legend(lang),
    }
}

pub fn rules_name(lang: Lang, rules: Rules) -> &'static str {
    match rules {
        Rules::Classic => text::rules_classic(lang),
        Rules::Cyclic => text::rules_cyclic(lang),
        Rules::Linear => text::rules_linear(lang),
        Rules::Triangle => text::rules_triangle(lang),
    }
}

/// The name of a puzzle, apart from its number of disks.
pub fn title(lang: Lang, setup: &Setup) -> String {
    match (setup.stop, particulars(lang, setup)) {
        (Some(stop), _) => stop_title(lang, stop),
        (None, parts) if parts.is_empty() => text::title(lang).into(),
        (None, parts) => parts.join(" · "),
    }
}

/// What sets a game apart from the usual one.
fn particulars(lang: Lang, setup: &Setup) -> Vec<String> {
    let (puzzle, variant) = (setup.puzzle, setup.puzzle.variant());
    let (rules, count) = (variant.rules(), variant.peg_count());
    let parts = [
        (setup.mode != Mode::Solo).then(|| mode(lang, setup.mode).into()),
        (rules != Rules::Classic).then(|| rules_name(lang, rules).into()),
        (count > MIN_PEGS).then(|| text::PegCount { count }.text(lang)),
        puzzle.start().tower_peg().is_none().then(|| text::scrambled(lang).into()),
    ];
    parts.into_iter().flatten().collect()
}

/// For where the game's own name stands already.
pub fn puzzle_name(lang: Lang, setup: &Setup) -> String {
    let count = setup.puzzle.disks();
    let disks = format!("{count} {}", text::DiskWord { count }.text(lang));
    match setup.stop {
        Some(stop) => stop_title(lang, stop),
        None => [particulars(lang, setup), vec![disks]].concat().join(" · "),
    }
}

pub fn moved(lang: Lang, disk: u8, Move { from, to }: Move) -> String {
    text::Moved { disk, from, to }.text(lang)
}

pub fn errand(lang: Lang, goal: Goal) -> String {
    match goal {
        Goal::AnyTowerExcept(peg) => text::TaskAny { peg }.text(lang),
        Goal::Position(goal) => match goal.tower_peg() {
            Some(peg) => text::TaskTower { peg }.text(lang),
            None => text::task_position(lang).into(),
        },
    }
}

pub fn hint(lang: Lang, hint: Hint) -> String {
    match hint {
        Hint::Distance(Distance { moves, exact: true }) => text::DistanceExact { moves }.text(lang),
        Hint::Distance(Distance { moves, .. }) => text::DistanceBound { moves }.text(lang),
        Hint::SubGoal(SubGoal { disk, step: Move { from, to }, smaller_on }) => {
            match (disk - 1, smaller_on) {
                (0, _) => text::aim_smallest(lang).into(),
                (smaller, Some(spare)) => text::AimAndClear { smaller, disk, to, spare }.text(lang),
                (_, None) => text::AimAndSpread { disk, from, to }.text(lang),
            }
        }
        Hint::Prospect(Prospect::WinsIn(moves)) => text::DuelCanWin { moves }.text(lang),
        Hint::Prospect(Prospect::Draw) => text::duel_can_draw(lang).into(),
        Hint::Prospect(Prospect::LosesIn(moves)) => text::DuelWillLose { moves }.text(lang),
        Hint::Disk(disk) => text::DuelHintDisk { disk }.text(lang),
        Hint::Move { disk, step: Move { from, to } } => {
            text::HintMove { disk, from, to }.text(lang)
        }
    }
}

pub fn commentary(lang: Lang, commentary: Commentary) -> String {
    match commentary {
        Commentary::Round { pegs: [a, b, c], step: Move { from, to } } => {
            text::TellRound { a, b, c, from, to }.text(lang)
        }
        Commentary::OnlyOtherMove { disk, step: Move { from, to } } => {
            text::TellOnlyOther { disk, from, to }.text(lang)
        }
        Commentary::Aims { aims, disk, step: Move { from, to }, cannot_alternate } => {
            let mut sentences =
                Vec::from_iter(cannot_alternate.then(|| text::tell_off_path(lang).into()));
            for (depth, &(disk, peg)) in aims.iter().enumerate() {
                match aims.len() - depth {
                    _ if depth == 0 => sentences.push(text::TellAim { disk, peg }.text(lang)),
                    INNER_AIMS => sentences.push("…".into()),
                    ..INNER_AIMS => sentences.push(text::TellFirst { disk, peg }.text(lang)),
                    _ => {}
                }
            }
            sentences.push(text::TellNext { disk, from, to }.text(lang));
            sentences.join(" ")
        }
    }
}

/// The directions that the rules allow, unless they allow all.
pub fn rules(lang: Lang, variant: Variant) -> Option<String> {
    let pegs: Vec<_> = variant.pegs().map(|peg| peg.to_string()).collect();
    match variant.rules() {
        Rules::Classic => None,
        Rules::Cyclic => Some(text::OnlyClockwise { pegs: pegs.join("\u{a0}→\u{a0}") }.text(lang)),
        Rules::Linear => Some(text::OnlyNeighbours { pegs: pegs.join("\u{a0}⇄\u{a0}") }.text(lang)),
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
            text::WrongDirection { disk, from: step.from, to: step.to }.text(lang),
        ),
        IllegalMove::LargerOnSmaller { disk, onto } => {
            ("larger-on-smaller", text::LargerOnSmaller { disk, onto }.text(lang))
        }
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
        Refused::TooManyRuns => {
            ("too-many-moves", text::TooManyRuns { most: MOST_RUNS }.text(lang))
        }
        Refused::NotYourTurn => ("not-your-turn", text::not_your_turn(lang).into()),
        Refused::TooManyMoves { most } => {
            ("too-many-moves", text::TooManyMoves { most }.text(lang))
        }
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
        Why::Moves(BadMoves::Illegal { entry, why }) => {
            text::WhyIllegal { entry, reason: refusal(lang, why.into()).message }.text(lang)
        }
        Why::Moves(BadMoves::TooMany { most }) => text::TooManyMoves { most }.text(lang),
        Why::Moves(BadMoves::TooManyRuns) => text::TooManyRuns { most: MOST_RUNS }.text(lang),
        Why::Daily(why) => crate::widgets::career::explain_bad_date(lang, why),
        Why::SetByStop => text::why_set_by_stop(lang).into(),
        Why::NotAClock => text::why_clock(lang).into(),
    }
}
