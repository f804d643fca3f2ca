use baghchal_club::{Format, Games, Outcome, Tournament};

use crate::{pair, start};

fn with_names(names: &[&str]) -> Tournament {
    let names: Vec<String> = names.iter().map(|name| name.to_string()).collect();
    Tournament::new(&names, Format::RoundRobin, Games::Two, 1).unwrap()
}

fn standings(tournament: &Tournament) -> String {
    tournament.standings_csv(["Place", "Name", "Points"], |tie_break| format!("{tie_break:?}"))
}

#[test]
fn writes_the_games_and_the_standings() {
    let mut tournament = with_names(&["सीता", "Thapa, \"Ram\""]);
    let game = pair(&mut tournament).pairings[0].games[0].id;
    tournament.enter(game, Some(Outcome::Draw)).unwrap();
    assert_eq!(
        tournament.games_csv(["R", "G", "T", "g", "t"]),
        "\u{feff}\"R\",\"G\",\"T\",\"g\",\"t\"\r\n\
         1,\"सीता\",\"Thapa, \"\"Ram\"\"\",0.5,0.5\r\n\
         1,\"Thapa, \"\"Ram\"\"\",\"सीता\",\"\",\"\"\r\n"
    );
    assert_eq!(standings(&tournament).lines().nth(1), Some("1,\"सीता\",0.5,0.5,0.25,0"));
}

#[test]
fn a_name_stays_text() {
    for name in ["=1+1", "+977", "-2+3", "@SUM(A1)", "＝1", "007", "1/2", "१२", "True", "May 5"]
    {
        let mut tournament = with_names(&[name, "Maya"]);
        pair(&mut tournament);
        for text in [standings(&tournament), tournament.games_csv([""; 5])] {
            assert!(text.contains(&format!(",\"'{name}\",")), "{text}");
            assert!(text.contains(",\"Maya\","), "{text}");
        }
    }
}

#[test]
fn no_formula_begins_after_a_semicolon() {
    let text = standings(&with_names(&["Ram;=1+1", "Maya"]));
    assert!(text.contains(",\"Ram; =1+1\","), "{text}");
}

#[test]
fn a_bye_that_scores_has_a_row_among_the_games() {
    for (format, rows) in [(Format::swiss(3), 1), (Format::RoundRobin, 0)] {
        let mut tournament = start(3, format, Games::Two);
        pair(&mut tournament);
        assert_eq!(tournament.games_csv([""; 5]).matches(",\"\",2,\"\"\r\n").count(), rows);
    }
}
