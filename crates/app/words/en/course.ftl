### The words of the course.

title = Course
about = A lesson shows one technique, and then gives a small puzzle that needs it. Practice sets you position after position.
done = Done
lesson = Lesson { $number } of { $total }
next = Next lesson
all = All lessons

named = Lesson { $number }: { $rule }
suggested = Suggested for you
practise = Practise
practise-rule = Practise “{ $rule }”
techniques = Lessons and techniques
