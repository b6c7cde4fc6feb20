//! Typed move lists and the output of programs, in any encoding.

#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use nimtower_core::hanoi::{
    Interpretation, ListError, ListFormat, MoveList, Puzzle, ReadError, Reading, Rules, Variant,
    decode_list,
};
use nimtower_model::hanoi::blind;

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    nimtower_fuzz::mutate(data, size, max_size, seed)
});

fuzz_target!(|bytes: &[u8]| {
    // The length chooses the puzzle, so that a plain file is a seed.
    let puzzle = match bytes.len() % 8 {
        0 => None,
        1 => Puzzle::tower(Variant::new(Rules::Classic, 8).unwrap(), 5).ok(),
        2 => Puzzle::tower(Variant::new(Rules::Cyclic, 4).unwrap(), 2).ok(),
        _ => Puzzle::tower(Variant::CLASSIC, 3).ok(),
    };
    let lines = 1..=decode_list(bytes).split(is_line_break).count() as u32;
    let read = |chosen: Option<Interpretation>| Reading::of(bytes, puzzle, chosen).finish();
    match read(None) {
        Ok(Reading { list, interpretation, .. }) => {
            assert!(list.moves.iter().all(|listed| lines.contains(&listed.line)));
            let confirmed = read(Some(interpretation.clone())).map(|it| it.list);
            assert_eq!(confirmed.as_ref(), Ok(&list), "confirming a reading changes nothing");
            if let Some(puzzle) = puzzle {
                check(puzzle, bytes, &list);
                _ = blind::run(puzzle, bytes.into(), interpretation.reversed()).finish();
            }
        }
        Err(ReadError::Unclear(question)) => {
            assert!((2..=8).contains(&question.proposals.len()) && lines.contains(&question.line));
            for proposal in question.proposals {
                let first = read(Some(proposal.interpretation)).map(|it| it.list.steps().next());
                assert_eq!(first, Ok(Some(proposal.first)), "an answer settles the question");
            }
        }
        Err(ReadError::List(ListError::Line { line, .. })) => assert!(lines.contains(&line)),
        Err(_) => {}
    }
});

fn is_line_break(sign: char) -> bool {
    matches!(sign, '\n' | '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Plays the list, and reads back what the game would export of it.
fn check(puzzle: Puzzle, bytes: &[u8], list: &MoveList) {
    let Ok((_, report)) = blind::run(puzzle, bytes.into(), None).finish() else {
        return assert!(list.moves.is_empty());
    };
    let played: Vec<_> = list.steps().take(report.verdict.played).collect();
    let text = ListFormat::Text.write(puzzle.start(), played.clone().into_iter()).finish();
    assert_eq!(MoveList::read(text).finish().map(|it| it.steps().collect()), Ok(played));
}
