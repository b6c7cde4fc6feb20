//! A small board as the graph of all positions that can come of it.

use nimtower_core::impartial::{HeapGame, MAX_NODES, Position};

use super::Board;
use crate::nim::graph::{Graph, NodeName};
use crate::nim::rules::join;

impl Board {
    /// The game's graph with a token on this position, unless it has too many nodes. In misère
    /// Nim, nobody takes the last token by choice, so the graph ends one move earlier.
    pub fn unfold(&self) -> Option<Graph> {
        let games = self.heap_games();
        let (mut boards, mut names) = (vec![self.clone()], vec![self.name(&games)?]);
        let mut edges = Vec::new();
        let mut from = 0;
        while let Some(board) = boards.get(from).cloned() {
            for step in board.moves() {
                let next = board.after(step).ok()?;
                if next.is_misere() && next.is_over() {
                    continue;
                }
                let name = next.name(&games)?;
                let to = names.iter().position(|known| *known == name);
                edges.push((from, to.unwrap_or(names.len())));
                if to.is_none() {
                    names.push(name);
                    boards.push(next);
                }
                if names.len() > MAX_NODES {
                    return None;
                }
            }
            from += 1;
        }
        let short: Option<Vec<_>> = names.iter().map(|name| NodeName::new(name)).collect();
        let names = short.unwrap_or_else(|| NodeName::letters().take(names.len()).collect());
        let edges = edges.into_iter().map(|(from, to)| (names[from], names[to]));
        let nodes = names.iter().map(|&name| (name, None));
        Graph::new(nodes, edges, &names[..1]).ok()
    }

    /// The distinct games that the heaps are played by.
    pub fn heap_games(&self) -> Vec<HeapGame> {
        let mut games = Vec::new();
        for heap in self.heaps() {
            if !games.contains(&heap.game) {
                games.push(heap.game.clone());
            }
        }
        games
    }

    /// Equal for boards that differ only in the order of their heaps. Where the heaps have several
    /// `games`, a letter tells which is whose.
    fn name(&self, games: &[HeapGame]) -> Option<String> {
        Some(match self {
            Self::Tray(tray) => match tray.position() {
                Position::Coins(coins) => coins.to_string(),
                Position::Heaps(board) => {
                    let mut heaps = Vec::new();
                    for (letter, game) in ('a'..).zip(games) {
                        let own = board.heaps().iter().filter(|it| it.game == *game);
                        let mut sizes: Vec<_> =
                            own.map(|it| it.size).filter(|&it| it > 0).collect();
                        sizes.sort_unstable();
                        heaps.extend(sizes.iter().map(|size| match games {
                            [_] => size.to_string(),
                            _ => format!("{size}{letter}"),
                        }));
                    }
                    match heaps.is_empty() {
                        true => "0".into(),
                        false => heaps.join("+"),
                    }
                }
            },
            Self::Wythoff(queen) => join(queen.heaps(), "/"),
            Self::Chomp(bar) => join(bar.rows(), "/"),
            Self::Graph(_) => return None,
        })
    }
}
