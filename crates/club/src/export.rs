use crate::{Player, PlayerId, TieBreak, Tournament, name};

/// Without this mark, Excel does not read a file as UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

impl Tournament {
    /// The standings as CSV. The headings are of the place, the name and the points, and then of
    /// each tie-break.
    pub fn standings_csv(&self, headings: [&str; 3], label: impl Fn(TieBreak) -> String) -> String {
        let mut heading = headings.map(String::from).to_vec();
        heading.extend(self.format().tie_breaks().iter().copied().map(label));
        let mut rows = vec![heading];
        for standing in self.standings() {
            let name = self.name_cell(standing.player);
            let mut row = vec![standing.place.to_string(), name, standing.points.to_string()];
            row.extend(standing.tie_breaks.iter().map(f64::to_string));
            rows.push(row);
        }
        write(&rows)
    }

    /// Every game, and every bye that scores, as CSV. The headings are of the round, the goats, the
    /// tigers, and the score of each. A score has two columns, because a spreadsheet can take one
    /// with a dash for a date.
    pub fn games_csv(&self, headings: [&str; 5]) -> String {
        let mut rows = vec![headings.map(String::from).to_vec()];
        for round in self.rounds() {
            for game in round.games() {
                let mut row = vec![round.number.to_string()];
                row.extend([game.id.goats, game.id.tigers].map(|id| self.name_cell(id)));
                row.extend(match game.outcome {
                    Some(outcome) => outcome.halves().map(points),
                    None => [String::new(), String::new()],
                });
                rows.push(row);
            }
            let Some(halves) = self.halves_for_bye() else { continue };
            for &id in &round.byes {
                let number = round.number.to_string();
                let none = String::new;
                rows.push(vec![number, self.name_cell(id), none(), points(halves), none()]);
            }
        }
        write(&rows)
    }

    /// A name that could be read as a formula, a number, a date or a truth gets an apostrophe.
    fn name_cell(&self, id: PlayerId) -> String {
        // Where a spreadsheet parts cells at semicolons, a formula could begin after one.
        let name = name::tidy(&self.player(id).map_or("", Player::name).replace(';', "; "));
        let lower = name.to_lowercase();
        let is_date =
            MONTHS.iter().any(|month| lower.starts_with(month)) && name.ends_with(char::is_numeric);
        let is_truth = lower == "true" || lower == "false";
        if !name.starts_with(char::is_alphabetic) || is_date || is_truth {
            return format!("'{name}");
        }
        name
    }
}

fn points(halves: u32) -> String {
    (f64::from(halves) / 2.0).to_string()
}

fn write(rows: &[Vec<String>]) -> String {
    let mut writer = csv::WriterBuilder::new()
        .quote_style(csv::QuoteStyle::NonNumeric)
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    for row in rows {
        writer.write_record(row).expect("the rows are equally long");
    }
    let bytes = writer.into_inner().expect("writing to memory does not fail");
    String::from_utf8(bytes).expect("only text was written")
}
