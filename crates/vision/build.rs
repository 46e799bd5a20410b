//! Compiles the catalogue in `words/`.

fn main() {
    shima_words::build::catalogue();
}
