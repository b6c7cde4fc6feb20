//! How a clicker steps through an explanation.

use nimtower_core::nimber::explain::{ProductMex, ProductSteps, binary_columns};
use nimtower_core::nimber::table::{Cell, Operation};

use super::{Method, Place, QuizAction, Table};
use crate::options::Feature;
use crate::state::Effects;

impl Table {
    /// How many lines or digits of the worked steps are shown, while some are still hidden.
    pub fn revealed(&self) -> Option<usize> {
        self.revealed.filter(|&count| count < self.stages())
    }

    fn stages(&self) -> usize {
        let is_worked = self.setup.display.method == Method::Steps && self.quiz.is_none();
        let place = self.setup.selection().filter(|_| is_worked && self.shows(Feature::Explain));
        place.map_or(0, |Place { operation, cell }| match operation {
            Operation::Add => binary_columns(cell.row, cell.column).len(),
            Operation::Mul => ProductSteps::new(cell.row, cell.column).main.steps.len(),
        })
    }

    pub(super) fn advance(&mut self, is_forward: bool) -> Effects<Self> {
        if self.quiz.is_some() {
            return match is_forward {
                true => self.play(QuizAction::NextBlank),
                false => Vec::new(),
            };
        }
        let (stages, shown) = (self.stages(), self.revealed.unwrap_or(usize::MAX));
        match (self.setup.display.method, self.setup.selection()) {
            (Method::Field, _) => self.turn_wheel(is_forward),
            (Method::Mex, Some(Place { operation: Operation::Mul, cell }))
                if self.setup.corner().is_some() =>
            {
                self.next_rectangle(cell, is_forward);
            }
            _ if is_forward && shown < stages => self.revealed = Some(shown + 1),
            _ if !is_forward && shown.min(stages) > 0 => {
                self.revealed = Some(shown.min(stages) - 1)
            }
            _ => self.next_cell(is_forward),
        }
        Vec::new()
    }

    /// In reading order, from the cursor itself while nothing is selected.
    fn next_cell(&mut self, is_forward: bool) {
        let size = self.setup.table.size();
        let mut index = usize::from(self.cursor.row) * size + usize::from(self.cursor.column);
        if self.setup.cell.is_some() {
            index = round(index, size * size, is_forward);
        }
        self.move_to(Place {
            operation: self.setup.table.operation(),
            cell: Cell::new((index / size) as u8, (index % size) as u8),
        });
        if !is_forward {
            self.revealed = self.revealed.map(|_| self.stages());
        }
    }

    /// To the next excluded value.
    fn next_rectangle(&mut self, cell: Cell, is_forward: bool) {
        let (excluded, corner) = (ProductMex::new(cell).excluded, self.setup.corner());
        let mut values = excluded.iter().map(|it| &it.rectangles);
        let shown = values.position(|all| all.iter().any(|it| Some(it.corners[2]) == corner));
        let next = shown.map(|index| &excluded[round(index, excluded.len(), is_forward)]);
        self.setup.display.corner = next.and_then(|it| Some(it.rectangles.last()?.corners[2]));
    }

    fn turn_wheel(&mut self, is_forward: bool) {
        let field = self.setup.field();
        let (powers, exponent) = (field.powers(), field.logarithm(self.setup.element()));
        let next = exponent.map_or(0, |it| round(it.into(), powers.len(), is_forward));
        self.setup.display.element = Some(powers[next]);
    }
}

/// The next of `count` places in a ring, or the one before.
fn round(index: usize, count: usize, is_forward: bool) -> usize {
    (index + if is_forward { 1 } else { count - 1 }) % count
}
