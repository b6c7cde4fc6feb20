use nimtower_core::hanoi::{IllegalMove, Move, Peg, Position};
use nimtower_model::hanoi::{Action, Ending, Game, Help, History, Refused};
use proptest::prelude::*;

use crate::{game, play, solver};

fn act(game: &mut Game, action: Action, now: u64) -> String {
    game.apply(action, now).unwrap();
    game.position().to_string()
}

#[test]
fn the_clock_runs_from_the_first_move_to_the_win() {
    let mut game = game("disks=2");
    assert_eq!(game.elapsed(5_000), 0);
    play(&mut game, "AB", 5_000);
    assert_eq!(game.elapsed(6_500), 1_500);
    play(&mut game, "AC,BC", 9_000);
    assert_eq!(
        (game.elapsed(99_000), game.ending(99_000)),
        (4_000, Some(Ending::Won))
    );
}

#[test]
fn a_reset_can_be_undone_with_clock_and_help() {
    let mut game = game("disks=3");
    play(&mut game, "AC,AB", 1_000);
    act(&mut game, Action::Hint, 2_000);
    assert_eq!(act(&mut game, Action::Reset, 3_000), "AAA");
    assert!(game.counts_for_records());
    act(&mut game, Action::Reset, 3_500);
    assert_eq!(act(&mut game, Action::Undo, 4_000), "CBA");
    assert_eq!((game.help(), game.elapsed(9_000)), (Help::Hints, 2_000));
    assert_eq!(act(&mut game, Action::Undo, 4_000), "CAA");
}

#[test]
fn moves_from_the_link_set_no_record() {
    assert!(!game("moves=AC").counts_for_records());
}

#[test]
fn limits_end_the_game() {
    let next = || Action::Play(Move::new(Peg::B, Peg::C));
    let mut short = game("disks=2&max-moves=2");
    play(&mut short, "AB,AC", 0);
    assert_eq!(
        short.apply(next(), 0),
        Err(Refused::Over(Ending::OutOfMoves))
    );

    let mut timed = game("disks=2&max-seconds=10");
    play(&mut timed, "AB,AC", 1_000);
    assert_eq!(timed.ending(10_999), None);
    assert_eq!(
        timed.apply(next(), 11_000),
        Err(Refused::Over(Ending::OutOfTime))
    );
    assert_eq!(timed.elapsed(50_000), 10_000);
}

#[test]
fn the_solver_stops_at_the_move_limit() {
    let mut game = game("disks=3&max-moves=4");
    let solve = Action::Solve(solver(&game));
    act(&mut game, solve, 0);
    act(&mut game, Action::Seek(7), 0);
    assert_eq!((game.history().cursor(), game.can_redo(0)), (4, false));
}

#[test]
fn a_run_of_the_solver_is_stored_as_a_count() {
    let mut game = game("disks=64");
    let solve = Action::Solve(solver(&game));
    act(&mut game, solve, 0);
    assert_eq!(game.history().to_string(), format!("auto{}", u64::MAX));
    assert_eq!(
        act(&mut game, Action::Seek(1 << 63), 0),
        "B".repeat(63) + "C"
    );
    play(&mut game, "BC", 0);
    assert_eq!(
        game.work().to_query(),
        "moves=auto9223372036854775808,BC&help=solver"
    );
}

#[test]
fn the_log_holds_every_attempt() {
    let mut game = game("disks=2");
    play(&mut game, "AC", 2_500);
    let refusal = game.apply(Action::Play("AC".parse().unwrap()), 3_000);
    assert_eq!(
        refusal,
        Err(Refused::Illegal(IllegalMove::LargerOnSmaller {
            disk: 2,
            onto: 1
        }))
    );
    act(&mut game, Action::Reset, 4_000);
    play(&mut game, "AB", 4_700);
    act(&mut game, Action::Undo, 5_000);
    let csv = game.log_csv(Some(&solver(&game)));
    let rows: Vec<_> = csv.lines().skip(1).collect();
    let expected = [
        "1,move,2500,1,A,C,CA,1,3,1,0,2500",
        "1,illegal,3000,2,A,C,CA,1,3,1,1,2500",
        "2,move,700,1,A,B,BA,1,2,0,0,700",
        "2,undo,1000,,,,AA,0,3,0,0,700",
    ];
    assert_eq!(rows, expected);
}

proptest! {
    /// The plain way to keep a history is a list of all its positions.
    #[test]
    fn a_history_equals_the_list_of_its_positions(
        query in prop::sample::select(&["disks=6", "rules=triangle&disks=4", "pegs=4&disks=4"][..]),
        inputs in prop::collection::vec((0..40, any::<u8>()), 0..250),
    ) {
        let solver = solver(&game(query));
        let mut history = game(query).history().clone();
        let (variant, mut cursor) = (history.puzzle().variant(), 0);
        let mut line: Vec<Position> = vec![history.position()];
        for (kind, choice) in inputs {
            let (here, choice) = (line[cursor], usize::from(choice));
            if kind == 0 {
                cursor = choice % line.len();
                history.seek(cursor as u128);
                continue;
            }
            line.truncate(cursor + 1);
            if kind == 1 {
                line.extend(solver.path(here).map(|(_, position)| position));
                history.plan(&solver);
            } else {
                let options: Vec<_> = variant.successors(here).collect();
                let (step, next) = options[choice % options.len()];
                history.push(step).unwrap();
                line.push(next);
                cursor += 1;
            }
            prop_assert_eq!(history.position(), line[cursor]);
        }
        let read = History::parse(*history.puzzle(), &history.to_string()).unwrap();
        let positions: Vec<_> = (0..=read.len()).map(|count| read.position_at(count)).collect();
        prop_assert_eq!(&positions, &line);
        let steps = line.windows(2).map(|pair| pair[0].move_to(pair[1]).unwrap().1);
        prop_assert!(history.moves().eq(steps));
    }
}
