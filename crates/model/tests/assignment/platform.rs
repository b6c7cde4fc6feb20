//! What reaches a learning platform's gradebook, and what the pupil is told about it.

use nimtower_model::assignment::Code;
use nimtower_model::assignment::player::{Action, Grade, Launch, Screen};
use nimtower_model::saving::Storage;
use nimtower_model::state::Leaving;

use crate::code_of;
use crate::moodle::{Moodle, Network, SCORE, STATUS};
use crate::pupil::{HEAP, LONG_TOWER, Player, TOWER, two_tasks};
use crate::tab::{Device, Tab};

fn completed(score: f32) -> (String, Option<f32>) {
    ("completed".into(), Some(score))
}

fn incomplete(score: Option<f32>) -> (String, Option<f32>) {
    ("incomplete".into(), score)
}

/// Finishes both tasks, with the network in this state during the last move.
fn finish_with(moodle: &Moodle, network: Network) -> Tab<Player> {
    let mut tab = moodle.enter(&two_tasks());
    tab.work(0, TOWER);
    tab.wait(0);
    moodle.set_network(network);
    tab.work(1, HEAP);
    tab.wait(0);
    tab
}

#[test]
fn a_grade_that_was_lost_on_the_way_arrives_later() {
    for network in [Network::Offline, Network::Failing, Network::FailingAfter(1)] {
        for (outage, stay) in [(0, 0), (0, 60_000), (120_000, 0), (120_000, 60_000)] {
            let moodle = Moodle::default();
            let mut tab = finish_with(&moodle, network);
            tab.wait(outage);
            assert_eq!(tab.model().grade(), Some(Grade::NotRecorded));
            moodle.set_network(Network::Up);
            tab.wait(stay);
            if stay > 0 {
                assert_eq!(
                    (tab.model().grade(), moodle.grade()),
                    (Some(Grade::Recorded), completed(100.0))
                );
            }
            tab.close();
            assert_eq!(moodle.grade(), completed(100.0), "{network:?}");
            assert_eq!(moodle.enter(&two_tasks()).handed_in(), [TOWER, HEAP]);
        }
    }
}

#[test]
fn after_an_outage_that_nobody_noticed_the_score_arrives_on_leaving_and_the_status_on_entering() {
    let moodle = Moodle::default();
    let tab = finish_with(&moodle, Network::Silent);
    moodle.set_network(Network::Up);
    tab.close();
    assert_eq!(moodle.grade(), incomplete(Some(100.0)));
    moodle.enter(&two_tasks()).wait(0);
    assert_eq!(moodle.grade(), completed(100.0));
}

#[test]
fn an_attempt_is_never_locked_with_a_score_that_is_too_low() {
    let moodle = Moodle::default();
    finish_with(&moodle, Network::Offline).close();
    assert_eq!(moodle.grade(), incomplete(Some(50.0)));
}

#[test]
fn a_review_says_so_from_the_start_and_writes_nothing() {
    let (moodle, code) = (Moodle::default(), code_of(&["hanoi?disks=2"]));
    let mut tab = moodle.enter(&code);
    tab.work(0, LONG_TOWER);
    tab.close();
    let before = moodle.0.borrow().server.clone();
    let mut tab = moodle.enter(&code);
    assert_eq!(tab.model().grade(), Some(Grade::Review));
    tab.work(0, TOWER);
    tab.wait(60_000);
    assert_eq!(tab.model().grade(), Some(Grade::Review));
    tab.close();
    assert_eq!((moodle.grade(), &moodle.0.borrow().server), (completed(75.0), &before));
}

#[test]
fn a_preview_leaves_no_grade_and_locks_nothing() {
    let (moodle, code) = (Moodle::default(), code_of(&["hanoi?disks=2"]));
    let without_credit =
        || moodle.enter_with(&Device::default(), &code, &[("cmi.core.credit", "no-credit")]);
    for launch in [&(|| moodle.preview(&code)) as &dyn Fn() -> Tab<Player>, &without_credit] {
        let mut tab = launch();
        tab.work(0, "moves=AB,AC,BC&help=solver");
        tab.wait(60_000);
        assert_eq!(tab.model().grade(), Some(Grade::Preview));
        tab.close();
        assert!(moodle.0.borrow().server.is_empty());
    }
}

#[test]
fn there_is_no_score_until_a_task_has_one() {
    let moodle = Moodle::default();
    let mut tab = moodle.enter(&code_of(&["calc", "hanoi?disks=2"]));
    assert_eq!(
        (moodle.grade(), moodle.saved("cmi.core.exit")),
        (incomplete(None), "suspend".into())
    );
    tab.work(1, "moves=AB");
    tab.wait(60_000);
    assert_eq!(tab.model().grade(), Some(Grade::Pending));
    tab.close();
    assert_eq!(moodle.grade(), incomplete(None));
}

#[test]
fn commits_come_when_a_task_ends_after_a_pause_and_on_leaving() {
    let moodle = Moodle::default();
    let mut tab = moodle.enter(&two_tasks());
    let mut requests = moodle.requests();
    let mut new_requests =
        || moodle.requests() - std::mem::replace(&mut requests, moodle.requests());
    for count in 1..=10 {
        tab.work(0, &format!("moves={}", ["AB", "BA"].repeat(5)[..count].join(",")));
        tab.wait(2_000);
    }
    assert_eq!(new_requests(), 0);
    tab.wait(600_000);
    assert_eq!(new_requests(), 1);
    tab.work(0, TOWER);
    assert_eq!(tab.model().grade(), Some(Grade::Sending));
    tab.wait(0);
    assert_eq!((new_requests(), tab.model().grade()), (1, Some(Grade::Recorded)));
    tab.work(1, "moves=1:1");
    tab.act(Action::Leave(Leaving::Hidden));
    tab.act(Action::Leave(Leaving::Hidden));
    assert_eq!(new_requests(), 1);
}

#[test]
fn a_refused_launch_shares_nothing_with_the_next_learner() {
    let (moodle, device) = (Moodle::default(), Device::default());
    moodle.0.borrow_mut().refuses = Some("LMSInitialize");
    let mut tab = moodle.enter_with(&device, &two_tasks(), &[]);
    tab.work(0, TOWER);
    assert_eq!((tab.model().grade(), tab.scores()), (Some(Grade::Refused), vec![100, 0]));
    tab.close();
    assert!(device.storage.keys().is_empty());
}

#[test]
fn a_refused_value_or_commit_is_noticed() {
    for function in ["LMSSetValue", "LMSCommit"] {
        let moodle = Moodle::default();
        moodle.0.borrow_mut().refuses = Some(function);
        assert_eq!(finish_with(&moodle, Network::Up).model().grade(), Some(Grade::NotRecorded));
    }
}

#[test]
fn out_of_the_platforms_reach_the_device_keeps_the_work_and_asks_the_next_pupil() {
    let device = Device::default();
    let launch = || {
        let mut tab = device.open::<Player>(&format!("scorm=1&tasks={}", two_tasks()));
        tab.act(Action::Launch(Launch::Unreachable));
        tab
    };
    let mut tab = launch();
    tab.work(0, TOWER);
    assert_eq!(tab.model().grade(), Some(Grade::Unreachable));
    assert_eq!(launch().model().screen(), Screen::Choosing);
}

#[test]
fn status_and_score_are_never_lowered() {
    for status in ["completed", "passed", "failed"] {
        let moodle = Moodle::default();
        moodle
            .0
            .borrow_mut()
            .server
            .extend([(STATUS.into(), status.into()), (SCORE.into(), "87.50".into())]);
        let mut tab = moodle.enter_with(
            &Device::default(),
            &two_tasks(),
            &[("cmi.core.lesson_mode", "normal")],
        );
        for (index, work, score) in
            [(0, LONG_TOWER, "87.50"), (1, HEAP, "87.50"), (0, TOWER, "100.0")]
        {
            tab.work(index, work);
            tab.wait(0);
            assert_eq!([moodle.saved(STATUS), moodle.saved(SCORE)], [status, score]);
        }
    }
}

#[test]
fn the_time_has_four_hour_digits_at_most() {
    for (millis, time) in [(65_430, "0000:01:05.43"), (1 << 50, "9999:59:59.99")] {
        let moodle = Moodle::default();
        let mut tab = moodle.enter(&two_tasks());
        tab.wait(millis);
        tab.close();
        assert_eq!(moodle.saved("cmi.core.session_time"), time);
    }
}

#[test]
fn nothing_is_called_after_the_end() {
    let moodle = Moodle::default();
    let mut tab = moodle.enter(&two_tasks());
    tab.act(Action::Leave(Leaving::Closed));
    let requests = moodle.requests();
    tab.work(0, TOWER);
    tab.wait(0);
    assert_eq!(tab.model().grade(), Some(Grade::NotRecorded));
    tab.close();
    assert_eq!(moodle.requests(), requests);
}

#[test]
fn progress_outlasts_a_package_with_a_further_task() {
    let (moodle, earlier) = (Moodle::default(), two_tasks());
    let mut tab = moodle.enter(&earlier);
    tab.work(0, TOWER);
    tab.work(1, "moves=1:1");
    tab.close();
    let entries = [code_of(&["hanoi?disks=1"]).entries, earlier.entries].concat();
    let tab = moodle.enter(&Code { title: "New".into(), entries });
    assert_eq!(
        (tab.model().screen(), tab.handed_in()),
        (Screen::Task(2), ["", TOWER, "moves=1:1"].map(String::from).into())
    );
    assert_eq!(moodle.grade(), incomplete(Some(50.0)));
}
