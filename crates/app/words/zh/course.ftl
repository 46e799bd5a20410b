title = 教程
about = 每一课先示范一个技巧，再给一道要用到它的小题。练习则不断给出新局面。
done = 已完成
lesson = 第 { $number } 课，共 { $total } 课
next = 下一课
all = 全部课程

named = 第 { $number } 课：{ $rule }
suggested = 推荐给你
practise = 练习
practise-rule = 练习“{ $rule }”
techniques = 教程与技巧
