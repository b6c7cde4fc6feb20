use nimtower_core::hanoi::{Grade, ListError, Move, Peg, ReadError};
use nimtower_model::hanoi::blind::{self, Draft};
use nimtower_model::hanoi::{Action, BlindAction, Trouble, Verdict};
use nimtower_model::stored;

use crate::{THREE_DISKS, Tab, history, solver};

fn type_in(tab: &mut Tab, text: &str) {
    tab.act(Action::Blind(BlindAction::Type(text.into())));
}

fn check(tab: &mut Tab, text: &str) {
    type_in(tab, text);
    tab.act(Action::Blind(BlindAction::Check));
}

fn line_at_fault(tab: &Tab) -> Option<u32> {
    tab.model().blind().unwrap().line_at_fault()
}

fn solution(disks: u8, line: fn(Move) -> String) -> String {
    let history = history(&format!("disks={disks}"));
    solver(&history).moves(history.position()).map(line).collect()
}

#[test]
fn a_list_runs_up_to_its_fault() {
    let mut tab = Tab::open("mode=blind&disks=3");
    check(&mut tab, "Title\nAC\nAB\nAB\nCB");
    assert_eq!((&*tab.game().history().to_string(), tab.moves()), ("AC,AB", 0));
    let report = tab.model().blind().unwrap().checked.clone().unwrap().unwrap();
    assert_eq!((line_at_fault(&tab), report.skipped.first), (Some(4), vec![1]));
    tab.wait(5_000);
    assert_eq!(line_at_fault(&tab.reload()), Some(4));

    let mut tab = Tab::open("mode=blind");
    check(&mut tab, " ");
    assert_eq!(
        tab.model().blind().unwrap().checked,
        Some(Err(Trouble::List(ListError::NoMoves.into())))
    );
}

#[test]
fn typed_moves_go_with_the_work_and_are_saved() {
    let mut tab = Tab::open("mode=blind&disks=3");
    type_in(&mut tab, "A → C\nA &");
    let tab = tab.reload();
    for tab in [&tab, &tab.reopen_from_work()] {
        assert_eq!(&*tab.model().blind().unwrap().text, "A → C\nA &");
        assert!(tab.model().is_covered());
    }
}

#[test]
fn a_verdict_goes_when_the_list_is_edited() {
    let mut tab = Tab::open("mode=blind&disks=3");
    check(&mut tab, THREE_DISKS);
    tab.wait(9_000);
    let mut tab = tab.reload();
    let verdict = tab.model().verdict();
    assert!(matches!(
        verdict,
        Some(Verdict::Solves { moves: 7, grade: Some((Grade::Shortest, _)) })
    ));
    type_in(&mut tab, "AC,AB");
    assert_eq!((tab.model().verdict(), tab.reload().model().verdict()), (None, None));
}

#[test]
fn a_fault_after_the_goal_is_no_solution_also_after_a_reload() {
    // The first is short enough to be saved.
    let lines: [fn(Move) -> String; 2] = [
        |step| format!("{step}\n"),
        |step| format!("Move a disk from {} to {}\n", step.from, step.to),
    ];
    for (line, fault) in lines.into_iter().zip([Some(4096), None]) {
        let mut tab = Tab::open("mode=blind&disks=12");
        check(&mut tab, &(solution(12, line) + &line("AB".parse().unwrap())));
        assert_eq!((line_at_fault(&tab), tab.score()), (Some(4096), None));
        let tab = tab.reload();
        assert_eq!((line_at_fault(&tab), tab.model().verdict()), (fault, None));
        assert_eq!((tab.model().is_complete(), tab.replayed_score()), (false, 0));
    }
}

#[test]
fn a_long_list_is_kept_as_a_count_while_it_agrees_with_the_solver() {
    let mut tab = Tab::open("mode=blind&disks=13");
    check(&mut tab, &(solution(13, |step| format!("{step}\n")) + "CA\nAC"));
    assert_eq!((&*tab.game().history().to_string(), tab.score()), ("auto8191,CA,AC", Some(99)));
}

#[test]
fn a_very_long_list_is_left_out_of_the_save() {
    for (extra, saved) in [("", 50_000), ("AB", 0)] {
        let mut tab = Tab::open("mode=blind&disks=3");
        check(&mut tab, &("AB BA ".repeat(25_000) + extra));
        assert_eq!(tab.reload().moves(), saved);
    }
}

#[test]
fn a_list_with_two_readings_is_asked_about_and_a_reading_can_be_changed() {
    let mut tab = Tab::open("mode=blind&disks=2");
    check(&mut tab, "red -> green\nred -> blue\ngreen -> blue");
    let checked = tab.model().blind().unwrap().checked.clone();
    let Some(Err(Trouble::List(ReadError::Unclear(question)))) = checked else {
        panic!("{checked:?}");
    };
    assert!(tab.model().is_covered());
    let answer = question.proposals[0].interpretation.clone();
    let mut verdict = |blue| {
        tab.act(Action::Blind(BlindAction::ReadAs(answer.with_peg("blue", blue))));
        tab.model().verdict()
    };
    assert_eq!(verdict(Peg::B), Some(Verdict::Unfinished { moves: 3 }));
    assert!(matches!(verdict(Peg::C), Some(Verdict::Solves { moves: 3, .. })));

    check(&mut tab, "red -> green\nred -> blue\ngreen -> blue\n");
    assert_eq!(tab.model().verdict(), None);
}

#[test]
fn a_list_for_other_disks_takes_its_text_along() {
    let mut tab = Tab::open("mode=blind&disks=4");
    check(&mut tab, THREE_DISKS);
    assert_eq!(tab.model().other_disks(), Some((3, true)));
    tab.act(Action::Blind(BlindAction::UseItsDisks));
    let tab = tab.reload();
    assert_eq!(
        (tab.model().setup().puzzle.disks(), &*tab.model().blind().unwrap().text),
        (3, THREE_DISKS)
    );
    assert!(matches!(tab.model().verdict(), Some(Verdict::Solves { moves: 7, .. })));

    let mut assigned = Tab::open("mode=blind&disks=4&hide=setup");
    check(&mut assigned, THREE_DISKS);
    assigned.act(Action::Blind(BlindAction::UseItsDisks));
    assert_eq!(assigned.model().other_disks(), Some((3, false)));
}

#[test]
fn a_saved_draft_stays_readable() {
    let Draft { text } = stored::decode(include_str!("../fixtures/hanoi-draft-v1.json")).unwrap();
    let spans = [1, 2].map(|line| blind::span_of_line(&text, line));
    assert_eq!(spans, [(0, 8), (9, 17)]);
}

#[test]
fn a_pasted_program_is_told_from_a_list() {
    let is_program = |text| {
        let mut tab = Tab::open("mode=blind&disks=2");
        check(&mut tab, text);
        tab.model().blind().unwrap().is_program()
    };
    assert!(is_program("def hanoi(k, a, c, b):\n    if k > 0:\n        move(a, c)"));
    assert!(!is_program("AB\nAB") && !is_program("def solve():\nAB\nAC\nBC"));
}
