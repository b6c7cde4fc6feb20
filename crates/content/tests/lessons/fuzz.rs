//! Damaged lessons and damaged answers are refused or read, and never panic.

use nimtower_core::random::Random;
use nimtower_model::authoring::Material;
use nimtower_model::lesson::{Library, Progress, Verdict, Work};
use nimtower_model::options::Options;
use nimtower_model::state::Model;

use crate::course::finish;
use crate::{Shipped, compile, lesson_with, step_with};

fn cases() -> u64 {
    let raised = std::env::var("PROPTEST_CASES").ok();
    raised.and_then(|count| count.parse().ok()).unwrap_or(200)
}

fn mutate(text: &str, random: &mut Random) -> String {
    let alphabet: Vec<_> = "_~!,:.+-*^?=#{}` \n0129ABCHwxω€".chars().collect();
    let mut text: Vec<_> = text.chars().collect();
    for _ in 0..=random.below(4) {
        let at = random.below(text.len() as u32) as usize;
        let new = random.pick(&alphabet).copied().filter(|_| random.below(3) > 0);
        let end = text.len().min(at + random.below(3) as usize);
        text.splice(at..end, new);
    }
    text.into_iter().collect()
}

#[test]
fn damaged_answers_keep_their_meaning_when_written_again() {
    let course = Shipped::course();
    let finished =
        Vec::from_iter(course.lessons().iter().map(|it| (it, finish(it).model().work())));
    for seed in 0..cases() {
        let random = &mut Random::new(seed);
        let (lesson, good) = random.pick(&finished).unwrap();
        let read = |answers: &str| {
            let work = Work::read(&Options::default().with("answers", answers));
            Progress::new((*lesson).clone(), None, &work.entries)
        };
        let damaged = read(&mutate(&good.spell_answers(), random));
        let again = read(&Work { entries: damaged.begun(), ..Work::default() }.spell_answers());
        assert_eq!(again.outcome(), damaged.outcome(), "seed {seed}");
        let trimmed = |it: &Progress| {
            Vec::from_iter(
                it.responses().into_iter().map(|it| (it.status, it.answer.trim().to_owned())),
            )
        };
        assert_eq!(trimmed(&again), trimmed(&damaged), "seed {seed}");
    }
}

#[test]
fn a_damaged_lesson_that_compiles_can_be_solved() {
    let steps = [
        step_with("a", "widget: hanoi?disks=2; goal: reach ?C", "### wrong moves AC\nx"),
        step_with("b", "widget: table?size=4; goal: cell row=1 value=2", "### wrong 1,1\nx"),
        step_with("c", "widget: nim?heaps=1,2; goal: win", "### wrong moves 1:0\nx"),
        step_with("d", "goal: equation 2*x = 1", "### wrong 2\nx"),
        step_with("e", "goal: choose", "### choice right\na\n### choice\nb\n\nx"),
    ];
    let good = lesson_with(&steps.concat());
    compile(&good, &good).unwrap();
    for seed in 0..cases() {
        let text = mutate(&good, &mut Random::new(seed));
        let lesson = Material::compile_file(&text);
        for step in lesson.iter().flat_map(|it| it.steps()).filter(|it| it.question.is_some()) {
            assert_eq!(step.judge(step.solution().unwrap()), Verdict::Met, "seed {seed}");
        }
    }
}
