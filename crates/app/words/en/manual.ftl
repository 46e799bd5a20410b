### The manual.

title = Manual
stuck = When you are stuck
hints = Hint takes three presses: where to look, then why, and then it makes the mark. It starts from your own marks, and tells you first if one is wrong.
checks = You can also ask whether you are still right, or try an idea in pencil and then accept or discard it. Undo has no limit.
better = Getting better
daily = Today opens the day’s puzzle, the same for everyone. The calendar beside it opens past days.
review = After a finish, Review replays your game and stops at each long pause, hint and mistake. A check counts as a hint. A wrong mark in pencil, or one that you mend at once, is no mistake.
practice = The course has every technique, with an example and endless practice. It suggests those that your hints and pauses point to.
bring = Opening and sharing
opening = Open takes a link, a file, a grid of numbers, or a screenshot or photo with your marks on it. You can also type a puzzle in. Pictures never leave your device.
sharing = Share gives a link to the puzzle, to your progress or to one step, and saves or prints it.
watch = Watching the solver
watching = Watch shows each step as a person would find it, or the solver’s own search with its guesses and dead ends. Solve gives the answer at once.
make = Making puzzles
editing = New makes a puzzle, or a blank board. The editor says after every change whether there is one solution. Place ? for Shima to number, or paint the answer and have it find the clues.
books = The book collects any puzzles, to print or save as a PDF with their solutions.
keep = Keeping your games
saving = Every move is saved in this browser, and Shima works offline. There is no account. Settings saves everything as one file, to restore here or on another device.
