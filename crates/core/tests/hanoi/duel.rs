use std::collections::HashMap;

use nimtower_core::hanoi::{Peg::*, *};
use nimtower_core::work::Job;

use crate::oracle::*;

fn duel(pegs: u8, disks: u8, moves: &str) -> Duel {
    let mut duel = Duel::new(tower(Rules::Classic, pegs, disks)).unwrap();
    for step in steps(moves) {
        duel.play(step).unwrap();
    }
    duel
}

fn solver(duel: &Duel) -> DuelSolver {
    DuelSolver::search(duel.puzzle()).unwrap().finish()
}

fn play_out(solver: &DuelSolver, duel: &mut Duel) -> Option<DuelEnd> {
    while let Some(step) = solver.best_move(duel) {
        duel.play(step).unwrap();
    }
    duel.end()
}

#[test]
fn each_refusal_names_its_cause() {
    let refusal = |moves, from, to| duel(3, 2, moves).check(Move { from, to }).unwrap_err();
    assert_eq!(refusal("AB", B, C), IllegalDuelMove::SameDisk(1));
    assert_eq!(refusal("AC,AB", C, B), IllegalDuelMove::WrongTower(B));
    assert_eq!(refusal("AB", C, A), IllegalDuelMove::Rules(IllegalMove::EmptyPeg(C)));
    assert_eq!(refusal("AB,AC,BC", C, A), IllegalDuelMove::GameOver);
    assert_eq!(spell(duel(3, 2, "AC,AB").legal_moves()), "CA");
}

#[test]
fn the_third_repetition_draws_and_undo_takes_it_back() {
    let round = "AB,AC,BD,CA,DB,AC,BD,CA";
    let mut duel = duel(4, 2, round);
    assert_eq!(duel.end(), None);
    duel.play(Move::new(D, B)).unwrap();
    assert_eq!(duel.end(), Some(DuelEnd::Draw));
    assert_eq!(duel.legal_moves().count(), 0);
    assert_eq!(duel.undo(), Some(Move::new(D, B)));
    assert_eq!((duel.end(), duel.frozen_disk()), (None, Some(2)));
    while duel.undo().is_some() {}
    assert_eq!((duel.position(), duel.to_move()), (at("AA"), Player::First));
}

#[test]
fn on_three_pegs_the_first_player_wins_in_the_usual_count() {
    for disks in 1..=8 {
        let mut duel = duel(3, disks, "");
        let (solver, count) = (solver(&duel), (1 << disks) - 1);
        assert_eq!(solver.prospect(&duel), Prospect::WinsIn(count));
        let end = play_out(&solver, &mut duel);
        assert_eq!(end, Some(DuelEnd::Won(Player::First)));
        assert_eq!(duel.moves().len(), count.into());
    }
}

#[test]
fn on_four_pegs_it_is_a_draw() {
    for disks in 2..=5 {
        let mut duel = duel(4, disks, "");
        let solver = solver(&duel);
        assert_eq!(solver.prospect(&duel), Prospect::Draw);
        assert_eq!(play_out(&solver, &mut duel), Some(DuelEnd::Draw));
    }
}

/// Prospects by the definition: a win in k has a move to a loss in k − 1, and a loss has only wins.
#[test]
fn every_prospect_equals_the_definition() {
    let key = |duel: &Duel| (duel.position(), duel.frozen_disk());
    let options = |duel: &Duel| -> Vec<Duel> {
        let play = |step| {
            let mut next = duel.clone();
            next.play(step).unwrap();
            next
        };
        duel.legal_moves().map(play).collect()
    };
    let any = Puzzle::new(Variant::CLASSIC, at("AAAA"), Goal::any(at("A"))).unwrap();
    let scramble = puzzle(Rules::Classic, 3, "BAC", "CAB");
    let towers = [(3, 4), (4, 3), (5, 2)].map(|(pegs, disks)| tower(Rules::Classic, pegs, disks));
    for puzzle in towers.into_iter().chain([any, scramble]) {
        let mut duels = vec![Duel::new(puzzle).unwrap()];
        let (mut expected, mut done) = (HashMap::new(), 0);
        while let Some(duel) = duels.get(done) {
            for next in options(duel) {
                let first_guess = next.end().map_or(Prospect::Draw, |_| Prospect::LosesIn(0));
                if expected.insert(key(&next), first_guess).is_none() {
                    duels.push(next);
                }
            }
            done += 1;
        }
        expected.insert(key(&duels[0]), Prospect::Draw);
        for moves in 1..60 {
            for duel in &duels {
                let next: Vec<_> = options(duel).iter().map(|at| expected[&key(at)]).collect();
                let prospect = expected.get_mut(&key(duel)).unwrap();
                let wins_sooner =
                    |next: &Prospect| matches!(*next, Prospect::WinsIn(k) if k < moves);
                if *prospect == Prospect::Draw && next.contains(&Prospect::LosesIn(moves - 1)) {
                    *prospect = Prospect::WinsIn(moves);
                } else if *prospect == Prospect::Draw && next.iter().all(wins_sooner) {
                    *prospect = Prospect::LosesIn(moves);
                }
            }
        }
        let solver = solver(&duels[0]);
        for duel in &duels {
            assert_eq!(solver.prospect(duel), expected[&key(duel)], "{duel:?}");
            assert_eq!(duel.legal_moves().next().is_none(), duel.end().is_some());
        }
    }
}

#[test]
fn limits_are_named() {
    for (pegs, limit) in [(3, 8), (4, 6), (5, 5), (6, 5), (7, 4), (8, 4)] {
        let search = |disks| DuelSolver::search(&tower(Rules::Classic, pegs, disks));
        assert!(search(limit).map(Job::finish).is_ok());
        assert_eq!(search(limit + 1).err(), Some(DuelError::DiskCount { limit }));
    }
    let refusal = |rules, goal| Duel::new(puzzle(rules, 3, "AA", goal)).err();
    assert_eq!(refusal(Rules::Linear, "CC"), Some(DuelError::NeedsClassicRules));
    assert_eq!(refusal(Rules::Classic, "AA"), Some(DuelError::AlreadySolved));
}
