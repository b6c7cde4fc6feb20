//! A chunk as the library writes it: functions, their slots in the shared table, and data.

use anyhow::{Result, bail};
use wasmparser::{
    ConstExpr, Data, DataKind, ElementItems, ElementKind, FunctionBody, Import, Operator, Parser,
    Payload, TypeRef, TypeSectionReader,
};

#[derive(Default)]
pub struct Chunk<'a> {
    pub types: Option<TypeSectionReader<'a>>,
    pub imports: Vec<Import<'a>>,
    pub function_types: Vec<u32>,
    pub bodies: Vec<FunctionBody<'a>>,
    /// Slots of the table, each with the index of its function.
    pub slots: Vec<(i32, u32)>,
    pub data: Vec<Segment<'a>>,
}

#[derive(Clone, Copy)]
pub struct Segment<'a> {
    pub address: i32,
    pub bytes: &'a [u8],
}

impl<'a> Chunk<'a> {
    /// Fails on anything that [`crate::join`] would lose.
    pub fn read(wasm: &'a [u8]) -> Result<Self> {
        let mut chunk = Self::default();
        for payload in Parser::new(0).parse_all(wasm) {
            match payload? {
                Payload::TypeSection(types) => chunk.types = Some(types),
                Payload::ImportSection(imports) => {
                    chunk.imports = imports.into_imports().collect::<Result<_, _>>()?;
                }
                Payload::FunctionSection(types) => {
                    chunk.function_types = types.into_iter().collect::<Result<_, _>>()?;
                }
                Payload::CodeSectionEntry(body) => chunk.bodies.push(body),
                Payload::ElementSection(elements) => {
                    elements.into_iter().try_for_each(|element| chunk.add_slots(element?))?;
                }
                Payload::DataSection(data) => {
                    chunk.data =
                        data.into_iter().map(|it| Segment::of(&it?)).collect::<Result<_>>()?;
                }
                Payload::ExportSection(exports) if exports.count() == 0 => {}
                Payload::Version { .. }
                | Payload::CodeSectionStart { .. }
                | Payload::DataCountSection { .. }
                | Payload::CustomSection(_)
                | Payload::End(_) => {}
                other => bail!("a chunk has an unexpected section: {other:?}"),
            }
        }
        if chunk.imports.iter().any(|import| matches!(import.ty, TypeRef::Func(_))) {
            bail!("a chunk imports a function");
        }
        Ok(chunk)
    }

    fn add_slots(&mut self, element: wasmparser::Element) -> Result<()> {
        let (ElementKind::Active { offset_expr, .. }, ElementItems::Functions(functions)) =
            (element.kind, element.items)
        else {
            bail!("a chunk fills the table in an unexpected way");
        };
        for (slot, function) in (constant(&offset_expr)?..).zip(functions) {
            self.slots.push((slot, function?));
        }
        Ok(())
    }
}

impl<'a> Segment<'a> {
    pub fn of(data: &Data<'a>) -> Result<Self> {
        let DataKind::Active { offset_expr, .. } = &data.kind else {
            bail!("a segment of data has no address");
        };
        Ok(Self { address: constant(offset_expr)?, bytes: data.data })
    }

    pub fn write(&self, section: &mut wasm_encoder::DataSection) {
        let address = wasm_encoder::ConstExpr::i32_const(self.address);
        section.active(0, &address, self.bytes.iter().copied());
    }
}

fn constant(expression: &ConstExpr) -> Result<i32> {
    match expression.get_operators_reader().read()? {
        Operator::I32Const { value } => Ok(value),
        other => bail!("expected a constant, found {other:?}"),
    }
}
