//! Compiles the catalogue in `words/`.

fn main() {
    shima_words::build::catalogue_with_enums(&["reason", "fault"], |argument| match argument {
        "fault" => "crate::explain::reasoner::Faults",
        "places" => "crate::explain::reasoner::Places",
        "layout" => "crate::explain::reasoner::Layout",
        _ if argument == "at" || argument.ends_with("-at") => "crate::Cell",
        _ => "usize",
    });
}
