//! No text makes a reader panic, and whatever opens is a sound puzzle.

use super::penpa;
use super::round_trips::{player_marks, scatter};
use crate::formats::{self, View};
use crate::testing::Rng;
use crate::{Kind, Language, Position, Puzzle};

/// Pieces that mean something to some reader, separated by `¦`.
const PIECES: &str = "/¦?¦#¦&¦=¦%¦%2¦%2F¦%ff¦:¦;¦,¦\t¦ ¦\n¦\r¦\"¦(¦)¦<¦>¦|¦\\¦```¦.¦-¦-1¦+¦*¦$¦@¦_¦0¦1¦2¦9¦200¦201¦\
    18446744073709551615¦99999999999999999999¦z¦zN¦g¦A¦x¦m¦L¦é¦数¦１¦😀¦\0¦\u{1b}¦\u{200b}¦\u{feff}¦[¦]¦{¦}¦v:¦v1/¦\
    http://¦.html#¦.html?pzpr=¦m=edit¦&p=¦pzprv3¦hashi¦info:¦'¦\n\n¦---¦//¦·¦…¦problem¦\"\"\"";

fn samples(rng: &mut Rng) -> Vec<String> {
    let mut samples = [
        "http://www.kanpen.net/hashi.html?problem=1/3/1_._9_/0_4_0_/",
        "grid = [\n  [1, None, '2'], # top\n  [0, 0, 0],\n]\n['1.1', '...']",
        "rows = \"1.1\\n\" +\n  \"...\";",
        "| |A|B|\n|-|-|-|\n|1|2| |\n|2| |a|\n",
        "# 7\n2\n1.\n.1\n\n2,2\n10\n01\nthe end",
        "puzzle hashi\nsize 2\nproblem\n1 1\n- -\nsolution\nend",
        "Try <https://a.example/p?hashi/3/\n> 1/1g.>, or [this](nurikabe/2/1/1g).",
        "2\n3\n3 + #\n. # ?\n",
        "Nurikabe,,\n,,\n\"2\",0.0,0,\n0,0,?,\n",
        "```\n2 3 2\n 12  \n  3\n```",
        "[a](https://example.org/bridges.html#3x3i30e10m2d1%3A1a1f)",
    ]
    .map(String::from)
    .to_vec();
    for kind in [Kind::Hashi, Kind::Nurikabe] {
        let puzzle = scatter(kind, 4, 3, 40, kind.max_clue().into(), rng);
        let marks = player_marks(&puzzle, rng);
        samples.extend([
            formats::write_puzzlink(&puzzle),
            formats::write_text(&puzzle),
            formats::write_pzprv3(&puzzle, Some(&marks)),
            formats::write_puzzlink_state(&puzzle, &marks),
            formats::write_share(&puzzle, Some(&marks), Some(View::Logic(3))),
        ]);
    }
    samples.extend(["3x3m2:1a1f".to_owned(), penpa::pack(&penpa::data(&[]))]);
    samples
}

/// Replaces a few short stretches, or the whole end, by pieces or by nothing.
fn damage(text: &str, pieces: &[&str], rng: &mut Rng) -> String {
    let mut characters: Vec<char> = text.chars().collect();
    for _ in 0..=rng.below(3) {
        let start = rng.below(characters.len() + 1);
        let end = if rng.percent(5) { characters.len() } else { characters.len().min(start + rng.below(3)) };
        let piece = if rng.percent(20) { "" } else { pieces[rng.below(pieces.len())] };
        characters.splice(start..end, piece.chars());
    }
    characters.into_iter().collect()
}

#[test]
fn damaged_text_opens_or_gives_a_printable_message() {
    let mut rng = Rng::new(66);
    let (samples, pieces) = (samples(&mut rng), PIECES.split('¦').collect::<Vec<_>>());
    let mut opened = 0;
    for round in 0..60_000 {
        let text = match round % 30 {
            0 => penpa::pack(&damage(&penpa::data(&[(17, "")]), &pieces, &mut rng)),
            1..5 => (0..rng.below(9)).map(|_| pieces[rng.below(pieces.len())]).collect(),
            _ => damage(&samples[rng.below(samples.len())], &pieces, &mut rng),
        };
        if let Some(reading) = formats::read_share(&text) {
            assert_eq!(formats::read(&text, None), Ok(reading), "{text:?}");
        }
        match formats::read(&text, [None, Some(Kind::Hashi), Some(Kind::Nurikabe)][rng.below(3)]) {
            Ok(reading) => {
                opened += 1;
                let as_link = formats::read_share(&formats::write_reading(&reading));
                assert_eq!(as_link, Some(formats::Reading { warnings: Vec::new(), ..reading.clone() }), "{text:?}");
                let sites = Position::start(&reading.puzzle).sites().len();
                assert!(reading.progress.is_none_or(|marks| marks.sites().len() == sites), "{text:?}");
                assert_eq!(reading.puzzle.to_string().parse::<Puzzle>(), Ok(reading.puzzle), "{text:?}");
            }
            Err(error) => {
                let message = error.message().text(Language::ALL[round % 3]);
                assert!(message.len() < 500 && !message.contains(char::is_control), "{text:?}: {message:?}");
            }
        }
    }
    assert!(opened > 3_000, "only {opened} texts opened, so the deeper code was hardly reached");
}
