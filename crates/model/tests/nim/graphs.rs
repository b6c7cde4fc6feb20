//! Graphs: reading, drawing, solving, and those of other games.

use nimtower_core::random::Random;
use nimtower_model::nim::{
    Action, Edit, Editor, Field, FormAction, GraphFault, NodeName, Pen, Refusal, Why,
};
use nimtower_model::options::{Accepts, Keyword};

use crate::{Tab, at, board, change, link, open, pick};

fn names(text: &str) -> Vec<NodeName> {
    text.split(',').map(|it| NodeName::new(it).unwrap()).collect()
}

fn edges(tab: &Tab) -> String {
    tab.model().board().graph().unwrap().spell_edges()
}

#[test]
fn edges_are_read_as_people_write_them() {
    for typed in ["a-b,a-c,b-c", "a-b-c; A-C", "a -> b, b → c  a-c"] {
        let tab = open(&format!("game=graph&edges={typed}&tokens=A b"));
        assert_eq!((edges(&tab), board(&tab)), ("a-b,a-c,b-c".into(), "a,b".into()));
        assert_eq!(tab.model().board().nim_sum(), 3);
    }
    assert_eq!(board(&open("game=graph&edges=2-1,3-2")), "3");
}

#[test]
fn a_bad_graph_is_refused_with_its_cause() {
    let path = |nodes: u32| (1..nodes).map(|it| format!("{it}-{},", it - 1)).collect::<String>();
    assert_eq!(open(&format!("game=graph&edges={}", path(60))).model().board().nim_sum(), 1);
    for (query, fault) in [
        ("edges=x-a,a-b,b-c,c-a", GraphFault::Cycle(names("a,b,c"))),
        ("edges=a-a", GraphFault::Cycle(names("a"))),
        (&format!("edges={}", path(61)), GraphFault::TooManyNodes),
        ("edges=a", GraphFault::BadEdge),
        ("edges=a-<b", GraphFault::BadName),
        ("edges=,", GraphFault::NoNodes),
        ("edges=a-b&nodes=a@0.0,b@0.0", GraphFault::BadPlace),
        ("edges=a-b&nodes=a@60.0", GraphFault::BadPlace),
        ("edges=a-b&tokens=z", GraphFault::UnknownNode(names("z")[0])),
    ] {
        let tab = Tab::open(&format!("game=graph&{query}"));
        let found: Vec<_> = tab.widget.problems().iter().map(|it| &it.accepts).collect();
        assert_eq!(found, [&Accepts::Other(Why::Graph(fault))]);
    }
}

#[test]
fn a_graph_is_drawn_by_picks_and_a_cycle_is_refused() {
    let mut tab = open("game=graph");
    change(&mut tab, FormAction::Edit(Edit::Clear));
    change(&mut tab, FormAction::Draw(Some(Pen::Draw)));
    for action in [pick(0, 1), pick(1, 0), pick(0, 1), Action::Drag(at(0, 1), at(1, 2))] {
        tab.act(action);
    }
    assert_eq!(link(&tab), "game=graph&edges=a-b,b-c&nodes=a@1.0,b@0.1,c@1.2&tokens=a");
    tab.act(Action::Drag(at(1, 2), at(1, 0)));
    let cycle = Refusal::Graph(GraphFault::Cycle(names("a,b,c")));
    assert_eq!((tab.model().refusal(), edges(&tab).as_str()), (Some(&cycle), "a-b,b-c"));
    change(&mut tab, FormAction::Draw(Some(Pen::Erase)));
    tab.act(pick(1, 0));
    assert_eq!((edges(&tab), board(&tab)), ("b-c".into(), "b".into()));
    change(&mut tab, FormAction::TakeBack);
    assert_eq!(edges(&tab), "a-b,b-c");
    change(&mut tab, FormAction::Type(Field::Rule, "a-c".into()));
    change(&mut tab, FormAction::Apply);
    assert_eq!(link(&tab), "game=graph&edges=a-c&nodes=a@1.0,c@1.2&tokens=a");
}

#[test]
fn any_drawing_survives_its_link_and_the_computer_waits_for_it() {
    let (mut tab, random) = (open("game=graph&first=opponent"), &mut Random::new(4));
    for _ in 0..40 {
        change(&mut tab, FormAction::Draw(random.pick(&Pen::all().collect::<Vec<_>>()).copied()));
        for _ in 0..5 {
            let graph = tab.model().board().graph().unwrap().clone();
            let spot = *random.pick(&Editor::stops(&graph)).unwrap();
            let changed = tab.model().editor().unwrap().pick(&graph, spot);
            tab.act(Action::Pick(spot));
            tab.wait(1000);
            assert_eq!(tab.model().board().graph(), Some(&changed.ok().flatten().unwrap_or(graph)));
            assert_eq!(tab.model().playthrough().moves(), []);
        }
    }
}

#[test]
fn values_fill_in_from_the_end_positions() {
    let mut tab = open("game=graph");
    let graph = tab.model().board().graph().unwrap().clone();
    for count in 1..=graph.nodes().len() {
        let solved = tab.model().solved_nodes();
        tab.act(Action::RevealValue);
        let node = tab.model().node_in_hand().unwrap();
        assert!(graph.options(node).iter().all(|it| solved.contains(it)));
        assert_eq!(tab.model().solved_nodes().len(), count);
    }
}

#[test]
fn a_small_board_opens_as_a_graph_with_the_same_value() {
    for query in [
        "",
        "game=kayles&heaps=7",
        "heaps=2,3@kayles",
        "game=grundy&heaps=9",
        "heaps=0",
        "game=ruler&coins=THTH",
        "game=corners&coins=TTT/TTT/TTH",
        "game=wythoff&heaps=4,6",
        "game=chomp&heaps=4,4,3",
        "opponent=human&moves=3:1",
    ] {
        let mut tab = open(query);
        let before = (tab.model().board().nim_sum(), tab.model().playthrough().turn());
        change(&mut tab, FormAction::Unfold);
        assert!(tab.model().board().graph().is_some(), "{query}");
        assert_eq!((tab.model().board().nim_sum(), tab.model().playthrough().turn()), before);
    }
    for heaps in ["1,1", "1,1,1", "2,2", "1,1,2"] {
        let board = open(&format!("game=misere&heaps={heaps}")).model().board().clone();
        let graph = board.unfold().unwrap();
        assert_eq!(graph.tokens().any(|it| graph.value(it) > 0), board.mover_wins());
    }
    let mut large = open("heaps=60");
    change(&mut large, FormAction::Unfold);
    assert_eq!(large.model().form().refusal, Some((Why::TooLargeToUnfold, None)));
}
