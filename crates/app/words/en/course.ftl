### The words of the course.

title = Course
about = Each small puzzle brings in one technique. If you are stuck, ask for a hint.
done = Done
lesson = Lesson { $number } of { $total }
next = Next lesson
all = All lessons
