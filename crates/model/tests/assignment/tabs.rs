//! Two or three tabs on one device, in every order of acting, idling, closing, restarting and deleting.

use std::collections::{BTreeMap, BTreeSet};

use nimtower_core::random::Random;
use nimtower_model::assignment::Code;
use nimtower_model::assignment::player::{Action, Screen};
use nimtower_model::options::Options;
use nimtower_model::saving::Storage;

use crate::code_of;
use crate::pupil::{Player, TOWER, lesson};
use crate::tab::{Device, Tab};

const RUNS: u64 = 100;
const STEPS: usize = 40;
/// The first two answers are towers, and the others are the lesson's questions.
const TOWERS: usize = 2;
const ANSWERS: usize = TOWERS + 6;

/// The answers that were given in each attempt, kept by the test itself.
type Ledger = BTreeMap<u64, BTreeSet<usize>>;

/// The answers that a tab would hand in.
fn answers(tab: &Tab<Player>) -> BTreeSet<usize> {
    let works = tab.handed_in();
    let is_given = |answer: &usize| match answer.checked_sub(TOWERS) {
        None => works[*answer] == TOWER,
        Some(question) => works[TOWERS].contains(&format!("q{0}_0_{0}", question + 1)),
    };
    (0..ANSWERS).filter(is_given).collect()
}

/// Adds to what the tab shows, as a widget would, however stale that is.
fn give(tab: &mut Tab<Player>, answer: usize) {
    let (index, query) = match answer.checked_sub(TOWERS) {
        None => (answer, TOWER.into()),
        Some(question) => {
            let (shown, new) =
                (Options::from_query(&tab.shown(TOWERS)), format!("q{0}_0_{0}", question + 1));
            let known = shown.get("answers").unwrap_or_default().split('~').filter(|it| *it != new);
            (TOWERS, format!("answers={}~{new}", Vec::from_iter(known).join("~")))
        }
    };
    tab.work(index, &query);
}

fn run(seed: u64, code: &Code) -> usize {
    let (device, mut random, mut ledger) = (Device::default(), Random::new(seed), Ledger::new());
    let mut tabs: Vec<_> = (0..2 + seed % 2).map(|_| device.assign(code)).collect();
    for _ in 0..STEPS {
        device.clock.update(|now| now + u64::from(random.below(3)) * 900);
        let mut tab = tabs.swap_remove(random.below(tabs.len() as u32) as usize);
        let id = tab.model().attempt().id;
        match random.below(20) {
            0..14 if tab.model().screen() == Screen::Choosing => {
                let earlier = random.pick(&tab.model().earlier_attempts()).map(|it| it.id);
                tab.act(
                    earlier
                        .filter(|_| random.below(4) > 0)
                        .map_or(Action::NewPupil, Action::CarryOn),
                );
            }
            0..10 => {
                let answer = random.below(ANSWERS as u32) as usize;
                give(&mut tab, answer);
                // A tab that only now learns of a deletion begins anew, and says so.
                if tab.model().attempt().id == id {
                    ledger.entry(id).or_default().insert(answer);
                }
            }
            10 => tab.act(Action::NewPupil),
            11 => tab.act(Action::SwitchPupil),
            12..15 => tab.sync(),
            15 | 16 => tab = tab.reload(),
            17 | 18 => {
                tab.close();
                tab = device.assign(code);
            }
            _ if random.below(2) == 0 => tab.wait(600_000),
            _ => {
                device.delete_everything();
                ledger.clear();
            }
        }
        tabs.push(tab);
    }
    tabs.into_iter().for_each(Tab::close);

    let mut last = device.assign(code);
    let mut found = Ledger::new();
    for earlier in last.model().earlier_attempts() {
        last.act(Action::SwitchPupil);
        last.act(Action::CarryOn(earlier.id));
        found.insert(earlier.id, answers(&last));
    }
    assert_eq!(found, ledger, "seed {seed}");
    assert!(!ledger.is_empty() || device.storage.keys().is_empty(), "seed {seed}");
    ledger.values().map(BTreeSet::len).sum()
}

#[test]
fn no_answer_is_lost_and_none_is_in_the_wrong_attempt() {
    let mut code = code_of(&["hanoi?disks=2"; TOWERS]);
    code.entries.push(lesson());
    let answers: usize = (0..RUNS).map(|seed| run(seed, &code)).sum();
    assert!(answers > 4 * RUNS as usize, "only {answers} answers were put to the test");
}
