step = 第 { $number } 步：{ $rule }。{ $reason }
marks-fail = 出现矛盾，因此没有一个解符合你的全部标记。

steps = 步骤
stripped = 为节省内存，第 1 至 { $last } 步的高亮和推理链已被丢弃。

summary = 总结
so-far = 目前的总结
decided = 已确定
hardest = 最难的一步
shares = 各层级确定的盘面比例
used = 用到的技巧
tier = 第 { $tier } 层

rules = 关闭规则
rules-off = 已关闭的规则：{ $count }
rules-help = 看看其余规则能推进多远。只要“搜索”开着，它会补上所有缺口。
all-on = 全部开启

tier-counting = 计数
tier-connection = 连通
tier-placements = 穷举摆法
tier-what-if = 假设
tier-search = 搜索
