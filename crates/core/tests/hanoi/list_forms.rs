//! The ways in which people and programs write moves.

use nimtower_core::hanoi::*;

use crate::oracle::*;

/// The moves, each after its disk if that is named; or the flawed line.
fn summary(text: &str) -> String {
    let name = |listed: Listed| format!("{}{}", spell(listed.disk), listed.step);
    match read(text) {
        Ok(list) => spell(list.moves.into_iter().map(name)),
        Err(ListError::Line { line, flaw, .. }) => format!("{flaw:?} in {line}"),
        Err(error) => error.to_string(),
    }
}

fn assert_all(cases: &[(&str, &[&str])]) {
    let mut misread = vec![];
    for &(expected, texts) in cases {
        let results = texts.iter().map(|text| (text, summary(text), expected));
        misread.extend(results.filter(|(_, found, _)| found != expected));
    }
    assert!(misread.is_empty(), "{misread:#?}");
}

#[test]
fn arrows_separators_and_wordings() {
    assert_all(&[(
        "AB,AC,BC",
        &[
            "AB,AC,BC",
            "ab; ac; bc;",
            "Ab\rAc\rBc",
            "A B\nA C\nB C",
            "a b a c b c",
            "A,B,A,C,B,C",
            "A-B A–C B—C",
            "A/B | A/C | B/C",
            "A>B A=>C B ==> C",
            "A-->B\nA ⇒ C\nB ⟶ C",
            "A ➔ B, A ➡️ C, B » C",
            "B <- A\nC ← A\nC <= B",
            "B := A\nC := A\nC := B",
            "b:=a; c:=a; c:=b;",
            "2 := 1\n3 := 1\n3 := 2",
            "from := A, to := B\nfrom := A, to := C\nfrom := B, to := C",
            "Ａ→Ｂ，Ａ→Ｃ，Ｂ→Ｃ",
            "A\u{a0}B\n\u{200b}A\u{a0}C\nB\tC",
            "A to B, then A to C and B to C.",
            "a nach b, dann a auf c und b zu c",
            "to B from A\nto C from A\nnach C von B",
            "Move a disk from A to B\nMove the top disk from A onto C\nMove disk from B to C",
            "A geht nach B\nA goes to C\nB wandert auf C",
            "from A to B via C\nfrom A to C using B\nvon B nach C über A",
            "left -> middle\nlinks nach rechts\nfrom the centre peg to the right peg",
            "from Source to Auxiliary\nsource -> destination\nvon Hilfsstab nach Ziel",
            "from source peg A to spare peg B\nA to target rod C\nB C",
            "source to spare\nStart nach Ziel\nB C",
            "\x1b[1;32mAB\x1b[0m AC BC",
            "move(a,b).\nmoveDisk('A', 'C');\nmove(b, c)",
            "1. AB 2. AC 3. BC",
            "1) A B\n2) A C\n3) B C",
            "a) A->B\nb) A->C\nc) B->C",
            "- A -> B\n* A -> C\n> B -> C",
            "#1 A B\n[2] A C\nStep 3 -> B -> C",
            "Move 1: A to B\nMove 2 - A to C\nMove 3 from B to C",
            "1st move: A B\nMove 2 of 3: A to C\nZug 3 von 3: B nach C",
            "Take the top disk from A and put it on B\nAC\nBC",
            "Solution: ab ac bc",
            "3 disks: AB AC BC",
            "AB (smallest)\nAC # not BA\nBC // done",
            r#"["AB","AC","BC"]"#,
            r#"{"disks": 2, "moves": [["A","B"],["A","C"],["B","C"]]}"#,
            r#"[{"to":"B","from":"A"},{"source":"A","target":"C"},{"fromPeg":"B","toPeg":"C"}]"#,
            "[\n [\n  \"A\",\n  \"B\"\n ],\n [\n  \"A\",\n  \"C\"\n ],\n [\"B\", \"C\"]\n]",
        ],
    )]);
}

#[test]
fn numbered_pegs_count_from_one_unless_a_zero_appears() {
    assert_all(&[
        (
            "AB,AC,BC",
            &[
                "1 2\n1 3\n2 3",
                "0 1\n0 2\n1 2",
                "12 13 23",
                "12\n13\n23",
                "01,02,12",
                "1-2, 1-3, 2-3.",
                "1,2 1,3 2,3",
                "1->2 1->3 2->3",
                "1.0,2.0\n1.0,3.0\n2.0,3.0",
                "1. 1 2\n2. 1 3\n3. 2 3",
                "1: 12\n2: 13\n3: 23",
                "Move 1 to 2\nZug 2: 1 3\nmove(2, 3)",
                "T1 -> T2\npeg1 -> peg3\nStab 2 nach Stab 3",
                "3\n1 2\n1 3\n2 3",
                "1 2\n1 3\n2 3\n3",
                r#"{"disks": 2, "pegs": 3, "moves": [[1,2],[1,3],[2,3]]}"#,
                r#"[{"from":0,"to":1},{"from":0,"to":2},{"from":1,"to":2}]"#,
            ],
        ),
        ("AH", &["1 8", "0 7", "18"]),
        ("BC,AB", &["1 2\n0 1"]),
    ]);
    let counted = format!("15\n{}", "1 2\n".repeat(15));
    assert_eq!(read(counted).unwrap().moves.len(), 15);
}

#[test]
fn named_disks() {
    assert_all(&[(
        "1AB,2AC,1BC",
        &[
            "disk 1: A->B, disc #2: A->C, Scheibe Nr. 1: B->C",
            "A->B (disk 1), A->C (disk 2), B->C (disk 1)",
            "A->B disk 1\nfrom A move disk 2 to C\nVon B die Scheibe 1 nach C",
            "D1 A B\nd2 A C\nD1 B C",
            "Disk 0 moved from 0 to 1\nDisk 1 moved from 0 to 2\nDisk 0 moved from 1 to 2",
            "Move 1 from A to B\nMove 2 from A to C\nMove 1 from B to C",
            "Move 1 from 1 to 2\nMove 2 from 1 to 3\nMove 1 from 2 to 3",
            "[(1, 'A', 'B'), (2, 'A', 'C'), (1, 'B', 'C')]",
            "1;1;A;B\n2;2;A;C\n3;1;B;C",
            r#"[{"from":"A","to":"B","disk":1},{"from":"A","to":"C","disk":2},{"from":"B","to":"C","disk":1}]"#,
            "{\n\"disk\": 1,\n\"from\": 1,\n\"to\": 2\n}\ndisk 2 1 3\ndisk 1 2 3",
        ],
    )]);
}

#[test]
fn tables_follow_their_header() {
    assert_all(&[
        (
            "1AB,2AC,1BC",
            &[
                "sep=,\nmove,disk,from,to\n1,1,1,2\n2,2,1,3\n3,1,2,3\nTotal,,3,",
                "To;Note;From;Disk\nB;\"a; b\";A;1\n;;;\nC;;A;2\nC;from B;B;1",
                "| # | Disk | Source | Target |\n|-|-|-|-|\n|1|1|A|B|\n|2|2|A|C|\n|3|1|B|C|",
                "Zug  Scheibe  Von Stab  Nach Stab\n1 1 1 2\n2 2 1 3\n3 1 2 3",
            ],
        ),
        ("AB,AC", &["from -> to\nA -> B\nAC", "Nr,Zug\n1,AB\n2,AC"]),
        ("Incomplete in 3", &["n,from,to\n1,1,2\n2,1,"]),
    ]);
}

#[test]
fn titles_summaries_and_printed_boards_are_no_moves() {
    let others = [
        "Tower of Hanoi with 3 disks from A to C",
        "Move 2 disks from A to C using B:",
        "Welcome to a game that should be fun",
        "A solution by group B",
        "Towers of Hanoi: A to C",
        "Name: C. F. Gauss",
        "Pegs: A, B, C",
        "Start: A, Ziel: C",
        "Enter the number of disks: 12",
        "3 disks, 7 moves",
        "Total moves: 15",
        "n = 3",
        "Time: 0.003 s",
        "2024-01-05",
        "Stand: 05.01.2024 12:30",
        "=== Türme von Hanoi ===",
        "--> done",
        "A: [3, 2]  B: []  C: [1]",
        "Peg 1: 3 2",
        "# A -> C",
    ];
    for other in others {
        for (moves, text) in [("AB,AC", "A B\nA C"), ("AB,AC", "1 2\n1 3")] {
            let list = read(format!("{other}\n\n{text}\n{other}"));
            let found = list.map(|list| (spell(list.steps()), list.skipped.first));
            assert_eq!(found, Ok((moves.into(), vec![1, 5])), "{other}");
        }
    }
    // These only look like the top of an upright board.
    assert_all(&[("AB,AC", &["0,1\n0,2", "0|1\n0|2"])]);
    assert_all(&[("1AB,2AC,1BC,1CA,1AB,1AC", &["0 0 1\n1 0 2\n0 1 2\n0 2 0\n0 0 1\n0 0 2"])]);
    assert_all(&[("AB,AC", &["A->B  [2] [1] []\nA: 2\nB: 1\nA->C  [] [1] [2]"])]);
}

#[test]
fn what_looks_like_a_move_is_never_skipped() {
    assert_all(&[
        (
            "UnknownPeg in 2",
            &[
                "AB\nAX",
                "AB\nAC XY BC",
                "AB\nACB",
                "AB\nA -> X",
                "AB\nX -> Y",
                "AB\nA <-> C",
                "AB\nMove disk 1 from S to Z",
                "AB\nMove disk 1 from here to there",
                "1 2\n1 9",
                "1 2\n1 300",
                "1 2\n1.3",
                "0 1\n1 8",
            ],
        ),
        (
            "Incomplete in 2",
            &[
                "AB\nA",
                "AB\nA ->",
                "AB\na -> banana",
                "1 2\n1 -> banana",
                "AB\nMove disk 2",
                "AB\nAC B",
                "AB\nMove disk 1 to C",
                "AB\nthe small one goes to C",
                "1 2\n1\n2 3",
            ],
        ),
        (
            "Ambiguous in 2",
            &[
                "AB\nA -> B -> C",
                "AB\nac oops bc",
                "AB\nA maybe C\nBC",
                "AB\nA C, 1 2",
                "1 2\n1 1 3",
                "1 2\n1,1,1,3",
                "1 2\nmvoe 1 3",
                "1 2\n(2, 1, 3), (1, 2, 3)",
                "\n13\n1 2",
            ],
        ),
        ("MixedPegs in 2", &["AB\n1 3", "1 2\nAC", "AB\nA to 3"]),
        ("SeveralDisks in 2", &["AB\nMove 2 disks from A to C\nBC"]),
        ("NoMoves", &["Hello"]),
        ("", &["", " \n\n", "[]", "from,to"]),
    ]);
}
