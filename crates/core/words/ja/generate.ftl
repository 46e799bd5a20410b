size = { $width }×{ $height } の問題は作れません。各辺は { $min } から { $max } までです
level = レベル { $level } はありません。レベルは { $min } から { $max } までです
symmetry = 対称な配置は「橋をかけろ」でのみ使えます
unavailable = { $width }×{ $height } ではレベル { $level } の問題が見つかりませんでした。サイズかレベルを変えてください
no-such-date = { $year } 年 { $month } 月 { $day } 日という日付はありません
narrow-mirror = 6 列の盤面では左右対称の配置を作れません。幅か対称の種類を変えてください
unavailable-symmetric = { $width }×{ $height } ではレベル { $level } の対称な問題が見つかりませんでした。サイズかレベルを変えるか、対称をやめてください
