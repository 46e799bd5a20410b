### The words of the page's frame, and those that several features use.

sentence = { $cause }.

game = Game
new = New
open = Open
share = Share
settings = Settings

mode = Mode
guesses = Guesses
dead-ends = Dead ends
time = Time
level = Level

play = Play
watch = Watch
edit = Edit
larger-panel = Larger panel

hint = Hint
step = Step
solve = Solve

cancel = Cancel
close = Close
dismiss = Dismiss
undo = Undo
redo = Redo

board = { $name } board
by = by { $author }
zoom-in = Zoom in
zoom-out = Zoom out
fit = Fit to screen

bad-link = This link could not be opened: { $cause }.
not-a-link = “puzzle” must be a link such as hashi/3/1/1g1. Share, in Shima, gives one for any puzzle
opened-with-warning = Opened, with a warning: { $warning }.
storage-failed = This browser's storage is full or blocked, so nothing is being saved. You can play on, and Share keeps your marks in a link.
worker-died = The solver stopped, perhaps for lack of memory, and has been started again. Your game is safe.
worker-missing = The solver could not be loaded. You can play on; check your connection before asking for help again.
worker-mismatch = Shima has been updated. Reload the page to use the solver; your game is safe.

easy = Easy
medium = Medium
hard = Hard
expert = Expert
needs-search = Needs search

# The tag for HTML's lang attribute, which chooses the fonts and a screen reader's voice.
html-lang = en
# How numbers are written: 12,345 and 1.5.
thousands = { $thousands },{ $units }
decimal = { $whole }.{ $fraction }
# Two sentences in a row.
sentences = { $first } { $second }
kept-as-copy = Another tab went on while this one could not save. This tab’s version is kept as a copy, under Recent games or Other drafts.

rest-missing = Part of Shima could not be loaded. You can play on, and it will come once there is a connection.
date = { $day } { $month } { $year }
month = { $number ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[other] December
    }

about = Play Hashi and Nurikabe, with hints that explain the next step.
today = Today
calendar = Calendar
daily = Daily { $game }, { $date }
about-rule = About “{ $rule }”
install = This browser clears a site that goes unused for a week. Add Shima to your home screen or Dock to prevent that, and take your games along with a backup from Settings.
