//! Nobody's work is lost, or credited to another pupil.

use nimtower_model::assignment::player::{Action, Screen};
use nimtower_model::assignment::{Activity, Code, SavedAttempts, Work};
use nimtower_model::hanoi::{self, BlindAction, Match, Seat};
use nimtower_model::lesson::{Lessons, PlayerAction};
use nimtower_model::options::Options;
use nimtower_model::saving::{RecordKind, Saves, Storage};
use nimtower_model::state::{Event, Model, OpenWidget, Opening, Reading};
use nimtower_model::{exercise, stored};

use crate::pupil::{HEAP, LONG_TOWER, Player, TOWER, lesson, two_tasks};
use crate::tab::{Device, Tab};
use crate::{NoLessons, code_of, sample, sample_attempt};

const FIRST: &str = include_str!("../fixtures/assignment-progress-v1.json");
const SECOND: &str = include_str!("../fixtures/assignment-progress-v2.json");

fn names(tab: &Tab<Player>) -> Vec<String> {
    tab.model().earlier_attempts().into_iter().map(|it| it.name).collect()
}

#[test]
fn an_untouched_tab_erases_nothing() {
    let (device, code) = (Device::default(), two_tasks());
    let (mut worked, idle) = (device.assign(&code), device.assign(&code));
    worked.work(0, "moves=AB");
    worked.close();
    let writes = device.storage.writes.get();
    idle.close();
    assert_eq!(device.storage.writes.get(), writes);
    assert_eq!(device.carry_on(&code).shown(0), "moves=AB");
}

#[test]
fn only_opening_stores_nothing_and_asks_nobody() {
    let (device, code) = (Device::default(), sample());
    device.assign(&code).close();
    assert!(device.storage.keys().is_empty());
    let mut leafing = device.assign(&code);
    leafing.act(Action::Go(2));
    assert_eq!(leafing.reload().model().screen(), Screen::Task(2));
    assert_eq!(device.assign(&code).model().screen(), Screen::Task(0));
}

#[test]
fn an_old_tab_gives_the_next_pupil_none_of_its_solutions() {
    let (device, code) = (Device::default(), two_tasks());
    let mut old = device.assign(&code);
    old.work(0, TOWER);
    old.rename("Ada");
    let mut new = device.carry_on(&code);
    new.act(Action::NewPupil);
    old.work(1, HEAP);
    old.close();
    new.work(0, LONG_TOWER);
    let new = new.reload();
    assert_eq!(new.handed_in(), [LONG_TOWER, ""]);
    assert_eq!((new.model().attempt().name.as_str(), names(&new)), ("", vec!["Ada".into()]));
}

#[test]
fn the_next_pupil_is_asked_and_both_attempts_are_kept() {
    let (device, code) = (Device::default(), two_tasks());
    let mut ada = device.assign(&code);
    ada.rename("Ada");
    ada.work(0, TOWER);
    ada.work(1, "moves=1:1");
    ada.close();

    let mut ben = device.assign(&code);
    assert_eq!((ben.model().screen(), names(&ben)), (Screen::Choosing, vec!["Ada".into()]));
    ben.act(Action::NewPupil);
    let mut ben = ben.reload();
    assert_eq!((ben.model().screen(), ben.scores()), (Screen::Task(0), vec![0, 0]));
    ben.work(0, LONG_TOWER);
    ben.rename("Ben");

    ben.act(Action::SwitchPupil);
    assert_eq!(names(&ben), ["Ben", "Ada"]);
    ben.act(Action::CarryOn(ben.model().earlier_attempts()[1].id));
    assert_eq!(
        (ben.model().screen(), ben.handed_in()),
        (Screen::Task(1), vec![TOWER.into(), "moves=1:1".into()])
    );
    assert_eq!(device.carry_on(&code).handed_in(), [LONG_TOWER, ""]);
}

#[test]
fn a_reload_does_not_ask_but_coming_back_to_the_tab_does() {
    let screen = |away, pages| {
        let mut tab = Device::default().assign(&two_tasks());
        tab.work(1, "moves=1:1");
        tab.wait(3_600_000);
        tab.come_back(away, pages).model().screen()
    };
    assert_eq!([screen(0, 0), screen(20_000, 0)], [Screen::Task(1); 2]);
    // Logging out and in again; and the same where the tab's history is full and grows no more.
    assert_eq!([screen(5_000, 4), screen(60_000, 0)], [Screen::Choosing; 2]);
}

#[test]
fn reloading_the_question_does_not_answer_it() {
    let mut tab = Device::default().assign(&two_tasks());
    tab.work(0, TOWER);
    assert_eq!(tab.come_back(0, 2).reload().model().screen(), Screen::Choosing);
}

#[test]
fn an_untouched_tab_asks_once_there_is_work_on_the_device() {
    let (device, code) = (Device::default(), two_tasks());
    let mut idle = device.assign(&code);
    device.assign(&code).work(0, TOWER);
    idle.sync();
    assert_eq!(idle.model().screen(), Screen::Choosing);
}

#[test]
fn a_widget_that_was_left_cannot_write_into_the_next_attempt() {
    let mut tab = Device::default().assign(&two_tasks());
    let late = Action::Work(
        tab.model().showing(),
        tab.model().assignment().tasks()[0].read_work(TOWER).into(),
    );
    tab.act(Action::NewPupil);
    tab.act(late);
    assert_eq!(tab.handed_in(), ["", ""]);
}

#[test]
fn what_is_deleted_stays_deleted() {
    let (device, code) = (Device::default(), two_tasks());
    for acts_once_more in [false, true] {
        let mut tab = device.assign(&code);
        tab.work(0, TOWER);
        tab.rename("Ada");
        device.delete_everything();
        if acts_once_more {
            tab.rename("Ada L.");
        }
        assert_eq!(tab.reload().handed_in(), ["", ""]);
        assert!(device.storage.keys().is_empty());
    }
}

#[test]
fn two_tabs_on_one_lesson_or_quiz_keep_the_answers_of_both() {
    let mut code = code_of(&["table?mode=quiz&ask=2+3,4+5"]);
    code.entries.push(lesson());
    let device = Device::default();
    let mut first = device.assign(&code);
    first.work(1, "answers=q1_0_1");
    let mut stale = device.carry_on(&code);
    first.work(1, "answers=q1_0_1~q2_0_2~q3_0_3");
    first.work(0, "answers=1");
    stale.work(1, "answers=q1_0_1~q2_1_9~q4_0_4");
    assert_eq!(stale.scores(), [50, 57], "one of two blanks, and four of seven steps");
    first.sync();
    assert_eq!(first.handed_in(), stale.handed_in());
}

#[test]
fn a_solution_is_only_replaced_by_one_as_good() {
    let mut tab = Device::default().assign(&two_tasks());
    let mut counted_after = |work| {
        tab.work(0, work);
        assert_eq!(tab.shown(0), work);
        tab.handed_in().remove(0)
    };
    assert_eq!(counted_after("moves=AB"), "moves=AB");
    assert_eq!(counted_after(LONG_TOWER), LONG_TOWER);
    assert_eq!(counted_after(""), LONG_TOWER);
    assert_eq!(counted_after("moves=AC,CA,AB,AC,BC"), LONG_TOWER);
    assert_eq!(counted_after(TOWER), TOWER);
}

#[test]
fn a_solution_that_takes_long_to_judge_outlasts_a_reset() {
    let code = code_of(&["hanoi?pegs=4&rules=cyclic&start=DAAAAAAAA&goal=A"]);
    let mut tab = Device::default().assign(&code);
    let task = tab.model().assignment().tasks()[0].clone();
    for work in ["moves=DA", ""] {
        tab.begin(Action::Work(tab.model().showing(), task.read_work(work).into()));
    }
    tab.finish_jobs();
    assert_eq!((tab.scores(), tab.shown(0)), (vec![100], String::new()));
}

#[test]
fn complete_fires_when_all_is_done_and_when_the_total_improves() {
    let mut tab = Device::default().assign(&two_tasks());
    for (index, work) in [(0, LONG_TOWER), (1, HEAP), (0, ""), (0, TOWER)] {
        tab.work(index, work);
    }
    assert_eq!(tab.events, [Event::Complete(87), Event::Complete(100)]);
    assert_eq!(tab.reload().events, []);
}

#[test]
fn a_pause_counts_for_five_minutes_at_most() {
    let mut tab = Device::default().assign(&two_tasks());
    tab.wait(7_000);
    tab.work(0, "moves=AB");
    tab.wait(3_600_000);
    tab.act(Action::Go(1));
    assert_eq!(tab.model().attempt().tasks[0].seconds, 307);
}

/// Runs the open task's widget as the app nests it.
fn nested<M: Model>(tab: &Tab<Player>, setup: M::Setup, work: M::Work) -> OpenWidget<M> {
    let opening = Opening { now: tab.now(), ..Opening::default() };
    let reading = Reading { setup, work, problems: Vec::new() };
    OpenWidget::new(reading, Options::default(), Saves::default(), opening).0
}

/// Lets the first task's game of Hanoi take these actions, and keeps its work.
fn play(tab: &mut Tab<Player>, actions: impl IntoIterator<Item = hanoi::Action>, wait: u64) {
    let (
        Activity::Exercise(exercise::Setup::Hanoi(setup)),
        Work::Exercise(exercise::Work::Hanoi(work)),
    ) = (tab.model().assignment().tasks()[0].activity(), tab.model().work_on(0))
    else {
        panic!("the first task is a tower");
    };
    let mut game = nested::<Match>(tab, setup.clone(), work);
    actions.into_iter().for_each(|action| drop(game.apply(action, tab.now())));
    let end = tab.now() + wait;
    while let Some((at, action)) = game.model().alarm(tab.now()).filter(|it| it.0 <= end) {
        tab.device.clock.update(|now| now.max(at));
        game.apply(action, tab.now());
    }
    let work = Work::Exercise(exercise::Work::Hanoi(game.model().work()));
    tab.act(Action::Work(tab.model().showing(), work.into()));
}

fn moves(list: &str) -> Vec<hanoi::Action> {
    list.split(',').map(|it| hanoi::Action::Play(Seat::First, it.parse().unwrap())).collect()
}

fn away_and_back(mut tab: Tab<Player>) -> Tab<Player> {
    tab.act(Action::Go(1));
    tab.act(Action::Go(0));
    tab.reload()
}

#[test]
fn a_blind_games_text_is_kept() {
    let mut tab = Device::default().assign(&code_of(&["hanoi?mode=blind&disks=2"]));
    play(&mut tab, [hanoi::Action::Blind(BlindAction::Type("A → B\nA & C".into()))], 0);
    let Work::Exercise(exercise::Work::Hanoi(work)) = away_and_back(tab).model().work_on(0) else {
        panic!("the task is a tower");
    };
    assert_eq!(work.list, "A → B\nA & C");
}

#[test]
fn a_game_that_ran_out_of_time_stays_so() {
    let mut tab = Device::default().assign(&code_of(&["hanoi?disks=2&max-seconds=5"]));
    play(&mut tab, moves("AB"), 6_000);
    let mut tab = away_and_back(tab);
    play(&mut tab, moves("AC,BC"), 0);
    assert_eq!((tab.scores(), tab.model().attempt().done()), (vec![0], 0));
}

#[test]
fn the_moves_in_a_lesson_are_kept() {
    let open = |tab: &Tab<Player>| match (
        tab.model().assignment().tasks()[0].activity(),
        tab.model().work_on(0),
    ) {
        (Activity::Lesson(_, Ok(setup)), Work::Lesson(work)) => {
            nested::<Lessons<NoLessons>>(tab, setup.clone(), work)
        }
        other => panic!("{other:?} is no lesson"),
    };
    let player = |lesson: &OpenWidget<Lessons<NoLessons>>| match lesson.model().screen() {
        nimtower_model::lesson::Screen::Lesson(player) => {
            (player.widget_key(), player.widget_work().unwrap())
        }
        _ => panic!("the lesson is open"),
    };
    let mut tab = Device::default().assign(&Code { title: String::new(), entries: vec![lesson()] });
    let mut lesson = open(&tab);
    let played = exercise::Kind::Hanoi.read(&Options::from_query("disks=3&moves=AC,AB")).work;
    lesson.apply(PlayerAction::Widget(player(&lesson).0, Box::new(played)).into(), tab.now());
    tab.act(Action::Work(tab.model().showing(), Work::Lesson(lesson.model().work()).into()));
    assert_eq!(player(&open(&away_and_back(tab))).1.write().get("moves"), Some("AC,AB"));
}

#[test]
fn every_saved_version_opens() {
    for text in [FIRST, SECOND] {
        let device = Device::default();
        device.storage.set(&format!("assignment//{}", sample().id()), text).unwrap();
        let tab = device.carry_on(&sample());
        assert_eq!((tab.model().screen(), tab.scores()), (Screen::Task(1), vec![100, 0, 0]));
        assert_eq!(tab.model().hand_in().unwrap().submission.name, "Jörg");
        assert_eq!(tab.shown(1), "moves=1:1,2:0&assisted=1");
        assert_eq!(tab.notice(), None);
    }
    let saved =
        SavedAttempts { code: Some(sample().to_string()), attempts: vec![sample_attempt()] };
    assert_eq!(stored::encode(&saved), SECOND.trim());
}

#[test]
fn an_import_joins_one_pupils_work_and_keeps_two_pupils_apart() {
    let merge = RecordKind::of::<SavedAttempts>().merge;
    let merged = |other: &str| {
        stored::decode::<SavedAttempts>(&merge(FIRST, other).unwrap()).unwrap().attempts
    };
    assert_eq!(merge(FIRST, FIRST).as_deref(), Some(FIRST));
    assert_eq!(merged(&FIRST.replace("Jörg", "Ada")).len(), 2);
    let further = FIRST.replace(
        r#""seconds":5,"complete":false,"score":0"#,
        r#""seconds":9,"complete":true,"score":50"#,
    );
    let [attempt] = &merged(&further)[..] else { panic!("both are Jörg's") };
    assert_eq!(Vec::from_iter(attempt.tasks.iter().map(|it| it.mark().score)), [100, 50, 0]);
}
