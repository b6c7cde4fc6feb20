//! A teacher's lesson, a text in a form, or the options of a single question. After a zero byte
//! follows a pupil's answer.

#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use nimtower_fuzz::Sample;
use nimtower_model::authoring::{Material, OwnQuestion};
use nimtower_model::lesson::{Library, Step, Verdict};
use nimtower_model::options::Options;
use nimtower_model::prose::Prose;

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    nimtower_fuzz::mutate(data, size, max_size, seed)
});

fuzz_target!(|bytes: &[u8]| {
    let whole = String::from_utf8_lossy(bytes);
    let (text, answer) = whole.split_once('\0').unwrap_or((&whole, ""));
    for prose in [text.parse::<Prose>().ok(), OwnQuestion::typeset(text).ok()].iter().flatten() {
        assert!(prose.to_string().parse::<Prose>().is_ok(), "what is written can be read");
    }
    match Material::compile_file(text) {
        Ok(lesson) => lesson.steps().iter().for_each(|step| check(step, answer)),
        Err(flaw) => assert!(flaw.line.is_none_or(|it| it <= text.split(['\n', '\r']).count())),
    }
    let course = Sample::course();
    if let Material::Question(question) = Material::read(&Options::from_query(text))
        && let Ok(step) = question.check()
    {
        check(&step, answer);
    }
    if !answer.is_empty() {
        course.lessons()[0].steps().iter().for_each(|step| _ = step.judge(answer));
    }
});

fn check(step: &Step, answer: &str) {
    if let Some(solution) = step.solution() {
        assert_eq!(step.judge(solution), Verdict::Met);
    }
    step.judge(answer);
    step.work_with(answer).and_then(|work| step.answer_in(&work));
}
