//! Joins chunks into one module.

use std::collections::BTreeMap;
use std::convert::Infallible;

use anyhow::{Result, ensure};
use wasm_encoder::reencode::{self, Reencode};
use wasm_encoder::{
    CodeSection, ConstExpr, DataSection, ElementSection, Elements, Function, FunctionSection,
    ImportSection, Instruction, Module, TypeSection,
};
use wasmparser::{FunctionBody, Operator, TypeRef};

use crate::chunk::Chunk;

/// Where a chunk's types and functions begin in the joined module.
#[derive(Clone, Copy, Default)]
struct Offsets {
    types: u32,
    functions: u32,
}

impl Reencode for Offsets {
    type Error = Infallible;

    fn type_index(&mut self, index: u32) -> Result<u32, reencode::Error> {
        Ok(self.types + index)
    }

    fn function_index(&mut self, index: u32) -> Result<u32, reencode::Error> {
        Ok(self.functions + index)
    }
}

/// Repeats types and calling stubs, which wasm-opt then removes.
pub fn join(chunks: &[&Chunk]) -> Result<Vec<u8>> {
    let (mut types, mut functions) = (TypeSection::new(), FunctionSection::new());
    let (mut all_offsets, mut table) = (Vec::new(), BTreeMap::new());
    for chunk in chunks {
        let mut offsets = Offsets { types: types.len(), functions: functions.len() };
        if let Some(own) = chunk.types.clone() {
            offsets.parse_type_section(&mut types, own)?;
        }
        chunk.function_types.iter().for_each(|index| _ = functions.function(offsets.types + index));
        table.extend(chunk.slots.iter().map(|&(slot, index)| (slot, offsets.functions + index)));
        all_offsets.push(offsets);
    }
    let (mut code, mut data) = (CodeSection::new(), DataSection::new());
    for (chunk, offsets) in chunks.iter().zip(all_offsets) {
        for body in &chunk.bodies {
            code.function(&relinked(body, offsets, &table)?);
        }
        chunk.data.iter().for_each(|segment| segment.write(&mut data));
    }
    let mut module = Module::new();
    module.section(&types).section(&imports(chunks)?).section(&functions);
    module.section(&elements(&table)).section(&code).section(&data);
    Ok(module.finish())
}

/// The memory, the table and the stack pointer. With one of each, no index changes.
fn imports(chunks: &[&Chunk]) -> Result<ImportSection> {
    let all = chunks.iter().flat_map(|chunk| &chunk.imports);
    let by_name = BTreeMap::from_iter(all.map(|import| (import.name, *import)));
    let globals = by_name.values().filter(|it| matches!(it.ty, TypeRef::Global(_)));
    ensure!(globals.count() <= 1 && by_name.len() <= 3, "the chunks import {:?}", by_name.keys());
    let mut section = ImportSection::new();
    for import in by_name.into_values() {
        Offsets::default().parse_import(&mut section, import)?;
    }
    Ok(section)
}

/// One segment for each run of neighbouring slots.
fn elements(table: &BTreeMap<i32, u32>) -> ElementSection {
    let mut section = ElementSection::new();
    for run in Vec::from_iter(table).chunk_by(|(slot, _), (next, _)| **slot + 1 == **next) {
        let functions = run.iter().map(|(_, function)| **function).collect();
        section.active(None, &ConstExpr::i32_const(*run[0].0), Elements::Functions(functions));
    }
    section
}

/// Chunks call each other through the table. Within one module, a plain call is smaller and faster.
fn relinked(
    body: &FunctionBody,
    mut offsets: Offsets,
    table: &BTreeMap<i32, u32>,
) -> Result<Function> {
    let mut function = offsets.new_function_with_parsed_locals(body)?;
    let operators: Vec<_> = body.get_operators_reader()?.into_iter().collect::<Result<_, _>>()?;
    let mut operators = operators.into_iter().peekable();
    while let Some(operator) = operators.next() {
        let is_indirect_call = |next: &Operator| matches!(next, Operator::CallIndirect { .. });
        if let Operator::I32Const { value: slot } = operator
            && let Some(&callee) = table.get(&slot)
            && operators.next_if(is_indirect_call).is_some()
        {
            function.instruction(&Instruction::Call(callee));
        } else {
            function.instruction(&offsets.instruction(operator)?);
        }
    }
    Ok(function)
}
