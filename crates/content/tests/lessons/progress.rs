//! Working through a lesson: turning pages, the score, and what is kept.

use std::sync::LazyLock;

use nimtower_model::lesson::{self, Action, Feedback, Lesson, Saved, Setup, State, Status, View};
use nimtower_model::options::Options;
use nimtower_model::stored;

use crate::{compile, lesson_with, step_with};

static TRIAL: LazyLock<&[Lesson]> = LazyLock::new(|| {
    let steps = [
        "## Read {#read}\nText.\n".into(),
        step_with("sum", "goal: number {{nim 1+2}}", ""),
        step_with(
            "tower",
            "widget: hanoi?disks=2; goal: solve",
            "### wrong detour\nx",
        ),
    ];
    let text = lesson_with(&steps.concat());
    compile(&text, &text).unwrap()
});

fn options(query: &str) -> Options {
    Options::from_query(query).with("name", "Trial")
}

fn setup(query: &str) -> Setup {
    Setup::read(&TRIAL, &options(query)).0.unwrap()
}

fn after(query: &str, actions: &[Action]) -> State {
    let mut state = State::new(setup(query));
    actions.iter().for_each(|it| state.apply(it.clone()));
    state
}

fn draft(text: &str) -> Action {
    Action::Draft(text.into())
}

#[test]
fn an_open_task_bars_the_way_except_in_a_presentation() {
    let mut state = after("", &[Action::Back, Action::Next, Action::Next]);
    assert_eq!(
        (state.page_name(), state.feedback()),
        ("sum", Some(&Feedback::TaskFirst))
    );
    state.apply(Action::Switch(View::Presentation));
    (0..5).for_each(|_| state.apply(Action::Next));
    assert_eq!(state.page_name(), "summary");
    assert!(!state.progress.outcome().complete);
}

#[test]
fn a_linked_step_stays_within_reach_and_keeps_its_game() {
    let state = after("step=tower", &[draft("AB"), Action::Back, Action::Next]);
    assert_eq!((state.page_name(), state.draft()), ("tower", "AB"));
    assert!(!state.can_go(3));
}

#[test]
fn only_new_wrong_answers_count() {
    let check = Action::Check;
    let actions = [draft("x"), check.clone(), draft("4"), check.clone(), check];
    assert_eq!(after("step=sum", &actions).progress.spell(), "sum_1_4");
}

#[test]
fn a_question_loses_half_to_a_mistake_and_a_game_nothing() {
    let outcome = |answers| lesson::outcome(&TRIAL, &options("").with("answers", answers));
    for (answers, complete, score, assisted) in [
        ("sum_0_3~tower_5_ABACBC", true, 100, false),
        ("sum_1_3~tower_0_ABACBC", true, 75, false),
        ("sum_1!_4~tower_0_ABACBC", true, 50, true),
        ("sum_0_4~tower_0_AC", false, 0, false),
        ("gone_0_1~sum_0_3", false, 50, false),
    ] {
        let outcome = outcome(answers);
        let found = (outcome.complete, outcome.score, outcome.assisted);
        assert_eq!(found, (complete, score, assisted), "{answers}");
    }
}

#[test]
fn a_met_task_stays_met() {
    let actions = [
        draft("ABACBC"),
        draft("ABAC"),
        Action::ShowAnswer,
        Action::Hint,
    ];
    assert_eq!(
        after("step=tower", &actions).progress.spell(),
        "tower_0_ABACBC"
    );
}

#[test]
fn a_long_game_is_kept_without_its_circles() {
    let kept = |moves: &str| {
        after("step=tower", &[draft(moves)])
            .entry()
            .unwrap()
            .answer
            .clone()
    };
    let short = "ABBA".repeat(30) + "ABACBAAC";
    assert_eq!(kept(&short), short);
    assert_eq!(kept(&("ABBA".repeat(31) + "ABACBC")), "ABACBC");
}

#[test]
fn bad_options_are_named() {
    for (option, value) in [
        ("name", "none"),
        ("step", "none"),
        ("view", "none"),
        ("answers", "sum"),
        ("answers", "sum_1_2~sum_1_3"),
    ] {
        let (_, problems) = Setup::read(&TRIAL, &options("").with(option, value));
        assert_eq!(
            Vec::from_iter(problems.iter().map(|it| it.option)),
            [option]
        );
    }
}

const FIXTURE: &str = include_str!("../../../model/tests/fixtures/lesson-v1.json");

#[test]
fn the_stored_format_reads_and_writes_as_before() {
    let saved: Saved = stored::decode(FIXTURE).unwrap();
    let state = State::restore(&setup(""), saved.clone()).unwrap();
    assert_eq!(
        (state.page_name(), state.progress.status(1)),
        ("tower", Some(Status::Met))
    );
    assert_eq!(state.widget_options().get("moves"), Some("AB,AC"));
    assert_eq!(stored::encode(&state.save()), FIXTURE.trim());

    let linked = State::restore(&setup("step=read"), saved).unwrap();
    assert_eq!((linked.page_name(), linked.draft()), ("read", ""));
}

#[test]
fn merging_keeps_the_better_of_each_answer() {
    let save = |answers| State::new(setup(answers)).save();
    let other = save("answers=sum_2!_4~tower_0_ABACBC");
    let merged = save("answers=sum_0_3").merged(&other, &TRIAL[0]).unwrap();
    assert_eq!(merged, save("answers=sum_0_3~tower_0_ABACBC"));
}
