//! Moves the first values of all static variables into the main module.
//!
//! Two parts may hold the same chunk. Loading its code and its constants twice does no harm, but
//! loading its variables again would reset them.

use anyhow::{Context, Result};
use wasm_encoder::{DataCountSection, DataSection, Module, RawSection};
use wasmparser::{Parser, Payload};

use crate::chunk::{Chunk, Segment};

/// `whole` is the wasm before it was cut. The linker puts all constants into its first segment.
pub fn take<'a, 'b: 'a>(
    whole: &[u8],
    chunks: impl Iterator<Item = &'a mut Chunk<'b>>,
) -> Result<Vec<Segment<'b>>> {
    let first_variable = segments(whole)?.get(1).context("the wasm has no variables")?.address;
    let is_variable = |segment: &mut Segment| segment.address >= first_variable;
    Ok(chunks.flat_map(|chunk| Vec::from_iter(chunk.data.extract_if(.., is_variable))).collect())
}

pub fn add(main: &[u8], variables: &[Segment]) -> Result<Vec<u8>> {
    let mut data = DataSection::new();
    segments(main)?.iter().chain(variables).for_each(|segment| segment.write(&mut data));
    let mut module = Module::new();
    for payload in Parser::new(0).parse_all(main) {
        match payload? {
            Payload::DataSection(_) => _ = module.section(&data),
            Payload::DataCountSection { .. } => {
                module.section(&DataCountSection { count: data.len() });
            }
            other => {
                if let Some((id, range)) = other.as_section() {
                    let data = &main[range.start as usize..range.end as usize];
                    module.section(&RawSection { id, data });
                }
            }
        }
    }
    Ok(module.finish())
}

fn segments(wasm: &[u8]) -> Result<Vec<Segment<'_>>> {
    for payload in Parser::new(0).parse_all(wasm) {
        if let Payload::DataSection(data) = payload? {
            return data.into_iter().map(|it| Segment::of(&it?)).collect();
        }
    }
    Ok(Vec::new())
}
