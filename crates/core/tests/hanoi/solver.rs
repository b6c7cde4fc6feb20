use nimtower_core::hanoi::{Peg::*, *};
use nimtower_core::random::Random;

use crate::oracle::*;

fn assert_equals_search(puzzle: &Puzzle) {
    let solver = solve(puzzle);
    let distances = breadth_first(puzzle);
    assert_eq!(
        distances.len(),
        usize::from(puzzle.variant().peg_count()).pow(puzzle.disks().into())
    );
    for (&position, &moves) in &distances {
        assert_eq!(
            solver.distance(position),
            Distance { moves, exact: true },
            "{puzzle:?} at {position}"
        );
        let next =
            solver.next_move(position).map(|hint| puzzle.variant().apply(position, hint).unwrap());
        assert_eq!(next.map(|next| distances[&next]), moves.checked_sub(1));
        let halfway = solver.position_after(position, moves / 2 + 1);
        assert_eq!(solver.position_after(next.unwrap_or(position), moves / 2), halfway);
    }
}

#[test]
fn three_pegs_equal_search_on_all_pairs() {
    for variant in Rules::ALL.map(|rules| variant(rules, 3)) {
        for disks in 1..=5 {
            let positions = all_positions(variant, disks);
            let goals = positions.iter().map(|&end| Goal::Position(end));
            for goal in goals.chain(variant.pegs().map(Goal::AnyTowerExcept)) {
                assert_equals_search(&Puzzle::new(variant, positions[0], goal).unwrap());
            }
        }
    }
}

#[test]
fn more_pegs_equal_search() {
    let random = &mut Random::new(1);
    for rules in [Rules::Classic, Rules::Cyclic, Rules::Linear] {
        for (pegs, most) in [(4, 6), (5, 4), (6, 4), (7, 3), (8, 3)] {
            for disks in 1..=most {
                let end = Position::random(pegs, disks, random).unwrap();
                for goal in [Goal::Position(end), Goal::any(end)] {
                    assert_equals_search(&Puzzle::new(variant(rules, pegs), end, goal).unwrap());
                }
            }
        }
    }
}

#[test]
fn every_reference_distance_holds() {
    let table = include_str!("../fixtures/hanoi-distances.tsv");
    assert_eq!(rows(table).count(), 204);
    for row in rows(table) {
        let rules = Rules::ALL.into_iter().find(|rules| rules.name() == row[0]).unwrap();
        let puzzle = puzzle(rules, row[1].parse().unwrap(), row[2], row[3]);
        let solver = solve(&puzzle);
        let moves = row[4].parse().unwrap();
        assert_eq!(solver.distance(puzzle.start()), Distance { moves, exact: true }, "{row:?}");
        follow_hints(&solver, &puzzle, puzzle.start(), 200);
    }
}

#[test]
fn towers_take_the_published_counts() {
    let counts = |rules, pegs, most| {
        let puzzles = (1..=most).map(|disks| Puzzle::tower(variant(rules, pegs), disks).unwrap());
        spell(puzzles.map(|puzzle| solve(&puzzle).distance(puzzle.start()).moves))
    };
    assert_eq!(counts(Rules::Cyclic, 3, 6), "2,7,21,59,163,447");
    assert_eq!(counts(Rules::Triangle, 3, 6), "2,3,13,35,99,271");
    assert_eq!(counts(Rules::Linear, 4, 10), "3,10,19,34,57,88,123,176,253,342");
    assert!(counts(Rules::Linear, 3, 64).ends_with(&(3u128.pow(64) - 1).to_string()));
}

#[test]
fn hints_hold_deep_in_a_path_of_64_disks() {
    let random = &mut Random::new(2);
    for rules in Rules::ALL {
        let [start, end] = [(); 2].map(|()| Position::random(3, 64, random).unwrap());
        let puzzle = Puzzle::new(variant(rules, 3), start, Goal::Position(end)).unwrap();
        let solver = Solver::instant(&puzzle).unwrap();
        let total = solver.distance(start).moves;
        for count in (0..7).map(|part| total / 7 * part).chain([total - 20]) {
            let position = solver.position_after(start, count);
            assert_eq!(solver.distance(position).moves, total - count);
            assert_eq!(solver.move_after(start, count), solver.next_move(position));
            follow_hints(&solver, &puzzle, position, 30);
        }
    }
}

/// Saves store a solver's run as a count, so these paths must never change.
#[test]
fn paths_are_pinned() {
    let path = |rules, pegs, start, goal| {
        let puzzle = puzzle(rules, pegs, start, goal);
        spell(solve(&puzzle).moves(puzzle.start()))
    };
    let paths = [
        path(Rules::Classic, 3, "BBA", "AAB"),
        path(Rules::Classic, 3, "BA", "AB"),
        path(Rules::Classic, 4, "AAAAA", "DDDDD"),
        path(Rules::Classic, 5, "DBBDEECD", "DBEBDDAA"),
        path(Rules::Cyclic, 4, "AA", "CC"),
        path(Rules::Linear, 4, "AA", "DD"),
        path(Rules::Classic, 8, "ABCDEFGHA", "HHHHHHHHH"),
    ];
    assert_eq!(
        paths,
        [
            "AC,BC,BA,CA,CB",
            "BC,AB,CA",
            "AC,AD,AB,DB,CB,AC,AD,CD,BA,BC,BD,CD,AD",
            "BA,BC,DC,DB,AB,DA,EA,ED,AD,CD,CE,CA",
            "AB,BC,AB,CD,BC,DA,AB,BC",
            "AB,BC,AB,CB,BA,BC,AB,CD,BC,CD",
            "BC,AC,HB,AH,BH,GH,FH,EH,DH,CA,CB,CH,BH,AH"
        ]
    );
}

#[test]
fn the_sub_goal_is_the_next_move_of_the_largest_disk_that_moves() {
    let sub_goal = |rules, pegs, start, goal| {
        let found = solve(&puzzle(rules, pegs, start, goal)).sub_goal(at(start))?;
        Some((found.disk, found.step.to_string(), found.smaller_on))
    };
    assert_eq!(sub_goal(Rules::Classic, 3, "AAAA", "CCCC"), Some((4, "AC".into(), Some(B))));
    assert_eq!(sub_goal(Rules::Classic, 3, "BBA", "AAB"), Some((3, "AC".into(), Some(B))));
    assert_eq!(sub_goal(Rules::Linear, 3, "AAC", "CCC"), Some((2, "AB".into(), Some(C))));
    assert_eq!(sub_goal(Rules::Classic, 3, "ACC", "CCC"), Some((1, "AC".into(), None)));
    assert_eq!(sub_goal(Rules::Cyclic, 4, "AAA", "DDD"), Some((3, "AB".into(), None)));
    assert_eq!(sub_goal(Rules::Classic, 8, "AAAAAAAA", "HHHHHHHH"), Some((8, "AH".into(), None)));
    assert_eq!(sub_goal(Rules::Classic, 3, "CC", "CC"), None);
}

#[test]
fn a_search_runs_in_slices_with_progress() {
    let mut job = Solver::search(&Puzzle::tower(variant(Rules::Linear, 4), 9).unwrap());
    let mut progress = vec![];
    while job.step().is_none() {
        progress.push(job.progress());
    }
    assert!(progress.len() > 5 && progress.is_sorted() && progress[progress.len() - 1] > 0.8);
}

#[test]
fn a_foreign_position_has_no_path() {
    for pegs in [3, 4] {
        let solver = solve(&puzzle(Rules::Classic, pegs, "AA", "CC"));
        for position in [at("AH"), at("AAA")] {
            assert!(!solver.distance(position).exact);
            assert_eq!((solver.next_move(position), solver.sub_goal(position)), (None, None));
        }
    }
}
