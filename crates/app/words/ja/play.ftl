build-prompt = 島からドラッグすると橋が架かります。もう一度で 2 本になります。
cross-prompt = 島からドラッグして、橋の架からない方向に印を付けます。
shade-prompt = クリックかドラッグで海を塗ります。右クリックで島のマスに点を打てます。
shade-touch-prompt = タップかドラッグで海を塗ります。「点」に切り替えると島に印を付けられます。
dot-prompt = 島だとわかったマスに点を打ちます。

pen = 書き込むもの
bridge = 橋
cross = 橋なし
shade = 塗る
dot = 点
time = 経過時間

still-right = ここまで合ってる？
restart = 最初から
restarted = 盤面を消しました。「元に戻す」で復元できます。
undone = 元に戻しました。
redone = やり直しました。

try = 仮置きを始める
trial = 仮置き中
nested-trial = 仮置き { $depth } 段目
accept = 確定
discard = 破棄

frozen = ロックされた島があります。島をクリックするか L キーで解除できます。
not-finished = 橋がそろった島だけをロックできます。
no-island = その方向に島はありません。
which-way = どの方向ですか？矢印キーを押してください。

won = 完成です。お見事。
won-in = 完成です。タイムは { $time }。お見事。
again = もう一度遊ぶ
another = 次の問題

shared = この書き込みはパズルに付いていたものです。続きから遊ぶことも、最初からやり直すこともできます。
shared-beside-own = この書き込みはパズルに付いていたものです。あなたの途中経過は「最近のゲーム」に残っています。
