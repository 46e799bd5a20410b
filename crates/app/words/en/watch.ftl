### The words that both views of Watch share.

logic = Logic
search = Search
view = What to watch
from-marks = Start from my marks
starting = Press Step to see the first deduction, or pick any spot on the board to see what decides it.
beginning = The start
instructions = Left and Right go through the steps, and Space plays or pauses.
thinking = Working out what comes next…
interrupted = The solver stopped before the end.
retry = Try again

controls = Playback
to-start = To the start
back = Back
play = Play
pause = Pause
forward = Forward
to-end = To the end
timeline = Timeline
speed = Speed
per-second = { $count } a second
reading = Slowly
flat-out = Flat out

shortcuts = Keyboard shortcuts

key-play = Play or pause
key-step = One step back or forward
key-jump = Previous or next hard step, or node of the tree
key-what-if = Back or forward within a what-if
key-ends = To the start or the end
key-speed = Slower or faster
from-link = This is the board that the link showed. Shima now reaches it by another way, so the steps go on from here.
earlier = Earlier…
later = Later…
wrong-start = A mark that this starts from is wrong, so the steps will end in a contradiction.
from-clues = Start from the clues
stop-asking = Done asking
key-stop-asking = Stop asking why

animation = Save as an animation
first-moment = From
last-moment = To
save-gif = Save GIF
pace = Pace
slow = Slow
medium = Medium
fast = Fast
about-animation = The numbers are those of the timeline. The slow pace leaves time to read each sentence.
bad-stretch = Give two numbers from { $first } to { $last }, in order and at most { $most } apart.
recording = Recording…
