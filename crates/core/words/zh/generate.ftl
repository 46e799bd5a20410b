size = 无法生成 { $width }×{ $height } 的谜题：每边须在 { $min } 到 { $max } 之间
level = 没有难度 { $level }：难度范围是 { $min } 到 { $max }
symmetry = 只有数桥可以使用对称布局
unavailable = 找不到 { $width }×{ $height }、难度 { $level } 的谜题：请换一个尺寸或难度
no-such-date = { $year } 年 { $month } 月 { $day } 日不是有效的日期
narrow-mirror = 镜像布局不适合 6 列的盘面：请换一个宽度或对称方式
unavailable-symmetric = 找不到 { $width }×{ $height }、难度 { $level } 的对称谜题：请换一个尺寸或难度，或不用对称
