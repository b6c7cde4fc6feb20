use nimtower_core::hanoi::{Peg::*, *};
use nimtower_core::random::Random;

use crate::oracle::*;

#[test]
fn notation_reads_back() {
    assert_eq!(" bbA ".parse::<Position>().unwrap().to_string(), "BBA");
    assert_eq!("ac".parse(), Ok(Move::new(A, C)));
    assert_eq!(Move::new(H, B).to_string(), "HB");
    let longest = "ABCDEFGH".repeat(8);
    assert_eq!(at(&longest).to_string(), longest);
    assert_eq!(at("B").for_disks(3), Ok(at("BBB")));
}

#[test]
fn bad_notation_is_refused() {
    for text in ["", "A", "ACB", "AI", "Ä€", "A C"] {
        assert_eq!(text.parse::<Move>(), Err(NotationError), "{text}");
    }
    assert_eq!("XYZ".parse::<Position>(), Err(PositionError::NotAPeg('X')));
    for disks in [0, 65, 257] {
        assert_eq!("A".repeat(disks).parse::<Position>(), Err(PositionError::DiskCount));
    }
    assert_eq!(at("AB").for_disks(3), Err(PositionError::DiskCount));
}

#[test]
fn a_position_knows_its_stacks() {
    let position = at("CACCA");
    assert_eq!(spell(position.stack(C)), "4,3,1");
    assert_eq!([A, B, C].map(|peg| position.top(peg)), [Some(2), None, Some(1)]);
    assert_eq!(spell((1..=5).map(|disk| position.level(disk))), "2,1,1,0,0");
    assert_eq!((position.tower_peg(), at("BB").tower_peg()), (None, Some(B)));
}

#[test]
fn a_seed_gives_the_same_position_for_ever() {
    let position = Position::random(4, 10, &mut Random::new(7)).unwrap();
    assert_eq!(position, at("BDBDACBBDD"));
}

#[test]
fn each_refusal_names_its_cause() {
    let refusal =
        |rules, step: &str| variant(rules, 3).apply(at("BA"), step.parse().unwrap()).err();
    let direction = |disk, from, to| Some(IllegalMove::Direction { disk, step: Move { from, to } });
    assert_eq!(refusal(Rules::Classic, "AC"), None);
    assert_eq!(refusal(Rules::Classic, "AD"), Some(IllegalMove::NoSuchPeg(D)));
    assert_eq!(refusal(Rules::Classic, "CA"), Some(IllegalMove::EmptyPeg(C)));
    assert_eq!(refusal(Rules::Classic, "AA"), Some(IllegalMove::SamePeg(A)));
    assert_eq!(
        refusal(Rules::Classic, "AB"),
        Some(IllegalMove::LargerOnSmaller { disk: 2, onto: 1 })
    );
    assert_eq!(refusal(Rules::Linear, "AC"), direction(2, A, C));
    assert_eq!(refusal(Rules::Cyclic, "BA"), direction(1, B, A));
}

#[test]
fn the_rules_decide_the_legal_moves() {
    let legal = Rules::ALL.map(|rules| spell(variant(rules, 3).legal_moves(at("BA"))));
    assert_eq!(legal, ["AC,BA,BC", "BC", "BA,BC", "AC,BC"]);
}

#[test]
fn limits_are_named() {
    assert_eq!(Variant::new(Rules::Classic, 2), Err(VariantError::PegCount));
    assert_eq!(Variant::new(Rules::Classic, 9), Err(VariantError::PegCount));
    assert_eq!(Variant::new(Rules::Triangle, 4), Err(VariantError::TriangleNeedsThreePegs));
    for (pegs, limit) in [(3, 64), (4, 12), (5, 10), (6, 9), (7, 8), (8, 7)] {
        let cyclic = variant(Rules::Cyclic, pegs);
        assert!(Puzzle::tower(cyclic, limit).is_ok());
        assert_eq!(Puzzle::tower(cyclic, limit + 1), Err(PuzzleError::DiskCount { limit }));
        assert!(Puzzle::tower(variant(Rules::Classic, pegs), 64).is_ok());
    }
    let with_goal = |goal| Puzzle::new(Variant::CLASSIC, at("AA"), Goal::Position(at(goal)));
    assert_eq!(with_goal("AD"), Err(PuzzleError::NoSuchPeg(D)));
    assert_eq!(with_goal("CCC"), Err(PuzzleError::DiskCountsDiffer));
}
