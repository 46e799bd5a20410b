### The words of the Settings dialog.

language = Language
own-name = English
theme = Theme
automatic = Auto
light = Light
dark = Dark
helps = While you play
errors = Show broken rules
dim = Dim satisfied clues
tint = Tint connected groups
counts = Count the cells of growing islands
possible = Show possible bridges under the pointer
timer = Show the timer

data = Your games, drafts and books
back-up = Save a backup
restore = Restore a backup
backup-note = All is kept in this browser only. A backup is one file, and restoring it adds to what is here.
restored = { $count ->
    [0] The backup has nothing that is not here already.
    [one] Restored: one record was added.
   *[other] Restored: { $count } records were added.
    }
not-a-backup = That file is not a backup of Shima. Nothing was changed.
damaged-backup = This backup is damaged: it was cut short or altered. Nothing was changed.
later-backup = This backup is from a later version of Shima. Reload the page, and try again. Nothing was changed.
no-room = This browser has no room for the backup. Nothing was changed.
