//! Backups, and deleting.

#[path = "support/notes.rs"]
mod notes;
mod support;
#[path = "support/tab.rs"]
mod tab;

use nimtower_model::file::{self, BadFile};
use nimtower_model::privacy::{Action, Backup, Cue, Entry, Imported, Privacy, Report};
use nimtower_model::saving::Storage;
use nimtower_model::state::Model;
use notes::{Notes, stored_notes};
use proptest::prelude::*;
use tab::{Device, Tab};

const BACKUP: &str = include_str!("fixtures/backup-v1.json");

fn page_with(values: &[(&str, &str)]) -> Tab<Privacy> {
    let device = Device::default().knowing(Notes::RECORDS);
    for (key, value) in values {
        device.storage.set(key, value).unwrap();
    }
    device.open("")
}

fn import(page: &mut Tab<Privacy>, values: &[(&str, &str)]) -> Imported {
    let entry = |&(key, value): &(&str, &str)| Entry { key: key.into(), value: value.into() };
    let entries = values.iter().map(entry).collect();
    let bytes = file::write(&Backup { entries }).into_bytes();
    page.act(Action::Import("backup.json".into(), Some(bytes)));
    match page.model().report() {
        Some(Report::Imported(imported)) => imported.clone(),
        other => panic!("not imported: {other:?}"),
    }
}

#[test]
fn the_first_release_s_backup_goes_in_and_out_unchanged() {
    let mut page = page_with(&[]);
    page.act(Action::Import("old.json".into(), Some(BACKUP.into())));
    assert_eq!(page.model().count(), Some(2));
    page.act(Action::Export);
    assert_eq!(page.cues, [Cue::Download(BACKUP.into())]);
}

#[test]
fn an_import_joins_what_it_can_and_replaces_only_when_asked() {
    let (own, more) = (stored_notes(&[1], "", 5), stored_notes(&[2], "", 9));
    let other_game = stored_notes(&[2], "another", 9);
    let mut page = page_with(&[("nim//a", &own), ("nim//b", &own), ("preferences", "mine")]);
    let file = [("nim//a", &*more), ("nim//b", &other_game), ("preferences", "theirs")];
    let imported = import(&mut page, &file);
    assert_eq!((imported.written, imported.conflicts.len()), (1, 1));
    assert_eq!(import(&mut page, &file).written, 0);

    let storage = page.device.storage.clone();
    assert_eq!(storage.get("nim//a"), Some(stored_notes(&[1, 2], "", 5)));
    assert_eq!(storage.get("nim//b"), Some(own));
    page.act(Action::ReplaceConflicts);
    assert_eq!(storage.get("nim//b"), Some(other_game));
    assert_eq!(storage.get("preferences").as_deref(), Some("mine"));
}

#[test]
fn an_import_takes_valuable_items_first_and_names_what_is_left_out() {
    let (large, small) = (stored_notes(&[1], &"x".repeat(900), 1), stored_notes(&[1], "", 1));
    let mut page = page_with(&[]);
    page.device.storage.capacity.set(Some(1200));
    let file = [("nim//done1", &*large), ("nim//done2", &small), ("nim//homework", &large)];
    let left_out = import(&mut page, &file).left_out;
    assert_eq!(page.device.storage.keys(), ["nim//done2", "nim//homework"]);
    assert_eq!(Vec::from_iter(left_out.iter().map(|it| &it.key)), ["nim//done1"]);
}

#[test]
fn a_second_tap_on_a_deleted_item_brings_it_back() {
    let mut page = page_with(&[("a", "1"), ("b", "2")]);
    page.act(Action::ToggleDeleted("a".into()));
    assert_eq!(page.device.storage.keys(), ["b"]);
    assert_eq!((page.model().count(), page.model().shown_rows().len()), (Some(1), 2));
    page.act(Action::ToggleDeleted("a".into()));
    assert_eq!(page.device.storage.get("a").as_deref(), Some("1"));
}

#[test]
fn deleting_everything_needs_its_confirmation() {
    let mut page = page_with(&[("a", "1")]);
    page.act(Action::DeleteAll);
    assert_eq!(page.model().count(), Some(1));
    page.act(Action::ToggleConfirming);
    page.act(Action::DeleteAll);
    assert_eq!((page.model().count(), page.device.storage.bytes()), (Some(0), 0));
}

#[test]
fn ten_thousand_items_are_listed_twenty_at_a_time() {
    let keys: Vec<_> = (0..10_000).map(|index| format!("nim//{index}")).collect();
    let mut page = page_with(&Vec::from_iter(keys.iter().map(|key| (key.as_str(), "x"))));
    page.act(Action::ShowMore);
    assert_eq!((page.model().count(), page.model().shown_rows().len()), (Some(10_000), 40));
}

#[test]
fn a_file_that_is_too_large_to_read_is_named() {
    let mut page = page_with(&[]);
    page.act(Action::Import("film.mp4".into(), None));
    let (name, why) = ("film.mp4".into(), BadFile::TooLarge);
    assert_eq!(page.model().report(), Some(&Report::Refused { name, why }));
}

proptest! {
    #[test]
    fn a_changed_backup_costs_nothing_that_is_saved(bytes in support::mutations(BACKUP)) {
        let mut page = page_with(&[("assignment//a", "mine")]);
        page.act(Action::Import("changed.json".into(), Some(bytes)));
        prop_assert_eq!(page.device.storage.get("assignment//a"), Some("mine".into()));
    }
}
