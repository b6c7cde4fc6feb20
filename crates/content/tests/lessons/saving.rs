//! What is kept: through reloads, beside other tabs, and in an assignment.

use nimtower_core::random::Random;
use nimtower_model::exercise;
use nimtower_model::lesson::PlayerAction::*;
use nimtower_model::lesson::{Lessons, Screen, Status, Work};
use nimtower_model::options::Options;
use nimtower_model::saving::{Record, Storage};
use nimtower_model::state::Model;
use nimtower_model::stored;

use crate::player::{Trial, answer, answers, draft, open, play, player};
use crate::tab::{Device, Tab};

const FIRST: &str = include_str!("../../../model/tests/fixtures/lesson-v1.json");
const SECOND: &str = include_str!("../../../model/tests/fixtures/lesson-v2.json");

fn holding(record: &str) -> Device {
    let device = Device::default();
    device.storage.set("lessons//trial", record).unwrap();
    device
}

/// As an assignment does it: through the options alone, on a device that holds nothing.
fn reopened(tab: &Tab<Lessons<Trial>>) -> Tab<Lessons<Trial>> {
    Tab::open(&tab.widget.link_with_work().to_query())
}

#[test]
fn both_stored_formats_open_whole() {
    for record in [FIRST, SECOND] {
        let device = holding(record);
        let tab = open(&device, "");
        assert_eq!(
            (player(&tab).page_name(), player(&tab).progress().status(1)),
            ("tower", Some(Status::Met))
        );
        assert_eq!(player(&tab).widget_work().unwrap().write().get("moves"), Some("AB,AC"));
        assert_eq!(answers(&tab), "sum_1_3");
        let linked = open(&device, "step=read");
        assert_eq!((player(&linked).page_name(), &*player(&linked).draft()), ("read", ""));
        tab.close();
        assert_eq!(device.storage.get("lessons//trial").unwrap(), record);
    }
    assert_eq!(stored::encode(&stored::decode::<Work>(SECOND).unwrap()), SECOND.trim());
}

#[test]
fn merging_keeps_the_better_of_each_answer_with_no_lesson_at_hand() {
    let work = |answers| Work::read(&Options::default().with("answers", answers));
    let (own, other) = (work("sum_0_3"), work("sum_2!_4~tower_0_ABACBC"));
    for (own, other) in [(&own, &other), (&other, &own)] {
        let merged = own.merge(other).unwrap();
        assert_eq!(merged.merge(other).as_ref(), Some(&merged));
        let tab = open(&holding(&stored::encode(&merged)), "");
        assert_eq!(answers(&tab), "sum_0_3~tower_0_ABACBC");
        assert_eq!(tab.model().setup().merge(own, other).spell_answers(), answers(&tab));
    }
}

#[test]
fn two_tabs_merge_and_each_keeps_its_page() {
    let device = Device::default();
    let (mut first, mut second) = (open(&device, "step=sum"), open(&device, "step=tower"));
    answer(&mut first, "3");
    draft(&mut second, "AB");
    first.sync();
    assert_eq!(player(&first).page_name(), "sum");
    second.close();
    first.close();
    let tab = open(&device, "step=tower");
    assert_eq!((&*answers(&tab), &*player(&tab).draft()), ("sum_0_3", "AB"));
    let list = device.open::<Lessons<Trial>>("");
    assert!(matches!(list.model().screen(), Screen::List(course) if course[0].count() == (1, 2)));
}

#[test]
fn starting_again_needs_its_confirmation_and_can_be_undone() {
    let mut tab = open(&holding(FIRST), "step=summary");
    play(&mut tab, [Restart, AskToRestart(true), AskToRestart(true)]);
    assert_eq!(answers(&tab), "sum_1_3");
    play(&mut tab, [Restart, Restart]);
    assert_eq!((&*answers(&tab), player(&tab).page()), ("", 0));
    let mut tab = tab.reload();
    assert!(player(&tab).has_just_restarted());
    play(&mut tab, [AskToRestart(true), Restart, BringBack, Go(2)]);
    assert_eq!((&*answers(&tab), &*player(&tab).draft()), ("sum_1_3", "ABAC"));
    assert!(!player(&tab).can_bring_back());
}

#[test]
fn a_stale_tab_does_not_undo_starting_again() {
    let device = holding(FIRST);
    let (mut stale, mut tab) = (open(&device, ""), open(&device, "step=summary"));
    play(&mut tab, [AskToRestart(true), Restart]);
    draft(&mut stale, "AB");
    stale.close();
    assert_eq!(answers(&tab.reload()), "");
}

#[test]
fn drafts_outlast_a_reload_and_an_assignment() {
    let mut typed = open(&Device::default(), "step=sum");
    draft(&mut typed, "1");
    let mut played = open(&Device::default(), "step=tower");
    draft(&mut played, "ABAC");
    for (tab, kept) in [(typed, "1"), (played, "ABAC")] {
        assert_eq!(player(&reopened(&tab)).draft(), kept);
        assert_eq!(player(&tab.reload()).draft(), kept);
    }
}

#[test]
fn the_text_in_blind_mode_is_kept() {
    let mut tab = Tab::<Lessons<Trial>>::open("name=blind");
    let Some(exercise::Work::Hanoi(mut work)) = player(&tab).widget_work() else {
        panic!("the step has no tower");
    };
    work.list = "A -> B\nA -> C & so on".into();
    let (key, work) = (player(&tab).widget_key(), exercise::Work::Hanoi(work));
    play(&mut tab, [Widget(key, Box::new(work.clone()))]);
    assert_eq!(player(&reopened(&tab)).widget_work().as_ref(), Some(&work));
    assert_eq!(player(&tab.reload()).widget_work(), Some(work));
}

#[test]
fn tabs_in_any_order_lose_no_answer_of_their_round() {
    for seed in 0..60 {
        let (random, device) = (&mut Random::new(seed), Device::default());
        let mut tabs = Vec::from_iter((0..3).map(|_| open(&device, "view=presentation")));
        let (mut round, mut met) = (0, [false; 3]);
        for _ in 0..14 {
            let mut tab = tabs.swap_remove(random.below(3) as usize);
            let step = 1 + random.below(2) as usize;
            match random.below(8) {
                0 => tab = tab.reload(),
                1 => tab.sync(),
                2 if tab.model().work().round == round => {
                    play(&mut tab, [AskToRestart(true), Restart]);
                    (round, met) = (round + 1, [false; 3]);
                }
                2..5 => play(&mut tab, [Go(step), Hint]),
                _ => {
                    play(&mut tab, [Go(step)]);
                    met[step] |= tab.model().work().round == round;
                    answer(&mut tab, ["3", "ABACBC"][step - 1]);
                    met[step] |= player(&tab).progress().status(step) == Some(Status::Met);
                }
            }
            tabs.push(tab);
        }
        tabs.into_iter().for_each(Tab::close);
        let tab = open(&device, "");
        let is_met = |step| player(&tab).progress().status(step) == Some(Status::Met);
        assert_eq!([0, 1, 2].map(is_met), met, "seed {seed}");
    }
}
