//! Claims about the Tower of Hanoi.

use std::collections::HashSet;

use nimtower_core::hanoi::{
    Duel, DuelSolver, Graph, Move, Peg, Position, Prospect, Puzzle, Solver, Variant,
};
use nimtower_core::nimber::Nimber;
use nimtower_model::hanoi::Setup;
use nimtower_model::options::Options;

fn puzzle(query: &str) -> Puzzle {
    let (setup, problems) = Setup::read(&Options::from_query(query));
    assert_eq!(problems, []);
    setup.puzzle
}

/// The positions of the shortest solution, its start included.
fn path(query: &str) -> Vec<Position> {
    let puzzle = puzzle(query);
    let rest = Solver::search(&puzzle).finish().path(puzzle.start());
    [puzzle.start()].into_iter().chain(rest.map(|(_, next)| next)).collect()
}

fn fewest(query: &str) -> usize {
    path(query).len() - 1
}

/// Each move of the shortest solution, with its disk.
fn solution(query: &str) -> Vec<(u8, Move)> {
    let path = path(query);
    path.windows(2).map(|pair| pair[0].move_to(pair[1]).unwrap()).collect()
}

fn positions(disks: u8) -> impl Iterator<Item = Position> {
    Graph::new(Variant::CLASSIC, disks).unwrap().positions()
}

fn third(one: Peg, other: Peg) -> Peg {
    Peg::ALL[3 - one.index() - other.index()]
}

#[test]
fn the_formulas_for_three_pegs_hold() {
    for n in 1..=6 {
        assert_eq!(fewest(&format!("disks={n}")), 2usize.pow(n) - 1);
        let linear: HashSet<_> = path(&format!("rules=linear&disks={n}")).into_iter().collect();
        assert_eq!(linear.len(), 3usize.pow(n));
        assert_eq!(fewest(&format!("rules=linear&disks={n}")), linear.len() - 1);

        let p = |n| fewest(&format!("rules=cyclic&goal=B&disks={n}"));
        let q = |n| fewest(&format!("rules=cyclic&disks={n}"));
        assert_eq!((p(n + 1), q(n + 1)), (2 * q(n) + 1, 2 * q(n) + p(n) + 2));
    }
    assert_eq!(path("rules=triangle&disks=2"), path("disks=2"));
}

#[test]
fn the_alternating_binary_and_gray_rules_describe_the_shortest_solution() {
    for n in 1..=8 {
        let mut switches = 0;
        for (k, (disk, step)) in (1u32..).zip(solution(&format!("disks={n}"))) {
            assert_eq!(u32::from(disk), k.trailing_zeros() + 1);
            let is_clockwise = step.to.index() == (step.from.index() + 1) % 3;
            assert_eq!(is_clockwise, (n - disk) % 2 == 1);
            switches ^= 1 << (disk - 1);
            assert_eq!(Nimber(switches), Nimber(k.into()) + Nimber((k / 2).into()));
        }
    }
}

#[test]
fn the_printed_program_solves_the_tower_with_the_stack_that_the_lesson_asks_for() {
    fn run(n: u8, [from, to, spare]: [Peg; 3], open: u8, printed: &mut Vec<(Move, u8)>) {
        if n > 0 {
            run(n - 1, [from, spare, to], open + 1, printed);
            printed.push((Move::new(from, to), open));
            run(n - 1, [spare, to, from], open + 1, printed);
        }
    }
    let mut printed = Vec::new();
    run(10, [Peg::A, Peg::C, Peg::B], 1, &mut printed);
    let expected = solution("disks=10").into_iter().map(|(disk, step)| (step, 10 - disk + 1));
    assert_eq!(printed, expected.collect::<Vec<_>>());
}

#[test]
fn the_way_to_a_tower_gives_the_distance_and_the_move_from_every_position() {
    let solver = Solver::search(&puzzle("disks=5")).finish();
    for position in positions(5) {
        let (mut target, mut costs, mut next) = (Peg::C, 0, None);
        for disk in (1..=5).rev() {
            let peg = position.peg_of(disk);
            if peg != target {
                (costs, next) = (costs + (1 << (disk - 1)), Some(Move::new(peg, target)));
                target = third(peg, target);
            }
        }
        assert_eq!(solver.distance(position).moves, costs);
        assert_eq!(solver.next_move(position), next);
        let choices = Variant::CLASSIC.legal_moves(position).count();
        assert_eq!(choices, if position.tower_peg().is_some() { 2 } else { 3 });
    }
}

#[test]
fn the_common_mistakes_cost_what_the_guide_says() {
    assert_eq!(1 + fewest("start=BAA"), fewest("disks=3") + 1);
    let smallest = solution("disks=4").into_iter().filter(|(disk, _)| *disk == 1);
    assert_eq!(smallest.clone().count(), 8);
    assert!(smallest.filter(|(_, step)| step.from == Peg::C).count() > 1);
}

#[test]
fn on_three_pegs_only_one_disk_can_pass_a_parked_tower() {
    for (disks, parked) in (2..=6).flat_map(|disks| (1..disks).map(move |parked| (disks, parked))) {
        let park = |tower: Position| (1..=parked).fold(tower, |it, disk| it.with(disk, Peg::B));
        let [start, goal] = [Peg::A, Peg::C].map(|peg| park(Position::tower(peg, disks).unwrap()));
        let (mut reached, mut waiting) = (HashSet::from([start]), vec![start]);
        while let Some(position) = waiting.pop() {
            let next = Variant::CLASSIC.successors(position).map(|(_, next)| next);
            waiting.extend(next.filter(|next| park(*next) == *next && reached.insert(*next)));
        }
        assert_eq!(reached.contains(&goal), parked == disks - 1);
    }
}

#[test]
fn the_splits_on_four_pegs_are_the_best() {
    let best = |disks: u8| {
        let parked = |k| 2 * fewest(&format!("pegs=4&disks={k}"));
        let plan = |k: &u8| parked(*k) + fewest(&format!("disks={}", disks - k));
        let least = fewest(&format!("pegs=4&disks={disks}"));
        (1..disks).filter(|k| plan(k) == least).collect::<Vec<_>>()
    };
    assert_eq!(best(6), [3]);
    assert!(best(8).contains(&4));
}

#[test]
fn the_duel_is_won_on_three_pegs_and_drawn_on_four() {
    let prospect = |query: String| {
        let puzzle = puzzle(&query);
        let solver = DuelSolver::search(&puzzle).unwrap().finish();
        solver.prospect(&Duel::new(puzzle).unwrap())
    };
    for n in 2..=5 {
        assert_eq!(prospect(format!("disks={n}")), Prospect::WinsIn((1 << n) - 1));
        assert_eq!(prospect(format!("pegs=4&disks={n}")), Prospect::Draw);
    }
}
