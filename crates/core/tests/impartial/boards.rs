//! Wythoff's game, Chomp and graphs.

use std::collections::HashMap;

use nimtower_core::impartial::{Chomp, ChompError, Coin, GameGraph, GraphError, Wythoff};
use nimtower_core::nimber::mex;
use proptest::prelude::*;

#[test]
fn every_reference_row_is_reproduced() {
    let table = include_str!("../fixtures/game-values.tsv");
    let rows: Vec<Vec<_>> = table.lines().map(|row| row.split('\t').collect()).collect();
    assert_eq!(rows.len(), 25);
    for row in &rows[1..] {
        let heaps: Vec<u32> = row[1].split(',').map(|it| it.parse().unwrap()).collect();
        let value = match row[0] {
            "wythoff" => Wythoff::new([heaps[0], heaps[1]]).unwrap().value(),
            _ => Chomp::new(&heaps).unwrap().value(),
        };
        assert_eq!(value.to_string(), row[2], "{row:?}");
    }
}

#[test]
fn each_wythoff_value_is_a_mex_and_the_zeros_follow_the_golden_ratio() {
    let golden = (1.0 + 5f64.sqrt()) / 2.0;
    for heaps in (0..=100).flat_map(|first| (0..=100).map(move |second| [first, second])) {
        let position = Wythoff::new(heaps).unwrap();
        let options: Vec<_> = position.options().map(|it| it.value().0).collect();
        assert_eq!(position.value().0, mex(&options), "{heaps:?}");
        let cold = (f64::from(heaps[0].abs_diff(heaps[1])) * golden) as u32;
        assert_eq!(position.value().0 == 0, heaps[0].min(heaps[1]) == cold);
    }
    assert!(Wythoff::new([0, 101]).is_err());
}

fn chomp_by_mex(rows: &[u32], known: &mut HashMap<Vec<u32>, u64>) -> u64 {
    if let Some(&value) = known.get(rows) {
        return value;
    }
    let mut options = Vec::new();
    for (row, &length) in rows.iter().enumerate() {
        for column in u32::from(row == 0)..length {
            let mut rest = rows.to_vec();
            rest[row..].iter_mut().for_each(|it| *it = column.min(*it));
            options.push(chomp_by_mex(&rest, known));
        }
    }
    *known.entry(rows.into()).or_insert(mex(&options))
}

#[test]
fn chomp_matches_its_definition() {
    for start in [&[10, 10, 10, 4][..], &[4; 8], &[10, 6, 5, 3, 3, 2, 2, 1]] {
        let mut known = HashMap::new();
        chomp_by_mex(start, &mut known);
        for (rows, value) in known {
            assert_eq!(Chomp::new(&rows).unwrap().value().0, value, "{rows:?}");
        }
    }
}

#[test]
fn the_first_player_wins_every_rectangle_of_chomp() {
    for (rows, columns) in (1..=8).flat_map(|rows| (2..=10).map(move |columns| (rows, columns))) {
        let bar = Chomp::new(&vec![columns; rows]).unwrap();
        let options = bar.squares().filter_map(|square| bar.after(square));
        let options: Vec<_> = options.map(|it| it.value().0).collect();
        assert!(options.contains(&0));
        assert_eq!(bar.value().0, mex(&options));
    }
}

#[test]
fn chomp_refuses_bad_bars_and_bites() {
    assert_eq!(Chomp::new(&[]), Err(ChompError::Empty));
    assert_eq!(Chomp::new(&[2, 3]), Err(ChompError::RowGrows));
    assert_eq!(Chomp::new(&[11]), Err(ChompError::TooLarge));
    assert_eq!(Chomp::new(&[1; 9]), Err(ChompError::TooLarge));
    let bar = Chomp::new(&[2, 1]).unwrap();
    for (row, column) in [(0, 0), (1, 1), (u32::MAX, 0), (0, 257)] {
        assert_eq!(bar.after(Coin { row, column }), None);
    }
}

#[test]
fn a_graph_keeps_to_its_limits() {
    let nim = |nodes| (0..nodes).flat_map(|from| (0..from).map(move |to| (from, to)));
    assert_eq!(GameGraph::new(60, nim(60)).unwrap().value(59).0, 59);
    assert_eq!(GameGraph::new(61, []), Err(GraphError::TooManyNodes));
    assert_eq!(GameGraph::new(1, [(0, 1)]), Err(GraphError::NoSuchNode));
}

proptest! {
    #[test]
    fn a_graph_has_grundy_values_or_names_a_true_cycle(
        edges in proptest::collection::vec((0..12usize, 0..12usize), 0..14),
    ) {
        match GameGraph::new(12, edges.clone()) {
            Ok(graph) => for node in 0..12 {
                let options = edges.iter().filter(|edge| edge.0 == node).map(|edge| edge.1);
                let values: Vec<_> = options.clone().map(|it| graph.value(it).0).collect();
                prop_assert_eq!(graph.value(node).0, mex(&values));
                let height = options.map(|it| graph.height(it) + 1).max();
                prop_assert_eq!(graph.height(node), height.unwrap_or(0));
            },
            Err(GraphError::Cycle(nodes)) => {
                prop_assert!(!nodes.is_empty());
                for (&from, &to) in nodes.iter().zip(nodes.iter().cycle().skip(1)) {
                    prop_assert!(edges.contains(&(from, to)));
                }
            }
            Err(other) => panic!("{other}"),
        }
    }
}
