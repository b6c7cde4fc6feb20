use nimtower_core::random::Random;
use nimtower_model::hanoi::{Action, BlindAction, Mode, Seat};
use nimtower_model::state::Event;

use crate::Tab;

/// Some legal moves from the start, most of them good ones.
fn random_list(tab: &Tab, random: &mut Random) -> String {
    let history = crate::history(&tab.model().setup().write().to_query());
    let (solver, variant) = (crate::solver(&history), history.puzzle().variant());
    let (mut position, mut list) = (history.position(), String::new());
    while let Some(best) = solver.next_move(position) {
        let legal: Vec<_> = variant.legal_moves(position).collect();
        let step = if random.below(5) == 0 { *random.pick(&legal).unwrap() } else { best };
        position = variant.apply(position, step).unwrap();
        list += &format!("{step}\n");
    }
    list + ["", "", "AB"][random.below(3) as usize]
}

fn act_at_random(tab: &mut Tab, random: &mut Random) {
    let (play, seat) = (tab.model(), *random.pick(&Seat::BOTH).unwrap());
    let position = play.game_at(seat).position();
    let legal: Vec<_> = play.setup().puzzle.variant().legal_moves(position).collect();
    let any_move = *random.pick(&legal).unwrap();
    let action = match (play.setup().mode, random.below(40)) {
        (_, 0) => Action::Reset,
        (_, 1 | 2) => Action::Undo(seat),
        (_, 3) => Action::Redo,
        (_, 4..9) => return tab.wait(random.below(2_000).into()),
        (Mode::Legend, _) => Action::Jump(u64::MAX - u64::from(random.below(3))),
        (Mode::Blind, 9..15) => Action::Blind(BlindAction::Type(random_list(tab, random))),
        (Mode::Blind, 15..20) => Action::Blind(BlindAction::Check),
        (Mode::Blind, _) => return tab.wait(3_000),
        (_, 9) => Action::Hint,
        (Mode::Solo, 10) => Action::Solve,
        (_, 11..20) => Action::Play(seat, any_move),
        _ => Action::Play(play.active_seat(), play.best_move().unwrap_or(any_move)),
    };
    tab.act(action);
}

#[test]
fn the_live_score_is_the_replayed_one_in_every_mode() {
    let mut scores = Vec::new();
    for query in [
        "disks=3",
        "disks=2&max-moves=5&max-seconds=3",
        "rules=linear&pegs=4&disks=2",
        "start=random&disks=3&goal=any&seed=5",
        "mode=blind&disks=3&max-moves=12",
        "mode=race&disks=2&max-seconds=4",
        "mode=duel&disks=2",
        "mode=duel&disks=2&first=opponent",
        "mode=duel&disks=2&pegs=4&max-moves=14",
        "mode=duel&disks=3&opponent=human",
        "mode=legend",
    ] {
        let (random, earlier) = (&mut Random::new(query.len() as u64), scores.len());
        let mut tab = Tab::open(query);
        for _ in 0..400 {
            act_at_random(&mut tab, random);
            if let Some(&Event::Complete(score)) = std::mem::take(&mut tab.events).last() {
                assert_eq!(score, tab.replayed_score(), "{}", tab.handed_in());
                scores.push(score);
            }
            let is_blind = tab.model().blind().is_some();
            if !tab.model().is_over() && !is_blind {
                assert_eq!(tab.replayed_score(), 0, "{}", tab.handed_in());
            }
        }
        assert!(scores.len() > earlier, "no game of {query} came to an end");
    }
    assert!([0, 50, 75, 100].iter().all(|score| scores.contains(score)));
}
