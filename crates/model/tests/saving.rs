//! The one way of saving, tried with a small widget of its own: a list of answers.

#[path = "support/notes.rs"]
mod notes;
#[path = "support/tab.rs"]
mod tab;

use std::collections::BTreeSet;

use nimtower_model::options::Options;
use nimtower_model::saving::{Notice, Storage};
use nimtower_model::stored::Unreadable;
use notes::{Action, Notes, stored_notes};
use proptest::prelude::*;
use tab::{Device, Tab};

const KEY: &str = "nim//a";

fn answers(tab: &Tab<Notes>) -> Vec<u32> {
    tab.model().sheet.answers.clone()
}

#[test]
fn an_idle_tab_writes_nothing() {
    let device = Device::default();
    let idle = device.open::<Notes>("name=a");
    device.open::<Notes>("name=a").act(Action::Answer(1));
    idle.reload().close();
    assert_eq!(device.storage.writes.get(), 1);
}

#[test]
fn a_stale_tab_merges_before_it_writes() {
    let device = Device::default();
    let [mut one, mut other] = ["name=a"; 2].map(|link| device.open::<Notes>(link));
    one.act(Action::Answer(1));
    other.act(Action::Answer(2));
    one.sync();
    assert_eq!([answers(&one), answers(&other)], [[1, 2], [1, 2]]);
    assert_eq!(device.storage.writes.get(), 2);
}

#[test]
fn what_is_deleted_stays_deleted_also_once_new_work_stands_in_its_place() {
    let device = Device::default();
    let mut stale = device.open::<Notes>("name=a");
    stale.act(Action::Answer(1));
    device.delete_everything();
    device.open::<Notes>("name=a").act(Action::Answer(2));
    stale.act(Action::Answer(3));
    assert_eq!((answers(&stale), stale.notice()), (vec![2], Some(Notice::Deleted)));
    assert_eq!(answers(&device.open("name=a")), [2]);
}

#[test]
fn an_unreadable_value_is_left_alone_and_mentioned_once() {
    let newer = r#"{"version":9,"data":0}"#;
    for (text, why) in [("{", Unreadable::Damaged), (newer, Unreadable::Newer)] {
        let device = Device::default();
        device.storage.set(KEY, text).unwrap();
        let mut tab = device.open::<Notes>("name=a");
        assert_eq!(tab.notice(), Some(Notice::Unreadable(why)));
        tab.act(Action::Answer(1));
        let tab = tab.reload();
        assert_eq!((answers(&tab), tab.notice()), (vec![1], None));
        assert_eq!(device.storage.get(KEY).as_deref(), Some(text));
    }
}

#[test]
fn a_value_that_is_damaged_under_an_open_tab_is_mentioned_after_a_reload() {
    let mut tab = Tab::<Notes>::open("name=a");
    tab.act(Action::Answer(1));
    let damaged = tab.device.storage.get(KEY).unwrap().replace("answers", "x");
    tab.device.storage.set(KEY, &damaged).unwrap();
    assert_eq!(tab.reload().notice(), Some(Notice::Unreadable(Unreadable::Damaged)));
}

#[test]
fn a_presentation_starts_clean_and_leaves_the_own_work_alone() {
    let mut tab = Tab::<Notes>::open("name=a");
    tab.act(Action::Answer(1));
    tab.present(true);
    assert_eq!(tab.widget.link().get("present"), Some("1"));
    tab.act(Action::Answer(2));
    assert_eq!(answers(&tab), [2]);
    tab.present(false);
    assert_eq!(answers(&tab), [1]);

    let mut linked = tab.device.open::<Notes>("name=a&present=1");
    linked.act(Action::Answer(3));
    assert_eq!(answers(&linked), [3]);
    linked.present(false);
    assert_eq!((answers(&linked), linked.widget.link().get("present")), (vec![1], None));
}

#[test]
fn the_latest_unfinished_work_is_offered_to_one_who_asks_for_none() {
    let device = Device::default();
    for name in ["b", "a", "done"] {
        let mut tab = device.open::<Notes>(&format!("name={name}"));
        tab.wait(1000);
        tab.act(Action::Answer(1));
    }
    let offer = |query| {
        let tab = device.open::<Notes>(query);
        tab.widget.link_to_resume(&Options::from_query(query))
    };
    assert_eq!(offer("lang=de"), Some(Options::from_query("name=a")));
    assert_eq!(offer("name=c"), None);
    device.open::<Notes>("").act(Action::Answer(1));
    assert_eq!(offer(""), None);
}

/// Ten finished sheets with logs of 30 kB, the oldest first, and one of schoolwork.
fn full_device() -> Device {
    let device = Device::default();
    for age in 0..10 {
        let text = stored_notes(&[1], &"x".repeat(30_000), age);
        device.storage.set(&format!("nim//done{age}"), &text).unwrap();
    }
    let homework = stored_notes(&[7], "", 0);
    device.storage.set("nim//homework", &homework).unwrap();
    device.storage.capacity.set(Some(device.storage.bytes()));
    device
}

#[test]
fn the_oldest_logs_give_way_first() {
    let device = full_device();
    let mut tab = device.open::<Notes>("name=a");
    tab.act(Action::Answer(1));
    assert_eq!(tab.notice(), Some(Notice::MadeRoom));
    let has_log =
        |age: &u32| device.storage.get(&format!("nim//done{age}")).unwrap().len() > 30_000;
    assert_eq!((0..10).find(has_log), Some(2));
    assert_eq!(answers(&tab.reload()), [1]);
}

#[test]
fn finished_games_give_way_next_and_schoolwork_never() {
    let device = full_device();
    let mut tab = device.open::<Notes>("name=a");
    tab.act(Action::Log("x".repeat(300_500)));
    assert_eq!(device.storage.keys(), [KEY, "nim//homework"]);
    tab.act(Action::Log("x".repeat(400_000)));
    assert_eq!(tab.notice(), Some(Notice::NotSaved));
    assert_eq!(answers(&device.open("name=homework")), [7]);
}

#[derive(Clone, Debug)]
enum Step {
    Answer,
    Notice,
    Reload,
    DeleteAll,
}

proptest! {
    #[test]
    fn tabs_lose_no_answer_and_bring_back_none(
        steps in prop::collection::vec((0..3usize, prop_oneof![
            6 => Just(Step::Answer),
            2 => Just(Step::Notice),
            2 => Just(Step::Reload),
            1 => Just(Step::DeleteAll),
        ]), 1..40)
    ) {
        let device = Device::default();
        let mut tabs: Vec<Tab<Notes>> = (0..3).map(|_| device.open("name=a")).collect();
        let mut expected = BTreeSet::new();
        for (answer, (index, step)) in (0..).zip(steps) {
            match step {
                Step::Answer => {
                    // Only an answer on a sheet that has been deleted may go with it.
                    let is_on_deleted = answers(&tabs[index]).iter().any(|it| !expected.contains(it));
                    tabs[index].act(Action::Answer(answer));
                    expected.extend((!is_on_deleted).then_some(answer));
                }
                Step::Notice => tabs[index].sync(),
                Step::Reload => {
                    let reloaded = tabs.remove(index).reload();
                    tabs.insert(index, reloaded);
                }
                Step::DeleteAll => {
                    device.delete_everything();
                    expected.clear();
                }
            }
        }
        tabs.into_iter().for_each(Tab::close);
        prop_assert_eq!(answers(&device.open("name=a")), Vec::from_iter(expected));
    }
}
