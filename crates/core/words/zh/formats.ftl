input-too-large = 输入内容超过了 { $limit } MiB
size-missing = 缺少盘面的宽度或高度
size-not-number = 盘面大小应为整数，而不是“{ $text }”
other-game = 这是“{ $game }”谜题，而 Shima 只支持数桥和数墙
game-missing = 开头缺少谜题名称
not-a-game = 应是谜题名称的位置上出现了“{ $text }”
variant-ignored = 作者声明了附加规则，Shima 不会采用，将按标准规则处理

short-link = 此网址不含谜题；如果是短链接，请先打开它，再复制完整网址
link-without-puzzle = 此网址不含谜题；请先打开它，再复制谜题本身的网址
extra-field = 链接在数字部分之后还有多余的“{ $text }”
body-character = 链接数字部分的第 { $place } 个字符“{ $character }”既不是数字也不是空格代码
body-number-cut = 链接数字部分的第 { $place } 个字符“{ $character }”之后应有 { $digits } 位十六进制数；链接可能被截断了
body-overflow = 链接数字部分的第 { $place } 个字符超出了 { $width }×{ $height } 盘面的最后一格
body-short = 链接只涵盖 { $area } 格中的 { $covered } 格；如果它被截断，可能缺少数字
body-long = 链接涵盖 { $covered } 格，而盘面只有 { $area } 格；大小可能有误，或可能缺少数字

share-version = 此链接的格式为“{ $version }”，需要更新版本的 Shima
share-clues-cut = 链接涵盖 { $covered } 格，而盘面有 { $area } 格；它已被截断或改动
share-marks-lost = 链接中的进度已损坏或被截断，因此只打开了谜题
share-view-lost = 链接末尾的视图已损坏或无法识别，已被忽略

which-game = 文本没有说明这是数桥还是数墙
not-utf8 = 这不是 UTF-8 文本；请将谜题另存为 UTF-8 编码的纯文本或 CSV
xml = 这是 XML 文件，Shima 无法读取；请在 PencilBox 中将谜题另存为文本

state-header = 链接中的文件不是以“pzprv3”开头的
lines-missing = 数据在第 { $line } 行之后结束，{ $rows } 行中只有 { $found } 行
extra-line = 第 { $line } 行“{ $text }”出现在盘面结束之后
field-count = 第 { $line } 行有 { $found } 个字段，应为 { $columns } 个
unknown-field = 第 { $line } 行第 { $field } 个字段：无法识别“{ $text }”
pieces-dropped = 不完整或相互交叉的桥已被忽略，第一处在第 { $row } 行第 { $column } 列

tatham-save = 这是 Tatham 谜题集的存档；请在那里打开它，再复制 Game > Specific 中的 ID
tatham-seed = 这里只有随机种子或设置，只有 Tatham 自己的生成器才能把它变成谜题；请改为复制带冒号的 ID（Game > Specific，或“game ID”链接）
tatham-params = “{ $text }”不是 Bridges 游戏 ID 的开头（例如 7x7m2）
bridges-variant = 这是两岛之间最多可架 { $most } 座桥的变体
tatham-no-loops = 这是不允许形成回路的变体
tatham-character = 冒号后的第 { $place } 个字符“{ $character }”既不是岛也不是空格代码
tatham-length = 游戏 ID 涵盖 { $covered } 格，而盘面有 { $area } 格；它已被截断或改动
no-id-game = Tatham 谜题集有数桥，但没有数墙
no-id-small = Tatham 的 Bridges 要求盘面至少为 3×3，且至少有两个岛
no-id-any = Tatham 的 Bridges 不支持“?”岛
no-id-touching = Tatham 的 Bridges 不允许岛位于相邻的格子

penpa-data = 此 Penpa+ 链接中的数据已损坏，可能被截断了
penpa-too-large = 此 Penpa+ 链接解压后超过 { $limit } MiB
penpa-line = 此 Penpa+ 链接中数据的第 { $line } 行缺失或已损坏
penpa-grid = 此 Penpa+ 谜题使用“{ $grid }”网格，而 Shima 只支持方格
penpa-shape = 此 Penpa+ 谜题的格子没有排成完整的矩形
penpa-outside = 此 Penpa+ 谜题在格子之外写有“{ $text }”，可能是变体
penpa-text = 此 Penpa+ 谜题第 { $row } 行第 { $column } 列的“{ $text }”不是普通的数字，可能是变体
penpa-drawing = 此 Penpa+ 谜题含有 Shima 不读取的涂色、文字或其他图形，它们可能是规则的一部分

no-grid = 文本中既没有链接，也没有数字网格
too-many-rows = 网格超过了 { $limit } 行
unknown-cell = 第 { $line } 行第 { $cell } 格：“{ $text }”不是整数、“?”或空格子（. - _ 0）
ragged = 第 { $line } 行有 { $cells } 格，而其他行有 { $usual } 格
header-misfit = 第 { $line } 行既不能作为下方 { $width }×{ $height } 网格的一行，也与它的大小和数字个数不符
rows-padded = 较短的行（最早在第 { $line } 行）已补齐到宽度 { $width }；请核对盘面大小
rows-joined = 第 { $line } 行上下的各行被当作同一个盘面读取；请核对盘面大小
number-left-out = 第 { $line } 行的数字既不是盘面的一行，也不是盘面大小，已被忽略
labels-left-out = 网格边上的行列编号已被忽略；请核对盘面大小
blank-heading = 表格的第一行是空的，可能只是表头；请核对盘面大小
last-column-blank = 每一行都以分隔符结尾，因此多读出了一个空列；请核对盘面宽度
letter-clue = 字母已按数字读取：第 { $line } 行的“{ $letter }”是 { $clue }
mixed-marks = 第 { $line } 行的“{ $mark }”已按空格子读取，但网格中的空格子另有记号
clue-list = 这看起来是由两个坐标加一个数字组成的列表，Shima 无法读取；请改写成网格
maybe-clue-list = 已按三列宽的网格读取，但它也可能是坐标和数字的列表
list-cut = 到第 { $line } 行为止的列表缺少右括号，可能被截断了
size-misfit = 数据给出的大小是 { $width }×{ $height }，与其中的各行不符

several = 文本中有多道谜题，这是第一道
too-many-puzzles = 文本还有后续内容，而 Shima 最多从一段文本中读取 { $limit } 道谜题
edge-rows-blank = 数字上方或下方的空行被读作盘面的行；请核对盘面高度
title-or-row = 第 { $line } 行被当作标题略过了；如果它是盘面的一行，请修正不是数字的那一格
