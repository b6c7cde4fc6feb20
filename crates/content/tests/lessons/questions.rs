//! A teacher's own questions and files.

use nimtower_model::authoring::{AnswerPart, Cause, MOST_BYTES, Material, OwnQuestion};
use nimtower_model::exercise::Exercise;
use nimtower_model::lang::Lang;
use nimtower_model::lesson::{
    Course, GoalKind, LONGEST_TEXT, Lessons, Library, PlayerAction, Setup, Status, Work,
};
use nimtower_model::options::{Keyword, Options};
use nimtower_model::state::{Model, Opening};

use crate::player::Trial;
use crate::{lesson_with, step_with};

fn question(goal: GoalKind, answer: &str, beside: &str) -> OwnQuestion {
    OwnQuestion {
        text: "Solve $4 \\otimes x = 7$.".into(),
        goal,
        answer: answer.into(),
        choices: vec!["`a`".into(), "b".into()],
        exercise: beside.parse().ok(),
        ..OwnQuestion::default()
    }
}

/// As it arrives at a pupil's.
fn handed_out(material: &Material) -> Result<Setup, Cause> {
    let options = Options::from_query(&material.write().to_query()).only(Material::OPTIONS);
    Material::read(&options).set_up(&Trial::course()).map_err(|flaw| flaw.cause)
}

fn set_up(question: OwnQuestion) -> Result<Setup, Cause> {
    handed_out(&Material::Question(Box::new(question)))
}

fn work_on(setup: &Setup, actions: Vec<PlayerAction>) -> Work {
    let mut lessons = Lessons::<Trial>::open(setup.clone(), Work::default(), &Opening::default());
    actions.into_iter().for_each(|it| drop(lessons.apply(it.into(), 0)));
    Work::read(&Options::from_query(&lessons.work().write().to_query()))
}

#[test]
fn a_question_of_each_kind_is_done_only_by_its_answer() {
    for goal in GoalKind::all() {
        let (written, beside, right) = match goal {
            GoalKind::Number => ("5*7", "table", "13"),
            GoalKind::Numbers => ("{{moves disks=5..6}}", "hanoi", "31 und 63"),
            GoalKind::Choose => ("2", "", "2"),
            GoalKind::Equation => ("4 ⊗ x = 7", "calc", "x = 11"),
            GoalKind::Text => ("", "nim", "Because."),
            GoalKind::Solve | GoalKind::Fewest => ("", "hanoi?disks=2", "ABACBC"),
            GoalKind::Reach => ("?c", "hanoi?disks=2", "ABAC"),
            GoalKind::Cell => ("row=4 value=1", "table?op=mul", "4,15"),
            GoalKind::Win => ("", "nim?heaps=1,2", "2:1,1:0,2:0"),
            GoalKind::WinningMove => ("", "nim?heaps=1,2,7", "3:3"),
            GoalKind::Evaluate => ("1+3 using ω", "calc", "w^3"),
            GoalKind::Program => ("", "code?disks=2&test=one", "ABACBC\nprint('AB AC BC')"),
        };
        let setup = set_up(question(goal, written, beside)).unwrap();
        assert!(
            !setup.outcome(&work_on(&setup, vec![PlayerAction::Check])).finish().complete,
            "{goal:?}"
        );
        let draft = match setup.steps(Lang::EN)[0].work_with(right) {
            Some(work) => PlayerAction::Widget(1, Box::new(work)),
            None => PlayerAction::Type(right.into()),
        };
        let outcome = setup.outcome(&work_on(&setup, vec![draft, PlayerAction::Check])).finish();
        assert_eq!((outcome.complete, outcome.score), (true, 100), "{goal:?}");
        assert_eq!(setup.is_scored(), goal != GoalKind::Text);
    }
}

#[test]
fn a_question_that_cannot_work_is_refused_with_its_cause() {
    for (goal, answer, beside, cause) in [
        (GoalKind::Number, "", "", Cause::NoAnswer),
        (GoalKind::Number, "1/0", "", Cause::Expression),
        (GoalKind::Numbers, "one, two", "", Cause::GoalForm),
        (GoalKind::Choose, "3", "", Cause::RightChoice),
        (GoalKind::Equation, "0*x = 1", "", Cause::Unsolvable),
        (GoalKind::Win, "", "nim?heaps=1,2,3", Cause::Unwinnable),
        (GoalKind::Solve, "", "hanoi?mode=duel&disks=3&first=opponent", Cause::Unwinnable),
        (GoalKind::Solve, "", "hanoi?disks=3&max-moves=6", Cause::Unsolvable),
        (GoalKind::Reach, "??C", "hanoi?disks=3&max-moves=3", Cause::Unsolvable),
        (GoalKind::Fewest, "", "hanoi?mode=race", Cause::ModeBesideGoal),
        (GoalKind::Cell, "1,2", "table?mode=quiz", Cause::ModeBesideGoal),
        (GoalKind::Cell, "1,2", "table?cell=1,2", Cause::MetAlready),
        (GoalKind::Cell, "1,2", "calc", Cause::NeedsWidget),
    ] {
        assert_eq!(set_up(question(goal, answer, beside)), Err(cause), "{answer} {beside}");
    }
    assert_eq!(
        set_up(OwnQuestion { answer: "1".into(), ..OwnQuestion::default() }),
        Err(Cause::NoText)
    );
}

#[test]
fn free_text_comes_back_as_it_was_last_written() {
    let setup = set_up(question(GoalKind::Text, "", "")).unwrap();
    let last = "100% sure:\n  a~b_c & <b>%7E";
    let typed = |text: &str| PlayerAction::Type(text.into());
    let actions = vec![
        typed("First"),
        PlayerAction::Check,
        typed(last),
        typed(&"x".repeat(LONGEST_TEXT + 1)),
    ];
    let response = &setup.responses(&work_on(&setup, actions))[0];
    assert_eq!(
        (&*response.answer, response.status, response.is_free_text),
        (last, Status::Met, true)
    );
}

#[test]
fn code_keeps_its_indentation_in_a_link() {
    let text = "    if n > 1:\n        move(n)".into();
    let setup = set_up(OwnQuestion { text, ..question(GoalKind::Text, "", "") }).unwrap();
    let shown = setup.steps(Lang::EN)[0].question.as_ref().unwrap().text.to_string();
    assert_eq!(shown, "<pre><code>if n &gt; 1:\n    move(n)</code></pre>");
}

#[test]
fn the_fields_of_a_form_spell_the_goal() {
    use AnswerPart::*;
    for (goal, typed, key) in [
        (GoalKind::Cell, [(Column, "2"), (CellValue, " 1"), (Row, "4"), (Column, "")], "4,5"),
        (GoalKind::Evaluate, [(Words, "3 "), (Value, "2"), (Words, "3 *"), (Value, "1")], "3*2"),
    ] {
        let mut question = OwnQuestion::default();
        question.set_goal(goal);
        assert_eq!(question.check().unwrap_err().cause, Cause::NoAnswer);
        typed.into_iter().for_each(|(part, text)| question.set_answer_part(part, text));
        assert_eq!(question.check().unwrap().solution(), Some(key));
    }
}

#[test]
fn what_the_teacher_looks_at_is_not_handed_out() {
    for (looked_at, set_up) in [
        ("hanoi?disks=3&views=graph", "hanoi?disks=3"),
        ("table?op=mul&cell=4,15", "table?op=mul"),
        ("calc?expr=7/4", "calc"),
    ] {
        let mut question = question(GoalKind::Number, "1", set_up);
        let before = question.clone();
        question.set_setup(looked_at.parse::<Exercise>().unwrap().setup);
        assert_eq!(question, before);
    }
}

#[test]
fn removing_a_choice_keeps_the_right_one_marked() {
    for (removed, right) in [(0, "1"), (1, ""), (2, "2")] {
        let mut question = question(GoalKind::Choose, "2", "");
        question.choices.push("c".into());
        question.remove_choice(removed);
        assert_eq!(question.answer, right);
    }
}

#[test]
fn a_lesson_or_one_of_its_steps_is_handed_out() {
    let text = lesson_with(&step_with("own", "goal: number 7", ""));
    let file = |only: &str| Material::File { text: text.clone(), only: Some(only.into()) };
    assert_eq!(handed_out(&file("own")).unwrap().title(Lang::DE), "Title: Step");
    assert_eq!(handed_out(&file("summary")), Err(Cause::NoStep));
    assert_eq!(handed_out(&Material::lesson("trial")).unwrap().steps(Lang::EN).len(), 3);
    assert_eq!(
        Material::lesson("trial").set_up(&Course::default()).unwrap_err().cause,
        Cause::NoLesson
    );
}

#[test]
fn a_file_has_its_limits() {
    let cause = |text: &str| Material::compile_file(text).err().map(|flaw| flaw.cause);
    let steps = |count| {
        let step =
            |number| step_with(&format!("s{number}"), "widget: hanoi?disks=3; goal: fewest", "");
        lesson_with(&String::from_iter((0..count).map(step)))
    };
    assert_eq!((cause(&steps(100)), cause(&steps(101))), (None, Some(Cause::TooManySteps)));
    let padded = |size: usize| steps(1) + &"x".repeat(size - steps(1).len());
    assert_eq!(
        (cause(&padded(MOST_BYTES)), cause(&padded(MOST_BYTES + 1))),
        (None, Some(Cause::TooLarge))
    );
    assert_eq!(Material::decode(b"# T\xfcrme").unwrap_err().cause, Cause::Encoding);
}
