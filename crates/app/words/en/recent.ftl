### The words of the list of recent games.

title = Recent games
none = Nothing yet. Every game is saved here from its first move.
more = Older games
unreadable = Saved games that this version cannot read: { $count }. They are kept as they are.
finished = Finished in { $time }
unfinished = In progress, { $time }
shared = From a link or file
delete = Delete
restore = Restore
just-now = Just now
minutes-ago = { $minutes } minutes ago
hours-ago = { $hours } hours ago
days-ago = { $days } days ago
