//! Boards without their counts, as people type them.

use baghchal::{Point, Position, Side};
use baghchal_records::{Error, find_diagram, read};

/// It has no symmetry, so a board that is read upside down or mirrored does not pass for it.
const FEN: &str = "TG2T/5/2G2/1T3/3GT g 17 0";
const ROWS: [&str; 5] = ["TG..T", ".....", "..G..", ".T...", "...GT"];

/// The board with `gap` between its points, and each row put into `frame`, where `N` is the rank.
fn typed(gap: &str, frame: &str) -> String {
    let line = |(row, rank): (&str, u8)| {
        let points: Vec<String> = row.chars().map(String::from).collect();
        frame.replace('N', &rank.to_string()).replace("ROW", &points.join(gap))
    };
    ROWS.into_iter().zip([5, 4, 3, 2, 1]).map(line).collect()
}

#[track_caller]
fn assert_reads(text: &str) {
    let position: Position = FEN.parse().unwrap();
    let pieces =
        find_diagram(text).map(|found| found.map(|diagram| (diagram.tigers, diagram.goats)));
    assert_eq!(pieces, Ok(Some((position.tigers(), position.goats()))), "\n{text}");
    // The page looks for a diagram only where it finds no game.
    assert!(!read(text).is_ok_and(|games| games.iter().any(Result::is_ok)), "\n{text}");
}

#[test]
fn the_rows_of_any_notation_are_enough() {
    for text in [
        "TG2T/5/2G2/1T3/3GT",
        " tg2t/5/2g2/1t3/3gt g\r\n",
        "BG2B/5/2G2/1B3/3GB B",
        "TGXXT/XXXXX/XXGXX/XTXXX/XXXGT t",
        "TG..T/...../..G../.T.../...GT",
        "TG2T / 5 / 2G2 / 1T3 / 3GT",
        "T G . . T / . . . . . / . . G . . / . T . . . / . . . G T",
        "Who wins TG2T/5/2G2/1T3/3GT?",
        "Position:TG2T/5/2G2/1T3/3GT.",
        "[FEN \"TG2T/5/2G2/1T3/3GT\"]",
        "TG२T/५/२G२/१T३/३GT",
        "TG2T\n5\n2G2\n1T3\n3GT",
    ] {
        assert_reads(text);
    }
}

#[test]
fn any_signs_go_with_any_layout() {
    let frames = [
        "ROW\n",
        "  ROW  \r\n",
        "\tROW\r",
        "ROW\n\n",
        "> ROW\n",
        "N ROW\n",
        "N. ROW\n",
        "N) ROW\n",
        "ROW  N\n",
        "N | ROW | N\n",
        "| ROW |\n",
        "[ROW]\n",
    ];
    let pieces = [("T", "G"), ("t", "g"), ("B", "G"), ("🐯", "🐐"), ("🐅", "🐐"), ("बाघ", "बाख्रा")];
    for empty in [".", "-", "–", "_", "+", "·", "•", "x", "O", "0", "*", "⬜", "▫️"] {
        for gap in ["", " ", "\u{A0} ", "\t", ", ", " | "] {
            for (index, frame) in frames.iter().enumerate() {
                let (tiger, goat) = pieces[(index + gap.len()) % pieces.len()];
                let text =
                    typed(gap, &frame.replace('.', "DOT")).replace('.', empty).replace("DOT", ".");
                assert_reads(&text.replace('T', tiger).replace('G', goat));
            }
        }
    }
}

#[test]
fn drawn_boards_and_tables_are_read() {
    let drawn = "\
5 T---G---+---+---T
  | \\ | / | \\ | / |
4 +---+---+---+---+
  | / | \\ | / | \\ |
3 +---+---G---+---+
  |   |   |   |   |
2 +---T---+---+---+
  | / | \\ | / | \\ |
1 +---+---+---G---T
  a   b   c   d   e";
    assert_reads(drawn);
    assert_reads("T─G─┬─┬─T\n├─┼─┼─┼─┤\n├─┼─G─┼─┤\n├─T─┼─┼─┤\n└─┴─┴─G─T");
    assert_reads(&typed(" - ", "ROW\n"));
    assert_reads(&typed(" | ", "| ROW |\n+---+---+---+---+---+\n").replace('.', " "));
    assert_reads(&format!(
        "| |a|b|c|d|e|\n|-|-|-|-|-|-|\n{}",
        typed("|", "|N|ROW|\n").replace('.', " ")
    ));
    assert_reads("  1 2 3 4 5\nA T G . . T\nB . . . . .\nC . . G . .\nD . T . . .\nE . . . G T");
    for separator in ["\t", ",", ";"] {
        assert_reads(&typed(separator, "ROW\r\n").replace('.', ""));
    }
}

#[test]
fn what_a_phone_makes_of_dots_and_dashes_is_undone() {
    assert_reads(&typed("", "ROW\n").replace("...", "…"));
    assert_reads(&typed("", "ROW\n").replace('.', "-").replace("--", "—"));
    assert_reads("Tg..t\n.....\n..G..\n.T...\n...Gt");
}

#[test]
fn the_words_around_a_diagram_are_ignored() {
    let board = typed(" ", "ROW\n");
    for frame in [
        "Our game, 5/5/2026\n-----\nBOARD-----\ngg",
        "```\nBOARD```\n2 goats taken 🙂",
        "\u{FEFF}BOARD...",
    ] {
        assert_reads(&frame.replace("BOARD", &board));
    }
}

#[test]
fn the_side_to_move_is_kept_where_it_is_plain() {
    let board = typed(" ", "ROW\n");
    for (text, turn) in [
        ("T3T/5/5/5/T3T", None),
        ("T3T/5/5/5/T3T g", Some(Side::Goats)),
        ("T3T/5/5/5/T3T T", Some(Side::Tigers)),
        ("B3B/5/5/5/B3B B", Some(Side::Tigers)),
        ("T3T/5/5/5/T3T tigers to move", Some(Side::Tigers)),
        ("Tiger’s turn\nBOARD", Some(Side::Tigers)),
        ("BOARDTo move: goats", Some(Side::Goats)),
        ("BOARDI play goats. Tigers to play.", Some(Side::Tigers)),
        ("BOARDT = tiger, G = goat", None),
        ("BOARDGoats to move, or tigers to move?", None),
    ] {
        assert_eq!(
            find_diagram(&text.replace("BOARD", &board)).unwrap().unwrap().turn,
            turn,
            "{text}"
        );
    }
}

#[test]
fn any_number_of_pieces_is_read() {
    for (text, tigers, goats) in [
        ("5/5/5/5/5", 0, 0),
        ("TTTTT/T4/5/5/G4", 6, 1),
        ("GGGGG\nGGGGG\nGGGGG\nGGGGG\nGGGGG", 0, 25),
    ] {
        let diagram = find_diagram(text).unwrap().unwrap();
        assert_eq!((diagram.tigers.len(), diagram.goats.len()), (tigers, goats), "{text}");
    }
}

#[test]
fn every_row_of_a_fen_is_read_at_every_rank() {
    for code in 0..3_usize.pow(5) {
        let points: String =
            (0..5).map(|file| ['.', 'T', 'G'][code / 3_usize.pow(file) % 3]).collect();
        let row = (1..=5)
            .rev()
            .fold(points.clone(), |row, run| row.replace(&".".repeat(run), &run.to_string()));
        for rank in 0..5 {
            let rows: Vec<&str> =
                (0..5).rev().map(|other| if other == rank { &row } else { "5" }).collect();
            let diagram = find_diagram(&format!("{} g", rows.join("/"))).unwrap().unwrap();
            let sign = |point| match (diagram.tigers.contains(point), diagram.goats.contains(point))
            {
                (true, _) => 'T',
                (_, true) => 'G',
                _ => '.',
            };
            assert_eq!(
                (0..5).map(|file| sign(Point::new(file, rank).unwrap())).collect::<String>(),
                points
            );
            assert_eq!(diagram.turn, Some(Side::Goats));
        }
    }
}

#[test]
fn an_unclear_diagram_is_refused_with_its_cause() {
    let row = |text: &str| Error::DiagramRow(text.into());
    for (text, error) in [
        ("T...T\n....\n..G..\n.....\nT...T", row("....")),
        ("T...T\n.....\n..G..\n.....\nT....T", row("T....T")),
        ("B....B\n.....\n..G..\n.....\nB...B", row("B....B")),
        ("T...T\n.....\n..K..\n.....\nT...T", row("..K..")),
        ("T   T\n G G\n  G\n G\nT   T", row("T   T")),
        ("T---T\n-----\nGG-GGG\n-----\nT---T", row("GG-GGG")),
        ("1. T...T\n2. .....\n3. .G..\n4. .....\n5. T...T", row("3. .G..")),
        ("T...T\n.....\nand then\n..G..\n.....\nT...T", row("and then")),
        ("T3T/5/6/5/T3T", row("6")),
        ("T3T/5/5/5/T3 g", row("T3")),
        ("T3T/5/5/T3T", Error::DiagramRows(4)),
        ("T...T\n.....\n.....\nT...T", Error::DiagramRows(4)),
        ("T---T\n-----\n-----\n-----\n-----\nT---T", Error::DiagramRows(6)),
        (&typed("", "ROW\n").repeat(2), Error::DiagramRows(10)),
        ("T...T\n.....\n..B..\n.....\nT...T", Error::DiagramSign('B')),
        ("T...T\n.....\n..o..\n.....\nT...T", Error::DiagramSign('O')),
        ("X...X\n.....\n..O..\n.....\nX...X", Error::DiagramSign('X')),
    ] {
        assert_eq!(find_diagram(text), Err(error), "{text}");
    }
}

#[test]
fn games_positions_and_prose_are_no_diagrams() {
    for text in [
        "",
        "Hello,\ngg\n-----\n5/5/2026",
        "T3T/5/5/5/T3T g 20 0",
        "T3T/5/5/5/T3T g 19 0",
        "T3T/5/5/5/T3T g 20",
        "T3T/5/5/5/T4\ng 20 0",
        "T3T/5/5/5/T3T c3 a1-b2",
        "#fen=T3T/5/5/5/T3T",
        "b2\nb3\nb4\nb5\nb1",
        "G33\nB1122\nG22\nB5544\nG33",
        "T...T\n.....\n.....\n.....\nT...T\n1. c3 c3",
        &"T...T\n".repeat(4_000),
    ] {
        assert_eq!(find_diagram(text), Ok(None), "{text}");
    }
}
