use nimtower_core::hanoi::{Peg, Solver};
use nimtower_model::hanoi::review::Review;
use nimtower_model::hanoi::{Best, CHALLENGES, Setup, coach, next_challenge};
use proptest::prelude::*;

use crate::{history, setup, solver};

#[test]
fn the_reasons_lead_from_the_largest_disk_to_the_move() {
    let reasons = |query| {
        let history = history(query);
        coach::reasons(history.puzzle(), &solver(&history), history.position())
    };
    assert_eq!(reasons("disks=3"), [(3, Peg::C), (2, Peg::B), (1, Peg::C)]);
    assert_eq!(reasons("start=BBA"), [(3, Peg::C)]);
    assert_eq!(reasons("pegs=4&start=ABB"), [(3, Peg::D), (2, Peg::C)]);
}

#[test]
fn every_move_limit_of_the_ladder_is_the_minimum() {
    for challenge in CHALLENGES {
        let (setup, problems) = Setup::read(&challenge.options());
        assert_eq!(problems, []);
        let minimum = Solver::search(&setup.puzzle)
            .finish()
            .distance(setup.puzzle.start())
            .moves as u64;
        assert_eq!(
            setup.max_moves.unwrap_or(minimum),
            minimum,
            "{}",
            challenge.name
        );
        let met = |moves| challenge.is_met_by(Best { moves, millis: 1 });
        assert_eq!(
            (met(minimum), met(minimum + 1)),
            (true, setup.max_moves.is_none())
        );
    }
}

#[test]
fn a_win_leads_up_the_ladder_or_to_one_more_disk() {
    let next = |query| next_challenge(&setup(query)).map(|next| next.write().to_query());
    assert_eq!(next("").unwrap(), "disks=5&max-moves=31");
    assert_eq!(next("pegs=5&disks=6").unwrap(), "disks=7&pegs=5");
    assert_eq!(next("disks=10&max-moves=1023"), None);
    assert_eq!(next("disks=64"), None);
}

proptest! {
    #[test]
    fn the_review_marks_just_the_moves_that_gain_nothing(
        query in prop::sample::select(&["disks=4", "rules=cyclic&disks=3"][..]),
        choices in prop::collection::vec(any::<usize>(), 0..90),
    ) {
        let solver = solver(&history(query));
        let (mut history, mut wasted) = (history(query), Vec::new());
        for choice in choices {
            let (before, made) = (history.position(), history.cursor());
            let steps: Vec<_> = history.puzzle().variant().legal_moves(before).collect();
            history.push(steps[choice % steps.len()]).unwrap();
            if solver.distance(history.position()).moves >= solver.distance(before).moves {
                wasted.push(made);
            }
        }
        let review = Review::of(&history, &solver);
        prop_assert_eq!(review.slips.iter().map(|slip| slip.after).collect::<Vec<_>>(), wasted);
        prop_assert_eq!(review.slips.iter().map(|slip| slip.cost).sum::<u128>(), review.excess);
    }
}
