//! Damaged lessons and damaged answers are refused or read, and never panic.

use nimtower_core::random::Random;
use nimtower_model::lesson::Progress;

use crate::course::finish;
use crate::{COURSE, compile, lesson_with, step_with};

fn cases() -> u64 {
    let raised = std::env::var("PROPTEST_CASES").ok();
    raised.and_then(|count| count.parse().ok()).unwrap_or(200)
}

fn mutate(text: &str, random: &mut Random) -> String {
    let alphabet: Vec<_> = "_~!,:.+-*^?=#{}` \n0129ABCHwxω€".chars().collect();
    let mut text: Vec<_> = text.chars().collect();
    for _ in 0..=random.below(4) {
        let at = random.below(text.len() as u32) as usize;
        let new = random
            .pick(&alphabet)
            .copied()
            .filter(|_| random.below(3) > 0);
        let end = text.len().min(at + random.below(3) as usize);
        text.splice(at..end, new);
    }
    text.into_iter().collect()
}

#[test]
fn damaged_answers_keep_their_meaning_when_written_again() {
    let finished: Vec<_> = COURSE
        .iter()
        .map(|lesson| finish(lesson).progress)
        .collect();
    for seed in 0..cases() {
        let random = &mut Random::new(seed);
        let good = random.pick(&finished).unwrap();
        if let Some(read) = Progress::read(good.lesson, &mutate(&good.spell(), random)) {
            assert_eq!(
                Progress::read(good.lesson, &read.spell()),
                Some(read),
                "seed {seed}"
            );
        }
    }
}

#[test]
fn a_damaged_lesson_that_compiles_can_be_solved() {
    let steps = [
        step_with(
            "a",
            "widget: hanoi?disks=2; goal: reach ?C",
            "### wrong moves AC\nx",
        ),
        step_with(
            "b",
            "widget: table?size=4; goal: cell row=1 value=2",
            "### wrong 1,1\nx",
        ),
        step_with(
            "c",
            "widget: nim?heaps=1,2; goal: win",
            "### wrong moves 1:0\nx",
        ),
        step_with("d", "goal: equation 2*x = 1", "### wrong 2\nx"),
        step_with(
            "e",
            "goal: choose",
            "### choice right\na\n### choice\nb\n\nx",
        ),
    ];
    let good = lesson_with(&steps.concat());
    compile(&good, &good).unwrap();
    for seed in 0..cases() {
        let text = mutate(&good, &mut Random::new(seed));
        let steps = compile(&text, &text).map_or(&[][..], |lessons| lessons[0].steps);
        let mut tasks = steps.iter().filter(|step| step.task.is_some());
        assert!(tasks.all(|step| step.solution().is_some()), "seed {seed}");
    }
}
