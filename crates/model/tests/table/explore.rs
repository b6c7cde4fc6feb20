//! Options, the selection, and what is lit.

use nimtower_core::nimber::table::Cell;
use nimtower_core::nimber::table::Operation::{Add, Mul};
use nimtower_model::state::{Event, Model};
use nimtower_model::table::{
    Action, BadEntry, Change, Choice, Op, Panel, Sheet, Step, Table, Zoom,
};

use crate::{cells, link, open, place, replayed};

fn bad_options(query: &str) -> Vec<&'static str> {
    let tab = open(query);
    tab.widget.problems().iter().map(|it| it.option).collect()
}

fn lit(query: &str) -> Vec<(u8, u8)> {
    cells(query, |look| look.is_lit)
}

fn step(rows: i16, columns: i16, is_repeated: bool) -> Action {
    Action::Step(Step { operation: Add, rows, columns, is_repeated })
}

#[test]
fn limits_hold_just_below_and_just_above() {
    for (good, bad, option) in [
        ("size=2", "size=1", "size"),
        ("size=256", "size=512", "size"),
        ("size=8", "size=12", "size"),
        ("cell=15,%2015", "cell=15,16", "cell"),
        ("size=256&cell=255,0", "size=256&cell=256,0", "cell"),
        ("blanks=100", "blanks=101", "blanks"),
        ("blanks=1", "blanks=0", "blanks"),
        ("size=2&blanks=3", "size=2&blanks=4", "blanks"),
        ("blanks=2&answers=-,255", "blanks=2&answers=1,256", "answers"),
        ("blanks=2&answers=1,2", "blanks=2&answers=1,2,3", "answers"),
        ("cell=5,7&corner=4,6", "cell=5,7&corner=5,6", "corner"),
        ("element=15", "element=16", "element"),
        ("size=256&zoom=16", "size=256&zoom=32", "zoom"),
        ("size=4&zoom=1", "size=4&zoom=2", "zoom"),
        ("ask=15+15,0+1", "ask=16+0", "ask"),
        ("op=both&ask=1+2,1*2", "ask=1*2", "ask"),
        ("generator=4", "generator=2", "generator"),
        ("OP=%20MUL", "op=div", "op"),
        ("base=16", "base=8", "base"),
    ] {
        assert_eq!(bad_options(good), [""; 0], "{good}");
        assert_eq!(bad_options(bad), [option], "{bad}");
    }
}

#[test]
fn the_selection_is_part_of_the_link_and_stays_inside() {
    let mut tab = open("op=both&task=Look&cell=3,3&corner=1,1");
    tab.act(Action::Select(place(Mul, 5, 7)));
    assert_eq!(link(&tab), "op=both&cell=5,7&side=mul&task=Look");
    let json = miniserde::json::to_string(&tab.model().snapshot());
    assert_eq!(json, r#"{"op":"mul","size":16,"row":5,"column":7,"value":13}"#);

    tab.act(step(i16::MIN, i16::MAX, false));
    tab.act(Action::Select(place(Add, 16, 0)));
    assert_eq!(Table::write_work(&tab.model().work()).to_query(), "cell=0,15&side=add");
    assert_eq!(tab.events, [Event::Select; 2]);
    assert!(replayed(&tab).complete);
    tab.act(Action::Deselect);
    assert!(!replayed(&tab).complete);
}

#[test]
fn a_held_key_changes_the_link_once_it_rests() {
    let mut tab = open("cell=0,0");
    (0..5).for_each(|_| tab.act(step(1, 0, true)));
    assert_eq!(link(&tab), "cell=0,0");
    tab.wait(1000);
    assert_eq!(link(&tab), "cell=5,0");
}

#[test]
fn a_smaller_table_drops_the_options_that_no_longer_fit() {
    let mut tab = open("size=256&cell=99,9&zoom=4&element=3&base=2");
    tab.act(Action::SetUp(Change::Size(4)));
    assert_eq!(link(&tab), "size=4&base=2&element=3");
}

#[test]
fn zooming_shows_the_block_around_the_selection_and_escape_keeps_it() {
    let mut tab = open("size=256&cell=200,17");
    (0..9).for_each(|_| tab.act(Action::Zoom(Zoom::In)));
    tab.act(Action::Deselect);
    let sheet = Sheet::in_view(tab.model(), Add);
    assert_eq!((sheet.rows(), sheet.columns()), (192..=207, 16..=31));
    assert_eq!(sheet.look(Cell::new(200, 17)).value, Some(200 ^ 17));
    tab.act(step(1, 0, false));
    (0..9).for_each(|_| tab.act(Action::Zoom(Zoom::Out)));
    assert_eq!(link(&tab), "size=256&cell=201,17");
}

#[test]
fn a_bad_entry_is_refused_until_the_next_action() {
    let mut tab = open("op=mul&overlay=powers");
    tab.act(Action::Show(Choice::Element("20".into())));
    assert_eq!(tab.model().bad_entry(), Some(BadEntry::Element));
    assert_eq!(link(&tab), "op=mul&overlay=powers");
    tab.act(Action::Select(place(Mul, 1, 1)));
    assert_eq!(tab.model().bad_entry(), None);
}

#[test]
fn what_is_hidden_cannot_be_used() {
    let mut tab = open("hide=setup,share");
    tab.act(Action::SetUp(Change::Op(Op::Mul)));
    tab.act(Action::Open(Some(Panel::Export)));
    assert_eq!((tab.model().setup().op, tab.model().controls().panel), (Op::Add, None));
}

#[test]
fn numbers_are_spelled_and_read_in_each_base() {
    let notation = |query| open(query).model().setup().notation();
    assert_eq!(notation("base=2&size=8").spell(1), "001");
    assert_eq!(notation("base=2&size=8&op=mul").spell(1), "0001");
    assert_eq!(notation("base=16&size=256").spell(171), "AB");
    assert_eq!(notation("base=16").read(" 0xaB "), Some(171));
    for query in ["base=2", "base=10", "base=16"] {
        let notation = notation(query);
        assert!((0..=255).all(|value| notation.read(&notation.spell(value)) == Some(value)));
        for bad in ["", "-1", "1.0", "100000000", "zwei"] {
            assert_eq!(notation.read(bad), None);
        }
    }
}

#[test]
fn overlays_light_their_patterns() {
    assert_eq!(lit("size=4&overlay=equal&cell=1,2"), [(0, 3), (1, 2), (2, 1), (3, 0)]);
    assert_eq!(lit("op=mul&size=4&overlay=inverses"), [(1, 1), (2, 3), (3, 2)]);
    assert_eq!(lit("op=mul&size=2&overlay=squares"), [(0, 0), (1, 1)]);
    assert_eq!(lit("op=mul&overlay=subfields").len(), 16);
    assert_eq!(lit("op=mul&overlay=powers"), [(1, 2), (2, 2), (3, 2)]);
    assert_eq!(lit("op=mul&overlay=powers&element=4").len(), 15);
    assert_eq!(lit("op=mul&overlay=powers&element=0"), [(1, 0)]);
    assert_eq!(lit("overlay=powers&element=5"), [(0, 5), (5, 5)]);
    assert_eq!(lit("mode=quiz&overlay=squares"), []);
}

#[test]
fn size_8_shows_where_products_leave_the_set() {
    let leaving = cells("op=mul&size=8", |look| look.value > Some(7) && look.shade.is_none());
    assert!(leaving.contains(&(2, 4)) && !leaving.contains(&(4, 4)));
    assert_eq!(leaving.len(), 24);
}

#[test]
fn the_mex_cites_the_cells_that_exclude() {
    let cited = |query| cells(query, |look| look.is_cited);
    assert_eq!(cited("cell=1,2&explain=mex"), [(0, 2), (1, 0), (1, 1)]);
    assert_eq!(cited("op=mul&cell=5,7&explain=mex&corner=1,2"), [(1, 2), (1, 7), (5, 2)]);
    assert_eq!(cited("op=mul&cell=0,7&explain=mex"), []);
    assert_eq!(cited("cell=1,2"), []);
}

#[test]
fn the_card_follows_the_selected_value_until_an_element_is_picked() {
    let mut tab = open("op=mul&size=8&explain=field&cell=2,4");
    assert_eq!((tab.model().setup().element(), tab.model().setup().field().generator()), (8, 4));
    tab.act(Action::Show(Choice::Inspect(15)));
    tab.act(Action::Show(Choice::Generator(9)));
    let mut tab = tab.reload();
    assert_eq!((tab.model().setup().element(), tab.model().setup().field().generator()), (15, 9));
    tab.act(Action::Select(place(Mul, 5, 7)));
    tab.act(Action::SetUp(Change::Size(256)));
    assert_eq!(link(&tab), "op=mul&size=256&cell=5,7&explain=field");
    assert_eq!(tab.model().setup().element(), 13);
}

#[test]
fn a_clicker_reveals_the_steps_and_then_goes_on_to_the_next_cell() {
    let mut tab = open("op=mul&cell=6,2");
    assert_eq!(tab.model().revealed(), None);
    tab.widget.present(true, 0);
    let mut click = |is_forward| {
        tab.act(Action::Advance { is_forward });
        (tab.model().setup().cell.unwrap().column, tab.model().revealed())
    };
    let shown = [true, false, true, true, true, true, true, false].map(&mut click);
    let (columns, revealed) = (shown.map(|it| it.0), shown.map(|it| it.1));
    assert_eq!(columns, [2, 2, 2, 2, 2, 2, 3, 2]);
    assert_eq!(revealed, [Some(1), Some(0), Some(1), Some(2), Some(3), None, Some(0), None]);
}

#[test]
fn a_clicker_goes_round_the_excluded_values_and_the_wheel() {
    let mut tab = open("op=mul&cell=2,2&explain=mex");
    let corners = [(); 3].map(|()| {
        tab.act(Action::Advance { is_forward: true });
        tab.model().setup().corner().unwrap()
    });
    assert_eq!(corners, [Cell::new(1, 0), Cell::new(0, 0), Cell::new(1, 1)]);

    let mut tab = open("op=mul&explain=field&element=4");
    tab.act(Action::Advance { is_forward: true });
    assert_eq!(tab.model().setup().element(), 6);
}
