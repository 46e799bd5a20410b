no-puzzle = 这张图片里没有找到数桥或数墙。
too-large = 这张图片超过了 { $megapixels } 百万像素。请换一张小一些的。
damaged = 这张图片已损坏，或者不是 PNG、JPEG 或 WebP 文件。
doubts = 请对照图片检查这些格子：{ $cells }。
several-boards = 图片里似乎有多个盘面，已读取最大的一个。
no-solution = 读出的谜题无解。请对照图片检查大小和数字。
several-solutions = 读出的谜题有多个解。请对照图片检查大小和数字。
unchecked = 这道谜题太难，无法很快验证。请对照图片检查大小和数字。
