//! The lessons that ship.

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
