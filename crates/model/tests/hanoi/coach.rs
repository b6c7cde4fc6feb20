use nimtower_core::hanoi::Peg;
use nimtower_model::hanoi::coach;
use nimtower_model::hanoi::review::Review;
use proptest::prelude::*;

use crate::{history, solver};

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
