use nimtower_model::hanoi::Action;

use crate::{Tab, UNDO};

/// Some columns of each row, after a reload.
fn rows(tab: Tab, columns: &[&str]) -> Vec<String> {
    let csv = tab.reload().model().log_csv();
    let table: Vec<Vec<_>> = csv.lines().map(|line| line.split(',').collect()).collect();
    let index = |name| table[0].iter().position(|it| it == name).unwrap();
    let row =
        |cells: &Vec<&str>| columns.iter().map(|it| cells[index(it)]).collect::<Vec<_>>().join(" ");
    table[1..].iter().map(row).collect()
}

#[test]
fn the_log_holds_every_attempt() {
    let mut tab = Tab::open("disks=2");
    for (wait, moves) in [(2_500, "AC"), (500, "AC")] {
        tab.wait(wait);
        tab.play(moves);
    }
    tab.wait(1_000);
    tab.act(Action::Reset);
    tab.wait(700);
    tab.play("AB");
    tab.wait(300);
    tab.act(UNDO);
    let expected = [
        "1,move,2500,1,A,C,CA,1,3,1,0,2500,1,person",
        "1,illegal,3000,2,A,C,CA,1,3,1,1,2500,1,person",
        "2,move,700,1,A,B,BA,1,2,0,0,700,1,person",
        "2,undo,1000,,,,AA,0,3,0,0,700,1,person",
    ];
    assert_eq!(tab.model().log_csv().lines().skip(1).collect::<Vec<_>>(), expected);
}

#[test]
fn a_run_of_the_solver_outlasts_scrubbing() {
    let mut tab = Tab::open("disks=3");
    tab.act(Action::Solve);
    tab.wait(9_000);
    tab.act(Action::Seek(5));
    tab.act(Action::Seek(2));
    let expected = ["solve 0 person", "jump 7 solver", "jump 2 person"];
    assert_eq!(rows(tab, &["event", "moves", "by"]), expected);
}

#[test]
fn a_race_logs_both_players() {
    let mut tab = Tab::open("mode=race");
    tab.play("2:AB,1:AC,2:AC");
    assert_eq!(rows(tab, &["player", "to"]), ["1 C", "2 B", "2 C"]);
}

#[test]
fn a_duel_marks_the_computer_and_counts_refused_moves() {
    let mut tab = Tab::open("mode=duel&disks=3");
    tab.play("AC,BA");
    let expected = ["move 1 person 0", "move 2 computer 0", "illegal 1 person 1"];
    assert_eq!(rows(tab, &["event", "player", "by", "illegal_attempts"]), expected);
}
