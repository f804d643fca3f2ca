//! The reference files, which come from an independent solver.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use baghchal::{Move, Position, Value};

use crate::disk::{read_table, read_text};
use crate::solve::{Grade, GradedSolution, Solution};

/// A position with its value, and the value of each move.
pub struct Row {
    pub position: Position,
    pub value: Value,
    pub moves: Vec<(Move, Value)>,
}

impl Row {
    fn parse(line: &str) -> Result<Self> {
        let [position, value, winning, drawing, losing] = line.split('\t').collect::<Vec<_>>()[..]
        else {
            bail!("a row has 5 columns: position, value, winning, drawing and losing");
        };
        let mut moves = Vec::new();
        for (column, value) in
            [(winning, Value::Win), (drawing, Value::Draw), (losing, Value::Loss)]
        {
            for mv in column.split_whitespace() {
                moves.push((mv.parse()?, value));
            }
        }
        let value = [Value::Loss, Value::Draw, Value::Win]
            .into_iter()
            .find(|named| named.to_string() == value);
        Ok(Self {
            position: position.parse()?,
            value: value.context("a value is win, draw or loss")?,
            moves,
        })
    }

    pub fn keeps_value(&self, mv: Move) -> bool {
        self.moves.contains(&(mv, self.value))
    }
}

pub fn read_rows(path: &Path) -> Result<Vec<Row>> {
    read_table(path, Row::parse)
}

/// Checks the solution against the census and both files of positions.
pub fn verify(solution: &Solution, folder: &Path) -> Result<()> {
    verify_census(&solution.census(), folder, "census.tsv")?;
    for name in ["solved-positions.tsv", "tuning-positions.tsv"] {
        let rows = read_rows(&folder.join(name))?;
        for Row { position, value, moves } in &rows {
            let found: Vec<_> =
                solution.moves(position).map(|(mv, _, value)| (mv, value)).collect();
            let agrees = found.len() == moves.len() && found.iter().all(|mv| moves.contains(mv));
            ensure!(
                agrees && solution.value(position) == *value,
                "{name} disagrees about {position}"
            );
        }
        println!("{name}: all {} rows agree", rows.len());
    }
    Ok(())
}

/// Checks the grades against the graded census and the graded positions.
pub fn verify_grades(solution: &GradedSolution, folder: &Path) -> Result<()> {
    verify_census(&solution.census(), folder, "graded-census.tsv")?;
    let rows = read_table(&folder.join("graded-positions.tsv"), |line| {
        let [position, grade, moves] = line.split('\t').collect::<Vec<_>>()[..] else {
            bail!("a row has 3 columns: position, grade and moves");
        };
        let position: Position = position.parse()?;
        let mut expected: Vec<(Move, Grade)> = Vec::new();
        for graded in moves.split_whitespace() {
            let (mv, grade) = graded.split_once('=').context("a move has a grade, as in c1=3")?;
            expected.push((mv.parse()?, grade.parse()?));
        }
        let found: Vec<_> = solution.moves(&position).map(|(mv, _, grade)| (mv, grade)).collect();
        let agrees = found.len() == expected.len() && found.iter().all(|mv| expected.contains(mv));
        ensure!(
            agrees && solution.grade(&position) == grade.parse()?,
            "the solution disagrees about {position}"
        );
        Ok(())
    })?;
    println!("graded-positions.tsv: all {} rows agree", rows.len());
    Ok(())
}

fn verify_census(census: &str, folder: &Path, name: &str) -> Result<()> {
    let expected = read_text(&folder.join(name))?;
    for row in expected.lines() {
        ensure!(
            census.lines().any(|line| line == row),
            "the solution lacks this row of {name}: {row}"
        );
    }
    ensure!(
        census.lines().count() == expected.lines().count(),
        "the solution has layers that {name} lacks"
    );
    println!("{name}: all {} layers agree", expected.lines().count() - 1);
    Ok(())
}
