//! Numbers the locals of each function so that its code repeats the code before it, which is what gzip can use.
//!
//! This is register allocation by greedy colouring. Of the numbers that are free, a local takes the one that was seen
//! most among the same instructions. It gains most after wasm-opt's `--ssa-nomerge`, which gives each value a local.

use std::collections::{BTreeMap, HashMap};
use std::hash::{DefaultHasher, Hash, Hasher};

use anyhow::Result;
use wasmparser::{FunctionBody, Operator, ValType};

use super::liveness;

/// How many instructions before and after a use are compared.
const CONTEXTS: [(usize, usize); 8] = [(1, 0), (0, 1), (1, 1), (2, 0), (0, 2), (2, 2), (3, 0), (0, 3)];
/// About as many instructions as gzip can reach back.
const WINDOW: usize = 14_000;
/// The number of the local that points to the stack frame, which is then the same after any few parameters.
const FRAME: usize = 5;
/// Other types than `i32` start here, so that few numbers are of a different type from one function to the next.
const FIRST_WIDE: usize = 32;

/// An instruction's bytes without the number of its local, and that local if it has one.
pub struct Instruction<'a> {
    pub shape: &'a [u8],
    pub operator: Operator<'a>,
    pub local: Option<usize>,
}

/// The number of the local that an instruction reads or writes.
pub fn index_in<'a>(operator: &'a mut Operator) -> Option<&'a mut u32> {
    use Operator::{LocalGet, LocalSet, LocalTee};
    match operator {
        LocalGet { local_index } | LocalSet { local_index } | LocalTee { local_index } => Some(local_index),
        _ => None,
    }
}

pub struct Function<'a> {
    pub code: Vec<Instruction<'a>>,
    parameters: usize,
    /// Of the parameters, and then of the other locals.
    types: Vec<ValType>,
}

impl<'a> Function<'a> {
    pub fn read(body: &FunctionBody<'a>, parameters: &[ValType]) -> Result<Self> {
        let mut types = parameters.to_vec();
        for group in body.get_locals_reader()? {
            let (count, kind) = group?;
            types.extend((0..count).map(|_| kind));
        }
        let mut code = Vec::new();
        let mut reader = body.get_operators_reader()?;
        let mut rest = &body.as_bytes()[(reader.original_position() - body.range().start) as usize..];
        while !reader.eof() {
            let (mut operator, start) = reader.read_with_offset()?;
            let bytes;
            (bytes, rest) = rest.split_at((reader.original_position() - start) as usize);
            let local = index_in(&mut operator).map(|index| *index as usize);
            code.push(Instruction { shape: if local.is_some() { &bytes[..1] } else { bytes }, operator, local });
        }
        Ok(Self { code, parameters: parameters.len(), types })
    }

    /// The local that gets the stack pointer less the frame's size.
    fn frame(&self) -> Option<usize> {
        let is_prologue = |run: &&[Instruction]| matches!(run[0].operator, Operator::GlobalGet { global_index: 0 });
        self.code.windows(4).find(is_prologue)?[3].local
    }
}

/// A function's new locals.
pub struct Numbering {
    /// By the old number. An unused local has none.
    pub numbers: Vec<Option<usize>>,
    /// By the new number.
    types: BTreeMap<usize, ValType>,
    parameters: usize,
}

impl Numbering {
    /// The types to declare, with `i32` in the gaps.
    pub fn declared(&self) -> impl Iterator<Item = ValType> {
        let end = self.types.last_key_value().map_or(0, |(last, _)| last + 1);
        (self.parameters..end).map(|number| self.types.get(&number).copied().unwrap_or(ValType::I32))
    }

    fn assign(&mut self, local: usize, number: usize, kind: ValType) {
        self.numbers[local] = Some(number);
        self.types.insert(number, kind);
    }

    /// A hash for each context of the instruction at `place`. The locals after it have no numbers yet.
    fn contexts(&self, code: &[Instruction], place: usize) -> [u64; CONTEXTS.len()] {
        CONTEXTS.map(|(before, after)| {
            let mut hasher = DefaultHasher::new();
            hasher.write_usize(before);
            for (index, instruction) in
                code.iter().enumerate().take(place + after + 1).skip(place.saturating_sub(before))
            {
                hasher.write(instruction.shape);
                if let Some(local) = instruction.local.filter(|_| index < place) {
                    self.numbers[local].hash(&mut hasher);
                }
            }
            hasher.finish()
        })
    }
}

/// The functions so far.
#[derive(Default)]
pub struct History {
    instructions: usize,
    /// For each context, where each number was last seen in it.
    seen: HashMap<u64, BTreeMap<usize, usize>>,
}

impl History {
    /// Numbers the locals of the function that comes next.
    pub fn number(&mut self, function: &Function) -> Result<Numbering> {
        let Function { code, parameters, types } = function;
        let operators: Vec<_> = code.iter().map(|instruction| instruction.operator.clone()).collect();
        let conflicts = liveness::conflicts(&operators, *parameters, types.len())?;
        let mut uses = vec![Vec::new(); types.len()];
        for (place, instruction) in code.iter().enumerate() {
            instruction.local.inspect(|&local| uses[local].push(place));
        }

        let mut new = Numbering { numbers: vec![None; types.len()], types: BTreeMap::new(), parameters: *parameters };
        (0..*parameters).for_each(|local| new.assign(local, local, types[local]));
        if let Some(frame) = function.frame().filter(|frame| frame >= parameters) {
            new.assign(frame, FRAME.max(*parameters), types[frame]);
        }
        for (place, instruction) in code.iter().enumerate() {
            let Some(local) = instruction.local else { continue };
            let number = new.numbers[local].unwrap_or_else(|| {
                let kind = types[local];
                let taken: Vec<_> = conflicts[local].iter().filter_map(|&other| new.numbers[other]).collect();
                let is_free = |number: &usize| {
                    let usual = if *number < FIRST_WIDE { ValType::I32 } else { kind };
                    new.types.get(number).copied().unwrap_or(usual) == kind && !taken.contains(number)
                };
                let votes = self.votes(&new, code, &uses[local]);
                let liked = votes.into_iter().filter(|(number, _)| is_free(number)).max_by_key(|&(_, votes)| votes);
                liked.map(|(number, _)| number).or((FRAME + 1..).find(is_free)).expect("the numbers never run out")
            });
            new.assign(local, number, types[local]);
            for context in new.contexts(code, place) {
                self.seen.entry(context).or_default().insert(number, self.instructions + place);
            }
        }
        self.instructions += code.len();
        Ok(new)
    }

    /// How well each number would suit a local that is used at these places. A nearer repeat is cheaper.
    fn votes(&self, new: &Numbering, code: &[Instruction], places: &[usize]) -> BTreeMap<usize, usize> {
        let mut votes = BTreeMap::new();
        for &place in places {
            for (&number, last) in new.contexts(code, place).iter().filter_map(|key| self.seen.get(key)).flatten() {
                let distance = self.instructions + place - last;
                if distance < WINDOW {
                    *votes.entry(number).or_default() += 4 * WINDOW - distance;
                }
            }
        }
        votes
    }
}
