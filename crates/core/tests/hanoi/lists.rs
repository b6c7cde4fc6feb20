//! Move lists: files, limits, the checker and the writers.

use std::fs;

use nimtower_core::hanoi::{Peg::*, *};
use nimtower_core::work::Job;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::oracle::*;

const SOLUTION: &str = "AC,AB,CB,AC,BA,BC,AC";

fn samples() -> Vec<String> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/move-lists");
    let mut paths: Vec<_> =
        fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()).collect();
    paths.retain(|path| !path.ends_with("README.md"));
    paths.sort();
    paths.iter().map(|path| fs::read_to_string(path).unwrap()).collect()
}

fn check(text: &str, puzzle: Puzzle) -> Verdict {
    let list = read(text).unwrap();
    Job::new(|pace| async move { list.check(&puzzle, &pace).await }).finish()
}

#[test]
fn every_sample_reads_alike_in_every_encoding() {
    assert_eq!(samples().len(), 9);
    for text in samples() {
        let expected = read(&*text).unwrap();
        assert_eq!(spell(expected.steps()), SOLUTION, "{text}");
        assert!(check(&text, tower(Rules::Classic, 3, 3)).is_solved);
        for mark in ["", "\u{feff}"] {
            let text = format!("{mark}{}", text.lines().collect::<Vec<_>>().join("\r\n"));
            for order in [u16::to_le_bytes, u16::to_be_bytes] {
                let bytes: Vec<_> = text.encode_utf16().flat_map(order).collect();
                assert_eq!(read(bytes).as_ref(), Ok(&expected), "{text}");
            }
        }
    }
    let latin = read(&b"T\xfcrme\nvon A nach C \xfcber B"[..]).unwrap();
    assert_eq!(spell(latin.steps()), "AC");
}

#[test]
fn lines_are_counted_within_brackets_too() {
    let list = read("Title\r\n\r\n[\n\"AC\",\n\"AB\"\n]\rCB").unwrap();
    assert_eq!(spell(list.moves.iter().map(|listed| listed.line)), "4,5,7");
    let flawed = ListError::Line { line: 2, excerpt: "A → X".into(), flaw: Flaw::UnknownPeg };
    assert_eq!(read("AC\n  A → X\n"), Err(flawed));
}

#[test]
fn the_checker_finds_the_first_fault() {
    let fault = |text| {
        let verdict = check(text, tower(Rules::Classic, 3, 3));
        let (listed, fault) = verdict.fault.unwrap();
        (verdict.played, verdict.position, listed.line, fault)
    };
    let too_large = Fault::Illegal(IllegalMove::LargerOnSmaller { disk: 2, onto: 1 });
    assert_eq!(fault("AC\n\nAC\nBA"), (1, at("CAA"), 3, too_large));
    let wrong_disk = Fault::WrongDisk { named: 3, top: 2 };
    assert_eq!(fault("AC\ndisk 3 AB"), (1, at("CAA"), 2, wrong_disk));
    let no_peg = Fault::Illegal(IllegalMove::NoSuchPeg(D));
    assert_eq!(fault("1 4"), (0, at("AAA"), 1, no_peg));
}

#[test]
fn only_a_proved_minimum_makes_a_list_shortest() {
    let grade = |moves, exact| Grade::of(moves, Distance { moves: 3, exact });
    assert_eq!(grade(3, true), Grade::Shortest);
    assert_eq!([grade(3, false), grade(2, false)], [Grade::BestKnown; 2]);
    assert_eq!(grade(4, true), Grade::Longer(1));
}

#[test]
fn written_lists_read_back() {
    let csv = |header: &str| ListFormat::Csv { header: header.into() };
    let puzzle = tower(Rules::Classic, 8, 64);
    let solver = solve(&puzzle);
    for format in [ListFormat::Text, csv("Move,Disk,From,To"), csv("Zug;Scheibe;Von;Nach")] {
        let names_disks = format != ListFormat::Text;
        let text = format.write(puzzle.start(), solver.moves(puzzle.start())).finish();
        let list = read(&*text).unwrap();
        assert!(list.steps().eq(solver.moves(puzzle.start())));
        assert!(list.moves.iter().all(|listed| listed.disk.is_some() == names_disks));
        assert!(check(&text, puzzle).is_solved);
    }
}

#[test]
fn limits_are_named() {
    for separator in ["\n", ","] {
        let moves =
            |count| read(["AC", separator].concat().repeat(count)).map(|list| list.moves.len());
        assert_eq!(moves(MAX_LIST_MOVES), Ok(1_048_575));
        assert_eq!(moves(MAX_LIST_MOVES + 1), Err(ListError::TooManyMoves));
    }
    assert_eq!(read(vec![b' '; MAX_LIST_BYTES]), Ok(MoveList::default()));
    assert_eq!(read(vec![b' '; MAX_LIST_BYTES + 1]), Err(ListError::TooLarge));
}

#[test]
fn one_long_line_is_read_in_slices() {
    let (mut job, mut slices) = (MoveList::read("(1,3),".repeat(100_000)), 0);
    while job.step().is_none() {
        slices += 1;
    }
    assert!(slices > 50);
}

const PIECES: [&str; 36] = [
    "A", "c", "H", "X", "AC", "be", "0", "1", "8", "13", "99", "999", "->", "<", "→", "from", "to",
    "via", "disk", "disks", "peg", "step", "source", "word", ":", ".", ",", "(", ")", "[\n", "\"",
    "#", " ", " ", "\n", "\n",
];

fn assert_sound(bytes: Vec<u8>) {
    let lines = 1 + bytes.iter().filter(|byte| b"\n\r(".contains(byte)).count() as u32;
    match read(bytes) {
        Ok(list) => {
            assert!(list.moves.is_sorted_by_key(|listed| listed.line));
            assert!(list.moves.iter().all(|listed| (1..=lines).contains(&listed.line)));
        }
        Err(ListError::Line { line, .. }) => assert!((1..=lines).contains(&line)),
        Err(error) => assert_eq!(error, ListError::NoMoves),
    }
}

proptest! {
    #[test]
    fn random_bytes_are_read_or_refused(bytes: Vec<u8>) {
        assert_sound(bytes);
    }

    #[test]
    fn random_pieces_are_read_or_refused(pieces in prop::collection::vec(select(&PIECES), 0..30)) {
        assert_sound(pieces.concat().into());
        assert_sound(pieces.join(" ").into());
    }

    #[test]
    fn damaged_samples_are_read_or_refused(text in select(samples()), edits: Vec<(Index, u8)>) {
        let mut bytes = text.into_bytes();
        for (place, byte) in edits.into_iter().take(4) {
            *place.get_mut(&mut bytes) = byte;
            assert_sound(bytes.clone());
        }
    }
}
