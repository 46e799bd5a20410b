solved = パズルが解けました。
contradiction = 矛盾したので、解はありません。
ambiguous = これ以上は確定しません。解が複数あります。
stuck = 有効な手筋ではこれ以上進めません。
unknown = 解説はまだ途中です。
