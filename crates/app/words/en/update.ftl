### The notice that a new version is ready.

ready = A new version of Shima is ready. Your game is saved.
ready-later = A new version of Shima will start on your next visit. This game is not saved, so finish it or keep its link first.
reload = Reload
