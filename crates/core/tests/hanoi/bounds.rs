//! Classic rules on more pegs, without a search.

use nimtower_core::hanoi::*;
use nimtower_core::random::Random;

use crate::oracle::*;

fn tower(pegs: u8, disks: u8) -> Puzzle {
    Puzzle::tower(variant(Rules::Classic, pegs), disks).unwrap()
}

#[test]
fn towers_take_the_frame_stewart_count_at_once() {
    let table = include_str!("../fixtures/frame-stewart.tsv");
    assert_eq!(rows(table).count(), 64);
    for row in rows(table) {
        for (pegs, count) in (3..).zip(&row[1..]) {
            let (disks, count) = (row[0].parse().unwrap(), count.parse().unwrap());
            assert_eq!(frame_stewart(pegs, disks), Some(count));
            let tower = tower(pegs, disks);
            let exact = pegs == 4 || disks <= tower.variant().exact_disks();
            let any =
                Puzzle::new(tower.variant(), tower.start(), Goal::any(tower.start())).unwrap();
            for puzzle in [tower, any] {
                let distance = Solver::instant(&puzzle).unwrap().distance(puzzle.start());
                assert_eq!(distance, Distance { moves: count.into(), exact }, "{puzzle:?}");
            }
        }
    }
}

#[test]
fn hints_solve_a_tower_in_the_frame_stewart_count() {
    for pegs in 4..=8 {
        for puzzle in [7, 13, 20, 64].map(|disks| tower(pegs, disks)) {
            follow_hints(&Solver::instant(&puzzle).unwrap(), &puzzle, puzzle.start(), u128::MAX);
        }
    }
}

/// This is the proof behind calling those towers exact on five pegs and more.
#[test]
fn search_confirms_every_tower_within_the_limits() {
    for pegs in 4..=8 {
        for disks in 1..=variant(Rules::Classic, pegs).exact_disks() {
            let puzzle = tower(pegs, disks);
            let [instant, searched] = [Solver::instant(&puzzle).unwrap(), solve(&puzzle)];
            assert_eq!(instant.distance(puzzle.start()), searched.distance(puzzle.start()));
            assert!(instant.moves(puzzle.start()).eq(searched.moves(puzzle.start())));
        }
    }
}

#[test]
fn what_an_instant_solver_knows_agrees_with_search() {
    for (pegs, disks) in [(4, 6), (5, 5), (8, 4)] {
        let tower = tower(pegs, disks);
        let any = Puzzle::new(tower.variant(), tower.start(), Goal::any(tower.start())).unwrap();
        for puzzle in [tower, any] {
            let [instant, searched] = [Solver::instant(&puzzle).unwrap(), solve(&puzzle)];
            let positions = all_positions(puzzle.variant(), disks);
            assert!(positions.iter().any(|&position| !instant.knows(position)));
            for position in positions {
                assert!(instant.distance(position).moves >= searched.distance(position).moves);
                if instant.knows(position) {
                    assert!(
                        instant.moves(position).eq(searched.moves(position)),
                        "{puzzle:?} {position}"
                    );
                    follow_hints(&instant, &puzzle, position, 1);
                }
            }
        }
    }
}

#[test]
fn a_scramble_or_another_rule_needs_a_search() {
    assert_eq!(Solver::instant(&puzzle(Rules::Classic, 4, "CCCDB", "ACCCC")), None);
    assert_eq!(Solver::instant(&puzzle(Rules::Linear, 4, "AAA", "DDD")), None);
}

#[test]
fn past_the_limits_the_bound_falls_with_every_hint() {
    let random = &mut Random::new(3);
    for pegs in 4..=8 {
        for disks in [13, 14, 17, 25, 64] {
            let [start, end] = [(); 2].map(|()| Position::random(pegs, disks, random).unwrap());
            for goal in [Goal::Position(end), Goal::any(start), tower(pegs, disks).goal()] {
                let puzzle = Puzzle::new(variant(Rules::Classic, pegs), start, goal).unwrap();
                let solver = Solver::instant(&puzzle).unwrap();
                let distance = solver.distance(start);
                assert!(!distance.exact);
                let limit = if disks < 20 { u128::MAX } else { 20 };
                follow_hints(&solver, &puzzle, start, limit);
                follow_hints(
                    &solver,
                    &puzzle,
                    solver.position_after(start, distance.moves / 2),
                    20,
                );
            }
        }
    }
}
