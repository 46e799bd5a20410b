title = 教程
about = 每道小题引入一个新技巧。卡住时可以查看提示。
done = 已完成
lesson = 第 { $number } 课，共 { $total } 课
next = 下一课
all = 全部课程
