//! The reader, on Shima's own screenshots and exports, on made-up photos, and on what can be made of them.

use std::io::Cursor;

use image::{ImageFormat, Rgba, RgbaImage, imageops};
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;
use shima_core::solve::Verdict;
use shima_core::{Cell, Kind, formats};
use shima_vision::{Options, Pixels, Point, Reading, Refusal, is_picture, read, read_file};

const HASHI: &str = "v1/hashi/10/10/gKDL22mJCIK2DB4qBKD3k2DAJ1mQCAJBACLDC2/m80700280600200000000000";
const NURIKABE: &str = "v1/nurikabe/7/7/g2mB3m4jS4t2k/me8djgi4i190000";
const EXPORTS: [(&str, &str); 2] = [("hashi-export.png", HASHI), ("nurikabe-export.png", NURIKABE)];
/// In the exports, in pixels.
const MARGIN: u32 = 11;
const CELL: u32 = 36;
const WHITE: Rgba<u8> = Rgba([255; 4]);

fn file(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/pictures/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn picture(name: &str) -> RgbaImage {
    image::load_from_memory(&file(name)).unwrap().into_rgba8()
}

fn read_with(image: &RgbaImage, options: Options) -> Result<Reading, Refusal> {
    read(Pixels { width: image.width(), height: image.height(), rgba: image }, &options)
}

fn reading(image: &RgbaImage) -> Reading {
    read_with(image, Options::default()).unwrap()
}

#[track_caller]
fn assert_shows(reading: &Reading, link: &str) {
    let expected = formats::read(link, None).unwrap();
    assert_eq!(reading.puzzle.to_string(), expected.puzzle.to_string());
    assert_eq!(Some(&reading.marks), expected.progress.as_ref(), "{link}");
}

/// The inside of a cell of an export.
fn cell_of(image: &RgbaImage, row: u32, col: u32) -> RgbaImage {
    imageops::crop_imm(image, MARGIN + col * CELL + 3, MARGIN + row * CELL + 3, CELL - 6, CELL - 6).to_image()
}

fn replace_cell(image: &mut RgbaImage, row: u32, col: u32, with: &RgbaImage) {
    imageops::replace(image, with, (MARGIN + col * CELL + 3).into(), (MARGIN + row * CELL + 3).into());
}

fn side_by_side(left: &RgbaImage, right: &RgbaImage) -> RgbaImage {
    let mut both = RgbaImage::from_pixel(left.width() + right.width(), left.height().max(right.height()), WHITE);
    imageops::replace(&mut both, left, 0, 0);
    imageops::replace(&mut both, right, left.width().into(), 0);
    both
}

#[test]
fn screenshots_and_photos_give_their_clues_and_marks() {
    for (name, link) in [
        // Its mistakes are highlighted.
        (
            "hashi-phone.webp",
            "v1/hashi/12/12/gICDEBA2jA1m1k1ACBBB1jBEDC3lBDCCKFRT1lCBJM2t3BBIJLBDLJ2/m7d100712267d122771e08617ed7c0c22817",
        ),
        ("nurikabe-dark.png", NURIKABE),
        (
            "hashi-photo.jpg",
            "v1/hashi/10/12/gDCLCABIBQALJ2kC3BLL1nD6CD1lABCDM1m3pBCBD4BBCR/m82101020671000000000000000000",
        ),
        ("nurikabe-photo.jpg", "v1/nurikabe/7/7/g4t2p3A3p2jM/m13dd3ac4d01140"),
        // Round buttons below the board, one of them a digit.
        ("hashi-buttons.webp", "v1/hashi/9/11/gBJC3BAK1mACKLB5kDBADAA2m2jCUB4j2Q2kBKE3/m7270681e00116000d010000"),
        // Nearly every route has a bridge, and several islands have too many.
        ("hashi-overfull.webp", "v1/hashi/7/7/hDC2JB2m2E3kAC3m1DLC/m86d77dd28"),
        // A 4 between two double bridges is struck through, and the puzzle would be sound without it.
        (
            "hashi-struck.webp",
            "v1/hashi/13/15/iCKKBDCBLJAA2mCDCFCCA2k2nLEAMDBJCBIC2lJABENKBS2kAASES1j2j2j2LDRCJJC1lBJDCK2/mdc60c02d10006100020000200c0000000000000000000000000",
        ),
        // The sea hides the lines of the top row, and the puzzle would be sound without that row.
        ("nurikabe-sea-edge.jpg", "v1/nurikabe/7/7/oIB2qSRD7r/md1911010000000"),
    ] {
        assert!(is_picture(&file(name)[..12]));
        let reading = read_file(&file(name), &Options::default()).unwrap();
        assert_shows(&reading, link);
        assert_eq!(reading.warnings(), [], "{name}");
    }
}

#[test]
fn a_board_is_read_whichever_way_up_it_is() {
    for (name, link) in EXPORTS {
        let mut image = picture(name);
        let (near, far) = (MARGIN as f32, (image.width() - MARGIN) as f32);
        for (x, y) in [(near, near), (far, near), (far, far), (near, far)] {
            let reading = reading(&image);
            assert_shows(&reading, link);
            assert!((reading.corners[0].x - x).hypot(reading.corners[0].y - y) < 3.0, "{:?}", reading.corners);
            // The straightened picture is the board alone, and upright.
            let straight = reading.straightened;
            assert_eq!(straight.width, 48 * reading.puzzle.width() as u32);
            if x == far && y == near {
                let again =
                    self::reading(&RgbaImage::from_raw(straight.width, straight.height, straight.rgba).unwrap());
                assert_shows(&again, link);
                assert!(again.corners[0].x.hypot(again.corners[0].y) < 3.0);
            }
            image = imageops::rotate90(&image);
        }
    }
}

#[test]
fn neither_hue_nor_transparency_matters() {
    let looks: [fn(u8) -> [u8; 4]; 3] =
        [|grey| [255 - grey, grey / 2, 0, 255], |grey| [0, 0, 0, 255 - grey], |grey| [255, 255, 255, 255 - grey]];
    for ((name, link), look) in EXPORTS.into_iter().flat_map(|export| looks.map(|look| (export, look))) {
        let mut image = picture(name);
        image.pixels_mut().for_each(|pixel| *pixel = Rgba(look(pixel[1])));
        assert_shows(&reading(&image), link);
    }
}

#[test]
fn a_camera_says_which_way_up_its_picture_is() {
    let mut jpeg = Vec::new();
    let turned = image::DynamicImage::from(imageops::rotate270(&picture("nurikabe-export.png"))).into_rgb8();
    turned.write_to(&mut Cursor::new(&mut jpeg), ImageFormat::Jpeg).unwrap();
    jpeg.splice(2..2, *b"\xff\xe1\0\x22Exif\0\0MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0");
    let reading = read_file(&jpeg, &Options::default()).unwrap();
    assert_shows(&reading, NURIKABE);
    assert!(reading.corners[0].x < 20.0 && reading.corners[0].y < 20.0);
}

#[test]
fn of_several_boards_the_largest_is_read_unless_she_chooses() {
    let both = side_by_side(&picture("hashi-export.png"), &picture("nurikabe-export.png"));
    let largest = reading(&both);
    assert_shows(&largest, HASHI);
    assert!(largest.several);

    let corners = [(650.0, 20.0), (400.0, 255.0), (385.0, 5.0), (640.0, 270.0)].map(|(x, y)| Point::new(x, y));
    for options in
        [Options { corners: Some(corners), kind: None }, Options { corners: None, kind: Some(Kind::Nurikabe) }]
    {
        let chosen = read_with(&both, options).unwrap();
        assert_shows(&chosen, NURIKABE);
        assert!(!chosen.several && (chosen.corners[0].x - 393.0).abs() < 3.0);
    }
}

#[test]
fn two_boards_of_one_game_are_not_read_as_one() {
    for (name, link) in EXPORTS {
        let reading = reading(&side_by_side(&picture(name), &picture(name)));
        assert_shows(&reading, link);
        assert!(reading.several);
    }
}

#[test]
fn a_faulty_puzzle_is_read_as_it_is_with_a_warning() {
    let mut image = picture("hashi-export.png");
    // A 2 in place of a 3 makes the clues' sum odd.
    let two = cell_of(&image, 2, 9);
    replace_cell(&mut image, 2, 6, &two);
    let reading = reading(&image);
    assert_eq!(reading.puzzle.clue(Cell::new(2, 6)).and_then(|clue| clue.number()), Some(2));
    assert_eq!(reading.verdict, Verdict::None);
    assert!(!reading.warnings().is_empty());
}

#[test]
fn a_clue_that_only_the_solver_can_settle_is_a_doubt() {
    let mut image = picture("hashi-export.png");
    // A 3 with a 2 printed over it.
    let (mut smudged, two) = (cell_of(&image, 2, 6), cell_of(&image, 2, 9));
    smudged
        .pixels_mut()
        .zip(two.pixels())
        .for_each(|(pixel, other)| *pixel = if pixel[0] < other[0] { *pixel } else { *other });
    replace_cell(&mut image, 2, 6, &smudged);
    let reading = reading(&image);
    assert_shows(&reading, HASHI);
    assert_eq!(reading.doubts, [Cell::new(2, 6)]);
}

#[test]
fn a_wrong_mark_is_kept() {
    let mut image = picture("nurikabe-export.png");
    let before = reading(&image).marks;
    let (shaded, dotted) = (cell_of(&image, 0, 2), cell_of(&image, 0, 0));
    replace_cell(&mut image, 0, 0, &shaded);
    replace_cell(&mut image, 0, 2, &dotted);
    let mut expected = before.sites().to_vec();
    expected.swap(0, 2);
    assert_eq!(reading(&image).marks.sites(), expected);
}

#[test]
fn pictures_of_other_things_are_refused() {
    let mut random = Pcg32::seed_from_u64(1);
    let export = picture("nurikabe-export.png");
    let mut sudoku = export.clone();
    for index in 0..49 {
        let (row, col) = [(0, 1), (1, 4), (2, 5), (6, 6), (6, 6)][random.next_u32() as usize % 5];
        replace_cell(&mut sudoku, index / 7, index % 7, &cell_of(&export, row, col));
    }
    let grey = |is_light: bool| if is_light { WHITE } else { Rgba([0, 0, 0, 255]) };
    for image in [
        sudoku,
        imageops::crop_imm(&picture("hashi-photo.jpg"), 0, 0, 90, 640).to_image(),
        RgbaImage::from_fn(200, 200, |x, y| grey(x % 20 > 1 && y % 20 > 1)),
        RgbaImage::from_fn(200, 200, |_, _| Rgba(random.next_u32().to_le_bytes())),
        RgbaImage::new(5000, 1),
        RgbaImage::new(0, 0),
    ] {
        assert_eq!(read_with(&image, Options::default()).err(), Some(Refusal::NoPuzzle), "{:?}", image.dimensions());
    }
}

#[test]
fn damaged_and_huge_files_are_refused() {
    let refusal = |bytes: &[u8]| read_file(bytes, &Options::default()).err();
    for name in ["hashi-export.png", "hashi-phone.webp", "hashi-photo.jpg"] {
        assert_eq!(refusal(&file(name)[..100]), Some(Refusal::Damaged), "{name}");
    }
    assert_eq!(refusal(b"hashi/3/1/1g1"), Some(Refusal::Damaged));
    assert!(!is_picture(b"hashi/3/1/1g1") && !is_picture(b""));

    let mut jpeg = file("hashi-photo.jpg");
    let frame = jpeg.windows(2).position(|marker| marker == b"\xff\xc0").unwrap();
    jpeg[frame + 5..frame + 9].copy_from_slice([7072u16.to_be_bytes(); 2].as_flattened());
    assert_eq!(refusal(&jpeg), Some(Refusal::TooLarge));
    let short = Pixels { width: 30, height: 30, rgba: &[0; 8] };
    assert_eq!(read(short, &Options::default()).err(), Some(Refusal::Damaged));
}

#[test]
fn any_piece_with_any_corners_gives_a_refusal_or_a_consistent_reading() {
    let mut random = Pcg32::seed_from_u64(2);
    let mut below = |limit: u32| random.next_u32() % limit;
    let sources = EXPORTS.map(|(name, _)| picture(name));
    for round in 0..24 {
        let source = &sources[round % 2];
        let piece = imageops::crop_imm(source, below(100), below(100), 1 + below(260), 1 + below(260)).to_image();
        let odd = [f32::NAN, f32::INFINITY, -1e12, 0.0];
        let mut coordinate = || if below(24) == 0 { odd[below(4) as usize] } else { below(300) as f32 - 20.0 };
        let corners = (round % 4 > 1).then(|| [(); 4].map(|()| Point::new(coordinate(), coordinate())));
        match read_with(&piece, Options { corners, kind: None }) {
            Ok(reading) => {
                assert!(reading.doubts.iter().all(|&cell| reading.puzzle.index(cell).is_some()));
                assert_eq!(reading.straightened.rgba.len(), 4 * 48 * 48 * reading.puzzle.area());
            }
            Err(refusal) => assert_eq!(refusal, Refusal::NoPuzzle),
        }
    }
}
