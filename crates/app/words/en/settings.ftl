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
