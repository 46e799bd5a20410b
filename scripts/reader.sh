# shellcheck shell=bash
# Trains and tries the picture reader. The fonts are Debian's, unpacked in the cache folder and not installed.

TRAINING_FONTS=(
  adf-gillius adf-universalis averia-sans-gwf b612 bebas-neue breip cantarell cmu comfortaa comic-neue courier-prime
  crosextra-caladea crosextra-carlito dejavu-core dkg-handwriting dosis dotgothic16 firacode hack humor-sans inconsolata
  inter ipafont-gothic jura lato league-spartan liberation2 mononoki oldstandard open-sans oxygen play quicksand
  roboto-slab roboto-unhinted rufscript sil-andika tlwg-purisa-ttf tuffy urw-base35 vlgothic vollkorn wine
  yanone-kaffeesatz
)
TRIAL_FONTS=(
  cabin clear-sans go jetbrains-mono karla linuxlibertine manrope motoya-l-maruberi national-park paratype sil-charis sora
)

# need_fonts FOLDER NAME...
need_fonts() {
  local folder=$TOOLS/fonts/$1 names=("${@:2}")
  [ "$(cat "$folder/.complete" 2>/dev/null)" != "${names[*]}" ] || return 0
  has apt-get || fail "The fonts are Debian's packages, and apt-get is missing."
  step "Unpacking fonts in $folder"
  rm -rf "$folder"
  mkdir -p "$folder"
  (cd "$folder" && apt-get download -qq "${names[@]/#/fonts-}" && for file in *.deb; do dpkg -x "$file" . && rm "$file"; done)
  echo "${names[*]}" >"$folder/.complete"
}

# reader_python SCRIPT ARGUMENT...
reader_python() {
  if [ ! -e "$TOOLS/train/.complete" ]; then
    has micromamba || fail "PyTorch and OpenCV are installed with micromamba, which is missing."
    conda_install train python=3.12 pytorch-cpu numpy pillow py-opencv
  fi
  OMP_NUM_THREADS=1 "$TOOLS/train/bin/python" -B "crates/vision/train/$1" "${@:2}"
}

train() {
  need_fonts train "${TRAINING_FONTS[@]}"
  step "Training the picture reader; this takes about 15 minutes"
  reader_python train.py "$TOOLS/fonts/train" "${1:-crates/vision/weights.bin}"
}

trial() {
  build cli
  need_fonts trial "${TRIAL_FONTS[@]}"
  local target=${CARGO_TARGET_DIR:-target}
  step "Reading made-up pictures, which are kept in $target/trial"
  reader_python trial.py "$TOOLS/fonts/trial" "$target/release/shima" "$target/trial" "$@"
}
