//! Small drawings of heaps, Grundy values and tables, as SVG. The caption says what they show.

use nimtower_core::impartial::HeapGame;
use nimtower_core::nimber::table::Cell;

use super::options::check_options;
use crate::authoring::{Budget, Cause, Flaw};
use crate::exercise::Kind;
use crate::options::Options;
use crate::state::Model;
use crate::{nim, table};

const MOST_TOKENS: u32 = 20;
const MOST_ROWS: usize = 16;
/// Larger tables show each value by the size of a square.
const MOST_ROWS_WITH_NUMBERS: usize = 8;
const PLOTTED_HEAPS: usize = 24;

/// None if there is no such kind of figure.
pub fn draw(kind: &str, query: &str, budget: &Budget) -> Result<Option<String>, Flaw> {
    let options = Options::from_query(query);
    let too_large = |limit: usize| Cause::FigureSize.of(format!("{kind}?{query}")).with(limit);
    Ok(Some(match kind {
        "heaps" => {
            check_options(Kind::Nim, &options, budget)?;
            let board = nim::Game::read(&options).setup.start;
            heaps(&Vec::from_iter(board.heaps().iter().map(|it| it.size)))
                .ok_or_else(|| too_large(MOST_TOKENS as usize))?
        }
        "values" => {
            let name = options.get("game").unwrap_or_default();
            let job = name.parse::<HeapGame>().ok().and_then(|it| it.sequence(PLOTTED_HEAPS).ok());
            bars(&budget.finish(job.ok_or_else(|| Cause::NoHeapGame.of(name))?)?.values)
        }
        "table" => {
            check_options(Kind::Table, &options, budget)?;
            grid(&table::Table::read(&options).setup).ok_or_else(|| too_large(MOST_ROWS))?
        }
        _ => return Ok(None),
    }))
}

fn svg(width: u32, height: u32, shapes: &str) -> String {
    format!(
        r#"<svg class="drawn-numbers" viewBox="0 0 {width} {height}" aria-hidden="true">{shapes}</svg>"#
    )
}

fn heaps(sizes: &[u32]) -> Option<String> {
    let longest = *sizes.iter().max().filter(|it| **it <= MOST_TOKENS)?;
    let row = |(row, &size): (u32, &u32)| {
        let token = move |place| (20 * place + 10 * (longest - size) + 2, 20 * row + 2);
        (0..size)
            .map(token)
            .map(|(x, y)| format!(r#"<rect x="{x}" y="{y}" width="16" height="16" rx="8"/>"#))
    };
    Some(svg(
        20 * longest,
        20 * sizes.len() as u32,
        &String::from_iter((0..).zip(sizes).flat_map(row)),
    ))
}

fn bars(values: &[u32]) -> String {
    let highest = values.iter().copied().max().unwrap_or(0).max(1);
    let bar = |(heap, value): (u32, &u32)| {
        let (x, height) = (8 * heap + 1, 2 + 70 * value / highest);
        format!(r#"<rect x="{x}" y="{}" width="6" height="{height}" rx="1"/>"#, 72 - height)
    };
    svg(8 * values.len() as u32, 72, &String::from_iter((0..).zip(values).map(bar)))
}

fn grid(setup: &table::Setup) -> Option<String> {
    let table = Some(setup.table).filter(|it| it.size() <= MOST_ROWS)?;
    let cells =
        table.operands().flat_map(|row| table.operands().map(move |column| Cell::new(row, column)));
    let cells = cells.map(|it| {
        (20 * u32::from(it.column) + 10, 20 * u32::from(it.row) + 10, u32::from(table.value(it)))
    });
    let numbered = |(x, y, value): (u32, u32, u32)| {
        format!(
            r#"<rect x="{}" y="{}" width="18" height="18" rx="3"/><text x="{x}" y="{}">{value}</text>"#,
            x - 9,
            y - 9,
            y + 3
        )
    };
    let sized = |(x, y, value): (u32, u32, u32)| {
        let half = 1 + value.div_ceil(2);
        format!("M{} {}h{side}v{side}h-{side}z", x - half, y - half, side = 2 * half)
    };
    let shapes = match table.size() <= MOST_ROWS_WITH_NUMBERS {
        true => cells.map(numbered).collect(),
        false => format!(r#"<path d="{}"/>"#, String::from_iter(cells.map(sized))),
    };
    Some(svg(20 * table.size() as u32, 20 * table.size() as u32, &shapes))
}
