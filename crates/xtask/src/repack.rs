//! Writes a WebAssembly module again in a form that compresses better. What the module does is not changed.

mod liveness;
mod locals;

use std::convert::Infallible;

use anyhow::Result;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, ImportSection, Module};
use wasmparser::{CodeSectionReader, FunctionSectionReader, ImportSectionReader, Parser, Payload, TypeRef};

use self::locals::{Function, History, Numbering};
use crate::{likeness, minify::Names};

/// Puts like functions side by side, numbers their locals alike, and gives the imports their short names.
pub fn repack(module: &[u8], short_names: &Names) -> Result<Vec<u8>> {
    let (imported, functions) = read_functions(module)?;
    let shape = |function: &Function| function.code.iter().flat_map(|instruction| instruction.shape).copied().collect();
    let shapes: Vec<Vec<u8>> = functions.iter().map(shape).collect();
    let order = likeness::order(&shapes.iter().map(Vec::as_slice).collect::<Vec<_>>());
    let mut history = History::default();
    let numberings = order.iter().map(|&place| history.number(&functions[place])).collect::<Result<_>>()?;
    // Imported functions have the first indices, and keep them.
    let mut new_indices: Vec<u32> = (0..).take(imported + order.len()).collect();
    for (new, old) in order.iter().enumerate() {
        new_indices[imported + old] = u32::try_from(imported + new)?;
    }
    let mut repacked = Module::new();
    let mut repacker = Repacker { short_names, functions: &functions, order, numberings, new_indices };
    repacker.parse_core_module(&mut repacked, Parser::new(0), module)?;
    Ok(repacked.finish())
}

/// How many functions a module imports, and its own.
fn read_functions(module: &[u8]) -> Result<(usize, Vec<Function<'_>>)> {
    let mut imported = 0;
    let mut types = Vec::new();
    let mut type_indices: Vec<u32> = Vec::new();
    let mut functions = Vec::new();
    for payload in Parser::new(0).parse_all(module) {
        match payload? {
            Payload::TypeSection(section) => types = section.into_iter_err_on_gc_types().collect::<Result<_, _>>()?,
            Payload::ImportSection(section) => {
                for import in section.into_imports() {
                    imported += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::FunctionSection(section) => type_indices = section.into_iter().collect::<Result<_, _>>()?,
            Payload::CodeSectionEntry(body) => {
                let parameters = types[type_indices[functions.len()] as usize].params();
                functions.push(Function::read(&body, parameters)?);
            }
            _ => {}
        }
    }
    Ok((imported, functions))
}

struct Repacker<'a> {
    short_names: &'a Names,
    functions: &'a [Function<'a>],
    /// The old places of the module's own functions, in their new order.
    order: Vec<usize>,
    /// In the new order.
    numberings: Vec<Numbering>,
    /// Each function's new index, by its old one.
    new_indices: Vec<u32>,
}

impl Reencode for Repacker<'_> {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(self.new_indices[old as usize])
    }

    fn parse_import_section(&mut self, new: &mut ImportSection, old: ImportSectionReader) -> Result<(), Error> {
        for import in old.into_imports() {
            let import = import?;
            let name = self.short_names.get(import.name).map_or(import.name, String::as_str);
            new.import(import.module, name, self.entity_type(import.ty)?);
        }
        Ok(())
    }

    fn parse_function_section(&mut self, new: &mut FunctionSection, old: FunctionSectionReader) -> Result<(), Error> {
        let types = old.into_iter().collect::<Result<Vec<_>, _>>()?;
        for &place in &self.order {
            new.function(types[place]);
        }
        Ok(())
    }

    fn parse_code_section(&mut self, new: &mut CodeSection, _: CodeSectionReader) -> Result<(), Error> {
        let functions = self.functions;
        for (place, numbering) in self.order.clone().into_iter().zip(std::mem::take(&mut self.numberings)) {
            let types = self.val_types(numbering.declared().collect())?;
            let mut body = wasm_encoder::Function::new_with_locals_types(types);
            for mut operator in functions[place].code.iter().map(|instruction| instruction.operator.clone()) {
                if let Some(index) = locals::index_in(&mut operator) {
                    *index = numbering.numbers[*index as usize].expect("a local in use has a number") as u32;
                }
                body.instruction(&self.instruction(operator)?);
            }
            new.function(&body);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use wasm_encoder::{EntityType, ExportKind, ExportSection, Function, TypeSection};

    use super::*;

    /// It imports one function, and has one for each list of calls.
    fn module(import: &str, calls: [&[u32]; 2], exported: u32) -> Vec<u8> {
        let mut types = TypeSection::new();
        types.ty().function([], []);
        let (mut functions, mut code) = (FunctionSection::new(), CodeSection::new());
        for callees in calls {
            let mut body = Function::new([]);
            callees.iter().for_each(|&callee| _ = body.instructions().call(callee));
            body.instructions().end();
            functions.function(0);
            code.function(&body);
        }
        let mut module = Module::new();
        module.section(&types).section(ImportSection::new().import("host", import, EntityType::Function(0)));
        module.section(&functions).section(ExportSection::new().export("main", ExportKind::Func, exported));
        module.section(&code);
        module.finish()
    }

    #[test]
    fn calls_and_exports_follow_a_function_to_its_new_place() {
        let names = Names::from([("long".into(), "a".into())]);
        assert_eq!(repack(&module("long", [&[2, 0], &[]], 1), &names).unwrap(), module("a", [&[], &[1, 0]], 2));
    }
}
