//! Finds which of a function's locals hold a needed value at the same time, and so cannot share a number.

use anyhow::{Result, bail};
use wasmparser::Operator;

/// For each local, the others that it conflicts with. The first `parameters` locals are set on entry.
pub fn conflicts(code: &[Operator], parameters: usize, locals: usize) -> Result<Vec<Vec<usize>>> {
    let predecessors = predecessors(code)?;
    let mut reads = vec![Vec::new(); locals];
    for (place, operator) in code.iter().enumerate() {
        if let Operator::LocalGet { local_index } = operator {
            reads[*local_index as usize].push(place);
        }
    }
    let mut conflicts = vec![Vec::new(); locals];
    let mut last_visitor = vec![None; code.len()];
    for (local, mut waiting) in reads.into_iter().enumerate() {
        // Walk back from each read to the writes that reach it. Whatever else is written on the way conflicts.
        let mut others = Vec::new();
        while let Some(place) = waiting.pop() {
            if last_visitor[place].replace(local) == Some(local) {
                continue;
            }
            if place == 0 {
                others.extend(0..parameters);
            }
            for &before in &predecessors[place] {
                let written = written(&code[before]);
                others.extend(written);
                if written != Some(local) {
                    waiting.push(before);
                }
            }
        }
        for other in others.into_iter().filter(|&other| other != local) {
            conflicts[local].push(other);
            conflicts[other].push(local);
        }
    }
    Ok(conflicts)
}

fn written(operator: &Operator) -> Option<usize> {
    match operator {
        Operator::LocalSet { local_index } | Operator::LocalTee { local_index } => Some(*local_index as usize),
        _ => None,
    }
}

/// A block, a loop or an `if` that has not ended yet.
#[derive(Default)]
struct Open {
    /// A branch to a loop goes to its start, and one to anything else goes to its end.
    loop_start: Option<usize>,
    /// An `if` whose way for "false" is not known yet.
    condition: Option<usize>,
    branches: Vec<usize>,
}

/// For each instruction, those that can run just before it.
fn predecessors(code: &[Operator]) -> Result<Vec<Vec<usize>>> {
    use Operator::*;
    let mut predecessors = vec![Vec::new(); code.len() + 1];
    let mut open = vec![Open::default()];
    for (place, operator) in code.iter().enumerate() {
        let mut depths = Vec::new();
        match operator {
            Block { .. } => open.push(Open::default()),
            Loop { .. } => open.push(Open { loop_start: Some(place), ..Default::default() }),
            If { .. } => open.push(Open { condition: Some(place), ..Default::default() }),
            Else => {
                predecessors[place + 1].extend(open.last_mut().and_then(|block| block.condition.take()));
                depths.push(0);
            }
            End => {
                let block = open.pop().unwrap_or_default();
                let destination = &mut predecessors[block.loop_start.unwrap_or(place)];
                destination.extend(block.branches.into_iter().chain(block.condition));
            }
            Br { relative_depth } | BrIf { relative_depth } => depths.push(*relative_depth),
            BrTable { targets } => {
                depths = targets.targets().chain([Ok(targets.default())]).collect::<Result<_, _>>()?
            }
            Try { .. }
            | TryTable { .. }
            | BrOnNull { .. }
            | BrOnNonNull { .. }
            | BrOnCast { .. }
            | BrOnCastFail { .. } => {
                bail!("the oldest browsers lack {operator:?}, so its branches are not followed")
            }
            _ => {}
        }
        for depth in depths {
            let index = open.len() - 1 - depth as usize;
            open[index].branches.push(place);
        }
        if !matches!(operator, Else | Br { .. } | BrTable { .. } | Return | Unreachable) {
            predecessors[place + 1].push(place);
        }
    }
    Ok(predecessors)
}

#[cfg(test)]
mod tests {
    use wasmparser::{BlockType, Operator::*};

    use super::*;

    const BLOCK: Operator = Block { blockty: BlockType::Empty };
    const LOOP: Operator = Loop { blockty: BlockType::Empty };
    const IF: Operator = If { blockty: BlockType::Empty };
    const BR: Operator = Br { relative_depth: 0 };
    const BR_IF: Operator = BrIf { relative_depth: 0 };
    const GET_A: Operator = LocalGet { local_index: 0 };
    const GET_B: Operator = LocalGet { local_index: 1 };
    const SET_A: Operator = LocalSet { local_index: 0 };
    const SET_B: Operator = LocalTee { local_index: 1 };

    fn conflict(parameters: usize, code: &[Operator]) -> bool {
        let found = conflicts(code, parameters, 2).unwrap();
        assert_eq!(found[0].contains(&1), found[1].contains(&0));
        found[0].contains(&1)
    }

    #[test]
    fn a_write_conflicts_with_what_is_still_to_be_read() {
        assert!(conflict(0, &[SET_A, SET_B, GET_A, End]));
        assert!(!conflict(0, &[SET_A, GET_A, SET_B, GET_B, End]));
        assert!(!conflict(0, &[SET_B, SET_A, GET_A, End]));
    }

    #[test]
    fn a_local_whose_first_zero_is_read_conflicts_with_the_parameters() {
        assert!(conflict(1, &[IF, SET_B, End, GET_B, End]));
        assert!(!conflict(1, &[IF, SET_B, Else, SET_B, End, GET_B, End]));
    }

    #[test]
    fn every_branch_is_followed_and_no_other() {
        assert!(conflict(0, &[SET_A, LOOP, GET_A, SET_B, BR_IF, End, End]));
        assert!(!conflict(0, &[SET_A, BLOCK, GET_A, SET_B, BR_IF, End, End]));
        assert!(conflict(0, &[SET_B, BLOCK, BR_IF, SET_A, End, GET_A, End]));
        assert!(conflict(0, &[BLOCK, SET_B, BR, SET_A, End, GET_A, End]));
        assert!(conflict(0, &[IF, SET_B, Else, SET_A, End, GET_A, End]));
        assert!(conflict(0, &[SET_B, IF, SET_A, Else, GET_A, End, End]));
        assert!(!conflict(0, &[IF, SET_B, Else, GET_A, End, End]));
        assert!(!conflict(0, &[IF, SET_B, Return, End, GET_A, End]));
    }
}
