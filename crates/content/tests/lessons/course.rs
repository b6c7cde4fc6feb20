//! The lessons that ship.

use nimtower_content::lessons;
use nimtower_core::random::Random;
use nimtower_model::authoring::Material;
use nimtower_model::lang::Lang;
use nimtower_model::lesson::{Lesson, Lessons, Library, PlayerAction, Status, Work};
use nimtower_model::state::{Model, Scored};

use crate::player::{answer, play, player};
use crate::tab::Tab;
use crate::{Shipped, content};

/// Works through a lesson with the core's own solutions.
pub fn finish(lesson: &Lesson) -> Tab<Lessons<Shipped>> {
    let mut tab = Tab::open(&format!("name={}", lesson.id));
    for step in lesson.steps() {
        answer(&mut tab, step.solution().unwrap_or_default());
        play(&mut tab, [PlayerAction::Next]);
    }
    tab
}

#[test]
fn every_lesson_can_be_finished_and_its_work_fits_a_scorm_record() {
    let mut length = 0;
    for lesson in Shipped::course().lessons() {
        assert!((8..=14).contains(&lesson.steps().len()), "{}", lesson.id);
        let tab = finish(lesson);
        let work = tab.model().work().write();
        length += work.to_query().len();
        let outcome = tab.model().setup().outcome(&Work::read(&work)).finish();
        assert_eq!(
            (outcome.complete, outcome.score, tab.score()),
            (true, 100, Some(100)),
            "{}",
            lesson.id
        );
    }
    assert!(length < 3000, "{length}");
}

#[test]
fn the_course_comes_out_of_its_data_as_it_went_in() {
    assert!(lessons::read(&content()).unwrap() == Shipped::course());
}

#[test]
fn each_lesson_is_a_starting_point_for_a_teacher() {
    for lesson in Shipped::course().lessons() {
        for lang in Lang::all() {
            let own = Material::compile_file(&lesson.edition(lang).markdown).unwrap();
            assert_eq!(own.edition(Lang::DE).title, lesson.edition(lang).title);
        }
    }
}

#[test]
fn the_live_score_is_the_replayed_one() {
    let course = Shipped::course();
    for seed in 0..40 {
        let random = &mut Random::new(seed);
        let lesson = random.pick(course.lessons()).unwrap();
        let mut tab =
            Tab::<Lessons<Shipped>>::open(&format!("name={}&view=presentation", lesson.id));
        while let Some(step) = player(&tab).step().cloned() {
            let right = step.solution().unwrap_or_default();
            let first_move = right.split(',').next().filter(|_| right.contains(':'));
            let wrong = ["1", "2", "1,2", "AB", "ABBA", first_move.unwrap_or("1:0")];
            match random.below(12) {
                0 => play(&mut tab, [PlayerAction::Hint]),
                1 => play(&mut tab, [PlayerAction::ShowAnswer]),
                2 => play(&mut tab, [PlayerAction::Retry]),
                3 => tab = tab.reload(),
                4..7 => answer(&mut tab, random.pick(&wrong).unwrap()),
                _ => answer(&mut tab, right),
            }
            let live = player(&tab).progress().outcome();
            let read = Lessons::<Shipped>::read(&tab.widget.link_with_work());
            assert_eq!(
                Lessons::<Shipped>::outcome(&read.setup, &read.work).finish(),
                live,
                "seed {seed}"
            );
            assert!(tab.score().is_none_or(|it| it == live.score), "seed {seed}");
            if player(&tab).progress().status(player(&tab).page()) != Some(Status::Open) {
                play(&mut tab, [PlayerAction::Next]);
            }
        }
    }
}
