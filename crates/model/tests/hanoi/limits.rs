//! What would freeze a page, or fill its memory.

use nimtower_model::hanoi::{BadMoves, MOST_DUEL_MOVES, Match, Why, solvers};
use nimtower_model::options::{Accepts, Options};
use nimtower_model::state::Model;

use crate::{history, setup};

fn refusal(query: &str) -> Accepts<Why> {
    Match::read(&Options::from_query(query)).problems.remove(0).accepts
}

#[test]
fn a_duel_of_a_million_moves_is_refused() {
    let too_many = BadMoves::TooMany { most: MOST_DUEL_MOVES };
    assert_eq!(
        refusal("mode=duel&disks=20&moves=auto1048575"),
        Accepts::Other(Why::Moves(too_many))
    );
    assert_eq!(history("mode=duel&disks=13&moves=auto8191").cursor(), 8191);
}

#[test]
fn runs_of_the_solver_in_a_row_are_one_and_others_are_limited() {
    let query = |run: &str| format!("disks=64&moves={}", vec![run; 55_000].join(","));
    assert_eq!(history(&query("auto1")).to_string(), "auto55000");
    assert_eq!(refusal(&query("auto1,BA")), Accepts::Other(Why::Moves(BadMoves::TooManyRuns)));
}

#[test]
fn boards_share_one_search() {
    let puzzle = setup("rules=cyclic&pegs=4&disks=9").puzzle;
    let (mut first, second) = (solvers::search(puzzle), solvers::search(puzzle));
    assert_eq!(first.step(), None);
    assert_eq!(second.finish(), first.finish());
}

#[test]
fn searches_wait_their_turn_and_the_oldest_table_gives_way() {
    let puzzle = |goal| setup(&format!("pegs=4&disks=12&goal={goal}")).puzzle;
    let [first, second, third] = ["B", "C", "D"].map(puzzle);
    let (mut given_up, mut waiting) = (solvers::search(third), solvers::search(first));
    assert_eq!((given_up.step(), waiting.step(), waiting.progress()), (None, None, 0.0));
    drop(given_up);
    waiting.finish();
    assert!(solvers::searched(&third).is_none());

    solvers::search(second).finish();
    assert_eq!(solvers::bytes_kept(), solvers::MOST_BYTES);
    assert_eq!(solvers::search(third).step(), None);
    assert!(solvers::searched(&first).is_none() && solvers::searched(&second).is_some());
}
