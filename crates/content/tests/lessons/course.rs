//! The lessons that ship.

use nimtower_core::impartial::{Coin, CoinGame, HeapGame, Heaps, Position};
use nimtower_core::nimber::Nimber;
use nimtower_core::nimber::expression::evaluate;
use nimtower_model::lesson::{self, Action, Lesson, Setup, State};
use nimtower_model::options::Options;

use crate::COURSE;

/// Works through a lesson with the core's own solutions.
pub fn finish(lesson: &Lesson) -> State {
    let options = Options::default().with("name", lesson.id);
    let mut state = State::new(Setup::read(&COURSE, &options).0.unwrap());
    for step in lesson.steps {
        state.apply(Action::Draft(step.solution().unwrap_or_default()));
        state.apply(Action::Check);
        state.apply(Action::Next);
    }
    state
}

#[test]
fn every_lesson_can_be_finished_and_its_work_fits_a_scorm_record() {
    let mut length = 0;
    for lesson in *COURSE {
        assert!((8..=14).contains(&lesson.steps.len()), "{}", lesson.id);
        let work = finish(lesson).work();
        length += work.to_query().len();
        let outcome = lesson::outcome(&COURSE, &work.with("name", lesson.id));
        assert_eq!(
            (outcome.complete, outcome.score),
            (true, 100),
            "{}",
            lesson.id
        );
    }
    assert!(length < 3000, "{length}");
}

fn heaps(text: &str) -> Position {
    Position::Heaps(Heaps::parse(text, &HeapGame::Nim).unwrap())
}

#[test]
fn what_the_lessons_say_about_games_is_true() {
    for losing in ["1,1", "4,4", "1,2,3", "4@kayles,8@kayles"] {
        assert!(!heaps(losing).analysis().mover_wins, "{losing}");
    }
    for (position, only) in [("1,2,7", "3:3"), ("5,9,10", "1:3")] {
        assert_eq!(
            heaps(position).analysis().winning_moves,
            [only.parse().unwrap()]
        );
    }
    let kayles = HeapGame::kayles().sequence(200).unwrap().finish();
    assert!(!kayles.values[1..].contains(&0));
    for place in 1..=16u32 {
        let coin = |row, column| Coin { row, column };
        assert_eq!(
            CoinGame::Ruler.value(coin(0, place - 1)).0,
            1 << place.trailing_zeros()
        );
        assert_eq!(CoinGame::Corners.value(coin(0, place - 1)), Nimber::ZERO);
    }
}

#[test]
fn what_the_lessons_say_about_fields_is_true() {
    let value = |text: &str| evaluate(text).finish().unwrap().text;
    let sorted = |each: &dyn Fn(u64) -> String| {
        let mut values: Vec<u64> = (1..16).map(|x| each(x).parse().unwrap()).collect();
        values.sort();
        values.dedup();
        values
    };
    assert_eq!(sorted(&|x| value(&format!("order({x})"))), [1, 3, 5, 15]);
    assert_eq!(sorted(&|x| value(&format!("{x}^2"))).len(), 15);
    assert_eq!(sorted(&|x| value(&format!("{x}^3"))), [1, 8, 10, 13, 14]);
    for (claim, result) in [
        ("order(4)", "15"),
        ("2*4", "8"),
        ("w^9", "1"),
        ("256*256", "384"),
    ] {
        assert_eq!(value(claim), result);
    }
    for (base, first_finite) in [("w", 3), ("[w^w]", 5)] {
        let is_finite = |power: &u32| !value(&format!("{base}^{power}")).contains('w');
        assert_eq!((1..9).find(is_finite), Some(first_finite));
    }
    assert!((1..=6).all(|n| !((1u128 << (1 << n)) - 1).is_multiple_of(9)));
}
